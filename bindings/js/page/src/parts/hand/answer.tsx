import type { Advice, Face } from "hupai";

import { useLayoutEffect } from "preact/hooks";

import type { Slow } from "../../answers";
import type { Edit } from "../../engine/edits";
import type { Analysis } from "../../engine/look";
import type { Position } from "../../position";
import { change } from "../../store";
import { percent, translated, useText } from "../../text";
import { Group, nameOf, TileButton } from "../../tiles/tile";
import { Calls } from "./calls";
import { Bar, ChanceHeading, PlanNotes, ranked } from "./chances";
import { Improvements } from "./improvements";
import { Option, Tags, Useful } from "./option";

export interface AnswerProps {
  position: Position;
  analysis: Analysis;
  offer: Face[];
  plan: Slow<Advice>;
  play: (move: Edit) => void;
  pickTheirs: () => void;
}

export function Answer(props: AnswerProps) {
  const { position, analysis, plan } = props;
  const text = useText();
  const isWin = analysis.shanten < 0;
  const options = isWin ? [] : analysis.mustDiscard ? analysis.discards : [analysis];
  return (
    <>
      {analysis.assumedMelds > 0 && <p class="quiet">{text.assumed(analysis.assumedMelds)}</p>}
      {analysis.barred && <AfterCall barred={analysis.barred} />}
      {analysis.calls && <Calls {...props} calls={analysis.calls} />}
      {isWin ? (
        <Splits {...props} />
      ) : analysis.mustDiscard ? (
        <Discards {...props} />
      ) : (
        <Waiting {...props} />
      )}
      {analysis.quads.length > 0 && <Quads {...props} />}
      {options.some((option) => option.isFuriten) && <p class="quiet">{text.furitenMeans}</p>}
      {options.some((option) => option.live === 0) && <p class="quiet">{text.deadMeans}</p>}
      {!isWin && <PlanNotes position={position} plan={plan} />}
      {!isWin && <Improvements position={position} />}
    </>
  );
}

function AfterCall({ barred }: { barred: string[] }) {
  const text = useText();
  return (
    <p class="row quiet">
      {text.afterCall} {barred.length > 0 && text.barred} <Group tiles={barred} />
      <button type="button" onClick={() => change({ aftercall: "" })}>
        {text.notAfterCall}
      </button>
    </p>
  );
}

function Splits({ analysis }: AnswerProps) {
  const text = useText();
  return (
    <>
      <h2>{text.splits}</h2>
      <ul class="splits">
        {analysis.splits.map(({ form, groups, wildcards }) => (
          <li>
            <p>{translated(text.forms, form)}</p>
            <div class="row">
              {groups.map((group) => (
                <Group tiles={group} />
              ))}
            </div>
            {wildcards.length > 0 && (
              <p class="quiet">
                {text.wildcardsAre} <Group tiles={wildcards} />
              </p>
            )}
          </li>
        ))}
      </ul>
      {analysis.hasMoreSplits && <p class="quiet">{text.moreSplits}</p>}
    </>
  );
}

function Discards({ analysis, plan, play }: AnswerProps) {
  const text = useText();
  const discards = ranked(analysis, plan.outcome?.value);
  // A browser drops the focus from a row that moves.
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (document.activeElement === document.body && focused instanceof HTMLElement)
      focused.focus({ preventScroll: true });
  });
  return (
    <>
      <div class="heading">
        <h2>{text.discards}</h2>
        <ChanceHeading plan={plan} />
      </div>
      <p class="quiet">{text.tapToDiscard}</p>
      <ol class="options discards">
        {discards.map((discard) => (
          <Option
            key={discard.tile}
            standing={discard}
            wall={analysis.wall}
            isBehind={discard.shanten > analysis.shanten}
            end={<Bar win={discard.win} best={discards[0]?.win} />}
          >
            <TileButton
              face={discard.face}
              label={text.discard(nameOf(text, discard.face))}
              onClick={() => play({ do: "discard", tile: discard.tile })}
            />
          </Option>
        ))}
      </ol>
    </>
  );
}

function Waiting({ analysis, plan, play, pickTheirs }: AnswerProps) {
  const text = useText();
  const advice = plan.outcome?.value;
  return (
    <>
      <div class="heading">
        <h2>{text.useful}</h2>
        <p>
          <strong>{text.live(analysis.live)}</strong> <Tags standing={analysis} />
        </p>
      </div>
      <p class="quiet">{analysis.canDraw ? text.tapToDraw : text.noDrawsLeft}</p>
      <Useful
        tiles={analysis.useful}
        wall={analysis.wall}
        draw={analysis.canDraw ? ({ tile }) => play({ do: "draw", tile }) : undefined}
      />
      <div class="row">
        {analysis.canDraw && (
          <button type="button" class="primary" onClick={() => play({ do: "drawByChance" })}>
            {text.drawByChance}
          </button>
        )}
        <button type="button" onClick={pickTheirs}>
          {text.seeCalls}
        </button>
      </div>
      <div class="heading own-chance">
        <ChanceHeading plan={plan} />
        {advice && (
          <p>
            <strong>{percent(advice.win)}</strong> · {text.chanceReady} {percent(advice.ready)}
          </p>
        )}
      </div>
    </>
  );
}

function Quads({ analysis, play }: AnswerProps) {
  const text = useText();
  return (
    <>
      <h2>{text.quads}</h2>
      <ul class="options">
        {analysis.quads.map((quad) => {
          const tile = quad.tiles[0]?.tile ?? "";
          return (
            <Option standing={quad} wall={analysis.wall}>
              <button
                type="button"
                class="bare"
                aria-label={text.declare(nameOf(text, tile))}
                onClick={() => play({ do: "quad", tile, concealed: quad.concealed })}
              >
                <Group tiles={quad.tiles} isMute />
              </button>
            </Option>
          );
        })}
      </ul>
    </>
  );
}
