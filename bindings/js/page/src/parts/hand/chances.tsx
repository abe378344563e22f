/** What comes from a plan, once the slow worker has it. */

import type { Advice } from "hupai";

import type { Slow } from "../../answers";
import { Notice, Progress } from "../../controls/notice";
import type { Analysis } from "../../engine/look";
import type { Position } from "../../position";
import { type } from "../../store";
import { percent, useText } from "../../text";
export function ChanceHeading({ plan }: { plan: Slow<Advice> }) {
  const text = useText();
  return plan.isWorking ? (
    <Progress label={text.planning} done={plan.done} />
  ) : (
    <p class="quiet">{text.chance}</p>
  );
}

export type Ranked = Analysis["discards"][number] & { win?: number };

/** The best chance first, once there are chances. A discard that the plan did not weigh comes after all that it did. */
export function ranked({ discards }: Analysis, advice?: Advice): Ranked[] {
  const choices = advice?.discards ?? [];
  const weighed = choices.flatMap(({ tile, win }) =>
    discards.filter((it) => it.tile === tile).map((it) => ({ ...it, win })),
  );
  return [...weighed, ...discards.filter(({ tile }) => !choices.some((choice) => choice.tile === tile))];
}

/** Its length is against the `best`. A discard that the plan did not weigh has none. */
export function Bar({ win, best }: { win?: number; best?: number }) {
  const text = useText();
  if (win === undefined || best === undefined) return <p class="bar">{best === undefined ? "" : "–"}</p>;
  return (
    <p class="bar" style={{ "--share": best && win / best }}>
      {win === best && win > 0 && <span class="tag best">{text.best}</span>}{" "}
      <span class="percent">{percent(win)}</span>
    </p>
  );
}

export function PlanNotes({ position, plan }: { position: Position; plan: Slow<Advice> }) {
  const text = useText();
  const advice = plan.outcome?.value;
  return (
    <div class="plan-notes">
      <Notice refusal={plan.outcome?.refusal} />
      <label>
        {text.draws}
        <input
          class="number"
          inputMode="numeric"
          placeholder={advice && `${advice.draws}`}
          value={position.draws}
          onInput={(event) => type("draws", { draws: event.currentTarget.value })}
        />
      </label>
      {advice && (
        <p class="quiet">
          {text.planModel(advice.draws)}{" "}
          {advice.isNarrowed ? text.planIsRough : advice.detours === 0 && text.planIsLow}
        </p>
      )}
    </div>
  );
}
