import { useState } from "preact/hooks";

import type { View } from "../app";
import { Notice } from "../controls/notice";
import { type Mode, Palette } from "../controls/palette";
import { LabelledZone } from "../controls/zone";
import { change, undo } from "../store";
import { grouped, percent, useText } from "../text";
import { nameOf } from "../tiles/tile";

const MODES: Mode[] = ["safe", "seen", "meld", "quad", "concealed"];

export function DangerPart(view: View) {
  const { position, look, isStale, canUndo } = view;
  const text = useText();
  const [mode, setMode] = useState<Mode>("safe");
  const danger = look.danger?.value;
  const most = Math.max(...Object.values(danger?.probabilities ?? {}));

  const mark = (tile: string) => {
    const chance = danger?.probabilities[tile];
    const isSafe = look.zones.safe.faces.tiles.some((face) => face.tile === tile);
    const figure = isSafe ? text.safe : chance === undefined ? "–" : percent(chance);
    const content = (
      <span class={isSafe ? "heat safe" : "heat"} style={{ "--heat": chance ? chance / most : 0 }}>
        {figure}
      </span>
    );
    return { label: text.waitChance(nameOf(text, tile), figure), content };
  };

  return (
    <div class="danger-part">
      <section class="card" aria-label={text.parts.danger} aria-busy={isStale}>
        <h2>{text.dangerTitle}</h2>
        <p class="quiet">{text.dangerHint}</p>
        <Palette {...view} modes={MODES} mode={mode} setMode={setMode} meldZone="called" mark={mark} />
        <Notice refusal={look.danger?.refusal} />
        {danger && (
          <p class="quiet">
            {danger.readyDeals > 0n
              ? text.dangerModel(grouped(danger.readyDeals), danger.weight)
              : text.noReadyHand}
          </p>
        )}
      </section>
      <section class="card" aria-label={text.zones.seen}>
        <div class="row">
          <button type="button" aria-disabled={!canUndo} onClick={undo}>
            {text.undo}
          </button>
          <button type="button" onClick={() => change({ safe: "", called: "", seen: "" })}>
            {text.clear}
          </button>
          <label>
            {text.weight}
            <input
              type="number"
              min="0"
              step="any"
              placeholder={danger && `${danger.weight}`}
              value={position.weight}
              onInput={(event) => change({ weight: event.currentTarget.value }, "weight")}
            />
          </label>
        </div>
        {(["safe", "called", "seen", "hand", "discarded"] as const).map((zone) => (
          <LabelledZone {...view} zone={zone} />
        ))}
      </section>
    </div>
  );
}
