import { useState } from "preact/hooks";

import type { View } from "../app";
import { Notice } from "../controls/notice";
import { type Mode, Palette } from "../controls/palette";
import { VoidSuit } from "../controls/void-suit";
import { LabelledZone } from "../controls/zone";
import { sorted } from "../engine/faces";
import type { Zone } from "../position";
import { change, type, undo } from "../store";
import { grouped, percent, useText } from "../text";
import { nameOf, Tile } from "../tiles/tile";

const MODES: Mode[] = ["theirs", "safe", "seen", "meld", "quad", "concealed"];
const NO_OPPONENT = { theirs: "", safe: "", called: "", seen: "", offer: "", theirvoid: "" };

export function DangerPart(view: View) {
  const { position, look, isStale, earlier } = view;
  const text = useText();
  const [mode, setMode] = useState<Mode>("theirs");
  const danger = look.danger?.value;
  const most = Math.max(...Object.values(danger?.probabilities ?? {}));

  const kindsIn = (zone: Zone) => sorted(look.zones[zone].faces.tiles).map(({ tile }) => tile);
  const [held, safe] = [new Set(kindsIn("hand")), new Set([...kindsIn("safe"), ...kindsIn("theirs")])];
  const chanceOf = (tile: string) => (safe.has(tile) ? -1 : (danger?.probabilities[tile] ?? 0));
  const figureOf = (tile: string) => (safe.has(tile) ? text.safe : danger ? percent(chanceOf(tile)) : "–");

  const mark = (tile: string) => {
    const [figure, heat] = [figureOf(tile), chanceOf(tile) > 0 ? chanceOf(tile) / most : 0];
    const styles = ["heat", safe.has(tile) && "safe", held.has(tile) && "held"].filter(Boolean).join(" ");
    const content = (
      <span class={styles} style={{ "--heat": heat }}>
        {figure.replace("%", "")}
        {figure.endsWith("%") && <span class="unit">%</span>}
      </span>
    );
    return { label: text.waitChance(nameOf(text, tile), figure), content };
  };

  return (
    <div class="danger-part">
      <section class="card" aria-label={text.parts.danger} aria-busy={isStale}>
        <h2>{text.dangerTitle}</h2>
        <p class="quiet">{text.dangerHint}</p>
        {danger && held.size > 0 && (
          <>
            <h3>{text.ownTiles}</h3>
            <ol class="own-tiles">
              {[...held]
                .sort((a, b) => chanceOf(a) - chanceOf(b))
                .map((tile) => (
                  <li>
                    <Tile face={tile} /> {figureOf(tile)}
                  </li>
                ))}
            </ol>
          </>
        )}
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
          <button type="button" aria-disabled={earlier.length === 0} onClick={undo}>
            {text.undo}
          </button>
          <button type="button" onClick={() => change(NO_OPPONENT)}>
            {text.clear}
          </button>
          {(look.rules.takesVoid || position.theirvoid) && (
            <VoidSuit
              label={text.theirVoidSuit}
              suit={position.theirvoid}
              choose={(theirvoid) => change({ theirvoid })}
            />
          )}
          <label>
            {text.weight}
            <input
              class="number"
              inputMode="decimal"
              placeholder={danger && `${danger.weight}`}
              value={position.weight}
              onInput={(event) => type("weight", { weight: event.currentTarget.value })}
            />
          </label>
        </div>
        {(["theirs", "called", "safe", "seen", "hand", "discarded", "offer"] as const).map((zone) => (
          <LabelledZone {...view} zone={zone} isOptional={zone === "offer"} />
        ))}
      </section>
    </div>
  );
}
