/** The 34 tiles to tap, and the choice of where a tap puts one. */

import type { Face } from "hupai";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import type { View } from "../app";
import { plain } from "../engine/faces";
import type { Zone } from "../position";
import { edit } from "../store";
import { type Text, useText } from "../text";
import { worded } from "../text/refusals";
import { Group, KINDS, nameOf, Tile, TileButton, WILDCARD } from "../tiles/tile";
import { moveByArrows } from "./arrows";

export type Mode = keyof Text["modes"];

interface Props extends View {
  modes: readonly Mode[];
  mode: Mode;
  setMode: (mode: Mode) => void;
  /** Where melds go. */
  meldZone: Zone;
  /** What to show on a kind, and to call it. */
  mark?: (tile: string) => { label: string; content: ComponentChildren };
}

const COLUMNS = 9;

export function Palette({ look, refused, modes, mode, setMode, meldZone, mark }: Props) {
  const text = useText();
  const [begun, setBegun] = useState<Face[]>([]);
  const [isRed, setIsRed] = useState(false);

  const tap = (face: Face) => {
    setIsRed(false);
    if (mode === "quad" || mode === "concealed") {
      const tiles = [face, ...Array<Face>(3).fill(plain(face.tile))];
      edit({ do: "addMeld", zone: meldZone, tiles, concealed: mode === "concealed" });
    } else if (mode === "meld") {
      const tiles = [...begun, face];
      setBegun(tiles.length < 3 ? tiles : []);
      if (tiles.length === 3) edit({ do: "addMeld", zone: meldZone, tiles, concealed: false });
    } else edit({ do: "add", zone: mode, face });
  };
  const choose = (next: Mode) => {
    setBegun([]);
    setMode(next);
  };

  const isNoMeld = refused?.edit.do === "addMeld" && refused.refusal.kind === "Notation";
  const hint = mode === "meld" ? text.tapThree : mode === "offer" ? text.pickTheirs : "";
  return (
    <div class="palette">
      <fieldset class="modes">
        <legend>{text.tapAdds}</legend>
        {modes.map((each) => (
          <label>
            <input type="radio" name="mode" checked={each === mode} onChange={() => choose(each)} />
            {text.modes[each]}
          </label>
        ))}
      </fieldset>
      <div class="kinds" onKeyDown={(event) => moveByArrows(event, COLUMNS)}>
        {KINDS.map((tile) => {
          const face = { tile, red: isRed && /5[mps]/.test(tile) };
          const isInPlay = look.rules.kinds.includes(tile);
          const marked = isInPlay ? mark?.(tile) : undefined;
          return (
            <button
              type="button"
              class="bare"
              aria-label={marked?.label ?? nameOf(text, face)}
              disabled={!isInPlay}
              onClick={() => tap(face)}
            >
              <Tile face={face} isMute />
              {marked?.content}
            </button>
          );
        })}
        {mode === "hand" ? (
          <TileButton face={WILDCARD} label={text.wildcard} onClick={() => edit({ do: "addWildcard" })} />
        ) : (
          <span />
        )}
        {!mark && (
          <button type="button" class="reds" aria-pressed={isRed} onClick={() => setIsRed(!isRed)}>
            {text.redFives}
          </button>
        )}
      </div>
      <p class="hint" role="status">
        {refused && begun.length === 0 ? (
          <strong>{isNoMeld ? text.notAMeld : worded(text, refused.refusal)}</strong>
        ) : (
          hint
        )}{" "}
        <Group tiles={begun} />
      </p>
    </div>
  );
}
