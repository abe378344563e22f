import { useRef, useState } from "preact/hooks";

import { useSlow } from "../../answers";
import type { View } from "../../app";
import { type Dealer, useDealer } from "../../controls/dealer";
import { ignoreSecondTap } from "../../controls/double-tap";
import { Notice, Progress } from "../../controls/notice";
import { type Mode, Palette } from "../../controls/palette";
import { LabelledZone, ZoneText, ZoneTiles } from "../../controls/zone";
import type { Edit } from "../../engine/edits";
import { NO_TILES, setupOf } from "../../position";
import { change, edit, undo } from "../../store";
import { useText } from "../../text";
import { Answer } from "./answer";
import { BestDiscard, Verdict } from "./verdict";

const MODES: Mode[] = ["hand", "meld", "quad", "concealed", "seen", "discarded", "offer"];
const DEALT_SHANTEN = [-1, 0, 1, 2, 3, 4, 5, 6];

export function HandPart(view: View) {
  const { position, look, isStale } = view;
  const text = useText();
  const [mode, setMode] = useState<Mode>("hand");
  const [answer, palette] = [useRef<HTMLElement>(null), useRef<HTMLElement>(null)];
  const dealer = useDealer(position);
  const analysis = look.analysis?.value;
  const wantsPlan = !isStale && !dealer.isWorking && analysis !== undefined && analysis.shanten >= 0;
  const plan = useSlow("plan", setupOf(position), position, wantsPlan);

  /** The button of a move is gone once it is made, so the focus goes to the next answer. */
  const play = (move: Edit) => {
    if (isStale) return;
    edit(move, position);
    ignoreSecondTap();
    setMode("hand");
    answer.current?.focus({ preventScroll: true });
  };
  const pickTheirs = () => {
    setMode("offer");
    palette.current?.querySelector<HTMLElement>(".kinds button:enabled")?.focus();
  };

  return (
    <div class="hand-part">
      <section class="table" aria-label={text.zones.hand}>
        <ZoneTiles {...view} zone="hand" />
        <div class="summary">
          <Verdict {...view} />
          {analysis && <BestDiscard analysis={analysis} plan={plan} isStale={isStale} play={play} />}
        </div>
      </section>
      <section class="card" ref={palette} aria-label={text.tapAdds}>
        <Tools {...view} dealer={dealer} />
        <Palette {...view} modes={MODES} mode={mode} setMode={setMode} meldZone="hand" />
      </section>
      <section class="card answer" ref={answer} tabIndex={-1} aria-label={text.answer} aria-busy={isStale}>
        {analysis ? (
          <Answer
            position={position}
            analysis={analysis}
            offer={look.zones.offer.faces.tiles}
            plan={plan}
            play={play}
            pickTheirs={pickTheirs}
          />
        ) : look.analysis ? (
          <Notice refusal={look.analysis.refusal} />
        ) : (
          <p class="quiet">{look.rulesRefusal || position.hand.trim() ? text.noAnswer : text.emptyHand}</p>
        )}
      </section>
      <section class="card" aria-label={text.zones.seen}>
        <LabelledZone {...view} zone="seen" />
        <LabelledZone {...view} zone="discarded" />
        {(["offer", "passed", "theirs", "called"] as const).map((zone) => (
          <LabelledZone {...view} zone={zone} isOptional />
        ))}
      </section>
    </div>
  );
}

function Tools({ dealer, ...view }: View & { dealer: Dealer }) {
  const text = useText();
  const [shanten, setShanten] = useState(2);
  return (
    <div class="tools">
      <ZoneText {...view} zone="hand" />
      <div class="row">
        <button type="button" aria-disabled={view.earlier.length === 0} onClick={undo}>
          {text.undo}
        </button>
        <button type="button" onClick={() => change(NO_TILES)}>
          {text.clear}
        </button>
        <span class="joined">
          <select
            aria-label={text.dealAt}
            value={shanten}
            onChange={(event) => setShanten(Number(event.currentTarget.value))}
          >
            {DEALT_SHANTEN.map((each) => (
              <option value={each}>{text.distance(each)}</option>
            ))}
          </select>
          <button type="button" class="primary" onClick={() => dealer.deal(shanten)}>
            {text.deal}
          </button>
        </span>
      </div>
      {dealer.isWorking && dealer.done !== undefined && <Progress label={text.working} done={dealer.done} />}
      <Notice refusal={dealer.outcome?.refusal} />
    </div>
  );
}
