/** A move puts another control under the finger, so the second tap of a double one must not reach that. */

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 16;

let last: MouseEvent | undefined;
let ofMove: MouseEvent | undefined;

/** The click that is being handled has made a move. */
export function ignoreSecondTap(): void {
  ofMove = last;
}

addEventListener(
  "click",
  (tap) => {
    // A key gives a click with no detail.
    last = tap.detail > 0 ? tap : undefined;
    if (!last || !ofMove || tap.timeStamp - ofMove.timeStamp > DOUBLE_TAP_MS) return;
    if (Math.hypot(tap.pageX - ofMove.pageX, tap.pageY - ofMove.pageY) > DOUBLE_TAP_PIXELS) return;
    tap.stopPropagation();
    tap.preventDefault();
  },
  { capture: true },
);
