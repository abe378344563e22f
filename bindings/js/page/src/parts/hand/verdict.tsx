import type { View } from "../../app";
import { translated, useText } from "../../text";

/** One line under the hand, which stays in sight of the thumb. */
export function Verdict({ look: { analysis, rulesRefusal }, isStale }: View) {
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
        <span>{refusal ? text.refusals[refusal.kind] : text.emptyHand}</span>
      )}
    </p>
  );
}
