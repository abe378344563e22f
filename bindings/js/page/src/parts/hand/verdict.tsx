/** What stands under the hand, and so stays in sight on a phone. */

import type { View } from "../../app";
import { percent, translated, useText } from "../../text";
import { nameOf, Tile } from "../../tiles/tile";
import type { AnswerProps } from "./answer";
import { ranked } from "./chances";

export function Verdict({ look: { analysis, rulesRefusal }, position, isStale }: View) {
  const text = useText();
  const refusal = rulesRefusal ?? analysis?.refusal;
  const hand = analysis?.value;
  const forms = hand?.byForm
    .filter(([, shanten]) => shanten === hand.shanten)
    .map(([form]) => translated(text.forms, form));
  return (
    <p class="verdict" role="status" aria-busy={isStale}>
      {hand ? (
        <>
          <strong>{text.distance(hand.shanten)}</strong>{" "}
          <span>
            {[hand.shanten > 0 && text.shantenMeans(hand.shanten), forms?.join(", ")]
              .filter(Boolean)
              .join(" · ")}
          </span>
        </>
      ) : (
        <span>
          {refusal ? text.refusals[refusal.kind] : position.hand.trim() ? text.noAnswer : text.emptyHand}
        </span>
      )}
    </p>
  );
}

/** The first of the discards. It is called the best once the plan has ranked them. */
export function BestDiscard({
  analysis,
  plan,
  isStale,
  play,
}: Pick<AnswerProps, "analysis" | "plan" | "play"> & { isStale: boolean }) {
  const text = useText();
  const [best] = ranked(analysis, plan.outcome?.value);
  if (!best || analysis.shanten < 0) return null;
  const [label, figure] =
    best.win === undefined ? [text.mostLive, text.live(best.live)] : [text.best, percent(best.win)];
  return (
    <button
      type="button"
      class="best-discard"
      aria-busy={isStale}
      aria-label={`${label} ${figure}${text.colon}${text.discard(nameOf(text, best.face))}`}
      onClick={() => play({ do: "discard", tile: best.tile })}
    >
      <Tile face={best.face} isMute />
      <span>
        {label} <strong>{figure}</strong>
      </span>
    </button>
  );
}
