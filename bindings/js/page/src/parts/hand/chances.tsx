/** What comes from a plan, once the slow worker has it. */

import type { Advice } from "hupai";

import type { Slow } from "../../answers";
import { Notice, Progress } from "../../controls/notice";
import type { Position } from "../../position";
import { change } from "../../store";
import { percent, useText } from "../../text";
import { Tile } from "../../tiles/tile";

export function ChanceHeading({ plan }: { plan: Slow<Advice> }) {
  const text = useText();
  if (!plan.outcome) return <Progress label={text.planning} done={plan.done} />;
  const best = plan.outcome.value?.discards[0];
  return (
    <p class="quiet chance-heading">
      {text.chance}
      {best && best.win > 0 && (
        <>
          {" "}
          · {text.best} <Tile face={best.tile} />
        </>
      )}
    </p>
  );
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
          type="number"
          min="0"
          max="30"
          placeholder={advice && `${advice.draws}`}
          value={position.draws}
          onInput={(event) => change({ draws: event.currentTarget.value }, "draws")}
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
