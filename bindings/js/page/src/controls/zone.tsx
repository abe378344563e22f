/** One list of tiles: drawn, where a tap takes one away, and as text. */

import { useRef } from "preact/hooks";

import type { View } from "../app";
import { sorted } from "../engine/faces";
import { NO_TURN, type Zone } from "../position";
import { edit, type } from "../store";
import { useText } from "../text";
import { Group, nameOf, TileButton, WILDCARD } from "../tiles/tile";
import { Notice } from "./notice";

type Props = View & { zone: Zone };

const SAMPLES: Partial<Record<Zone, string>> = { hand: "123m406p55z[789s]", called: "[123p][555z]" };

export function ZoneTiles({ zone, look }: Props) {
  const text = useText();
  const { tiles, melds, wildcards } = look.zones[zone].faces;
  // A meld has a little room before it.
  const taken = melds.reduce((sum, meld) => sum + meld.tiles.length + 0.3, tiles.length + wildcards);
  const places = Math.min(Math.max(look.rules.winSize, 14, taken), 24);
  return (
    <div class={`zone ${zone}`} role="group" aria-label={text.zones[zone]} style={{ "--places": places }}>
      {(zone === "hand" ? sorted(tiles) : tiles).map((face) => (
        <TileButton
          face={face}
          label={text.remove(nameOf(text, face))}
          onClick={() => edit({ do: "remove", zone, face })}
        />
      ))}
      {Array.from({ length: wildcards }, () => (
        <TileButton
          face={WILDCARD}
          label={text.remove(text.wildcard)}
          onClick={() => edit({ do: "removeWildcard", zone })}
        />
      ))}
      {melds.map((meld, index) => {
        const names = meld.tiles.map((face) => nameOf(text, face)).join(", ");
        const label = text.remove(meld.concealed ? text.modes.concealed + text.colon + names : names);
        return (
          <button
            type="button"
            class={meld.concealed ? "bare meld concealed" : "bare meld"}
            aria-label={label}
            title={label}
            onClick={() => edit({ do: "removeMeld", zone, index })}
          >
            <Group tiles={meld.tiles} isMute />
          </button>
        );
      })}
    </div>
  );
}

export function ZoneText({ zone, position, look }: Props) {
  const text = useText();
  return (
    <input
      class="tiles-text"
      aria-label={text.asText(text.zones[zone])}
      aria-invalid={look.zones[zone].refusal !== undefined}
      placeholder={SAMPLES[zone] ?? "19m5p7z"}
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      value={position[zone]}
      onInput={(event) => type(zone, { ...(zone === "hand" && NO_TURN), [zone]: event.currentTarget.value })}
    />
  );
}

/** One that `isOptional` appears once it has tiles. It then stays, so that it does not vanish under the typing. */
export function LabelledZone({ isOptional, ...props }: Props & { isOptional?: boolean }) {
  const [text, isShown] = [useText(), useRef(!isOptional)];
  isShown.current ||= props.position[props.zone] !== "";
  if (!isShown.current) return null;
  return (
    <div class="labelled-zone">
      <span aria-hidden="true">{text.zones[props.zone]}</span>
      <ZoneText {...props} />
      <ZoneTiles {...props} />
      <Notice refusal={props.look.zones[props.zone].refusal} />
    </div>
  );
}
