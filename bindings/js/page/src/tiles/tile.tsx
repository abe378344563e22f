import type { Face } from "hupai";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

import { plain } from "../engine/faces";
import { type Text, useText } from "../text";

export const WILDCARD = plain("wildcard");

/** The wild kinds, whose tiles are marked. */
export const WildContext = createContext<readonly string[]>([]);

/** All 34 names, in order. */
export const KINDS = ["m", "p", "s", "z"].flatMap((suit) =>
  Array.from({ length: suit === "z" ? 7 : 9 }, (_, at) => `${at + 1}${suit}`),
);

export function nameOf(text: Text, face: Face | string): string {
  const { tile, red } = typeof face === "string" ? plain(face) : face;
  if (tile === WILDCARD.tile) return text.wildcard;
  const [rank, suit] = [Number(tile[0]), tile.charAt(1)];
  const name =
    suit === "z"
      ? (text.honours[rank - 1] ?? tile)
      : text.suited(rank, text.suits["mps".indexOf(suit)] ?? suit);
  return red ? text.red(name) : name;
}

/** `isMute` is for one inside a control that has a name of its own. */
export function Tile({ face, isMute }: { face: Face | string; isMute?: boolean }) {
  const { tile, red } = typeof face === "string" ? plain(face) : face;
  const [text, isWild] = [useText(), useContext(WildContext).includes(tile)];
  const name = nameOf(text, face);
  return (
    <span
      class={isWild ? "tile wild" : "tile"}
      title={isWild ? text.wildKind : undefined}
      role="img"
      aria-label={isMute ? undefined : name}
      aria-hidden={isMute}
      data-tile={tile}
      data-face={red ? `0${tile.charAt(1)}` : tile}
    />
  );
}

export function Group({ tiles, isMute }: { tiles: readonly (Face | string)[]; isMute?: boolean }) {
  return (
    <span class="group">
      {tiles.map((face) => (
        <Tile face={face} isMute={isMute} />
      ))}
    </span>
  );
}

export function TileButton({
  face,
  label,
  onClick,
}: {
  face: Face | string;
  label: string;
  onClick: () => void;
}) {
  return (
    <button type="button" class="bare" aria-label={label} title={label} onClick={onClick}>
      <Tile face={face} isMute />
    </button>
  );
}
