/** The steps beside the machine, which checks only shapes. With them the lesson ends in the Hand part's verdict. */

import type { About } from "../../engine/look";
import type { Reading } from "../../engine/reading";
import { useText } from "../../text";
import { Group } from "../../tiles/tile";

export function Before({ reading: { melds, start, wildTiles, standIns } }: { reading: Reading }) {
  const text = useText();
  if (start === undefined || melds + wildTiles === 0) return null;
  return (
    <ul class="checks">
      {melds > 0 && <li>{text.meldsFirst(start)}</li>}
      {wildTiles > 0 && (
        <li>
          {standIns.length > 0 ? text.wildTilesBecome : text.wildTilesFail} <Group tiles={standIns} />
        </li>
      )}
    </ul>
  );
}

export function After({
  reading,
  rules,
  isAccepted,
}: {
  reading: Reading;
  rules: About;
  isAccepted: boolean;
}) {
  const text = useText();
  const whyNot = () => {
    if (reading.start === undefined) return text.isNoHand;
    if (!reading.isFull) return text.sizeFails(reading.size);
    if (reading.isAfterCall) return text.afterCall;
    return isAccepted && rules.takesVoid ? text.voidFails : "";
  };
  return (
    <p class="ending lesson-verdict" data-wins={reading.isWin}>
      {reading.isWin ? text.handWins : `${whyNot()} ${text.handDoesNotWin}`}
    </p>
  );
}
