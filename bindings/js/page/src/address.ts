/** Writes to the browser's history no faster than every browser allows: WebKit throws after 100 calls in 10 s. */

const BURST = 40;
const REFILL_MS = 500;

interface Entry {
  state: unknown;
  link: string;
  /** Whether Back should come to the entry before it, which it otherwise replaces. */
  isStep: boolean;
}

let waiting: Entry | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
/** When the writes so far will have been paid for. */
let paidAt = 0;

function flush(): void {
  clearTimeout(timer);
  if (!waiting) return;
  const now = performance.now();
  if (paidAt - now < BURST * REFILL_MS) {
    paidAt = Math.max(paidAt, now) + REFILL_MS;
    try {
      history[waiting.isStep ? "pushState" : "replaceState"](waiting.state, "", waiting.link);
      waiting = undefined;
      return;
    } catch {
      // The browser's own count may be ahead of this one.
    }
  }
  timer = setTimeout(flush, REFILL_MS);
}

/** Entries that come too fast are joined, and the last of them is always written. */
export function record(entry: Entry): void {
  waiting = { ...entry, isStep: entry.isStep || waiting?.isStep === true };
  flush();
}

addEventListener("popstate", () => (waiting = undefined));
