/** A move, and how the hand stands after it. */

import type { Face, Standing } from "hupai";
import type { ComponentChildren } from "preact";

import { plain } from "../../engine/faces";
import { useText } from "../../text";
import { nameOf, Tile, TileButton } from "../../tiles/tile";

type Wall = Record<string, number>;
type Marked = Standing & { isFuriten?: boolean };

interface Props {
  standing: Marked;
  wall: Wall;
  /** Whether it goes back a step. */
  isBehind?: boolean;
  /** The button that makes it. */
  children: ComponentChildren;
  end?: ComponentChildren;
}

export function Option({ standing, wall, isBehind, children, end }: Props) {
  const text = useText();
  return (
    <li class={isBehind ? "behind" : undefined}>
      <div class="move">{children}</div>
      <p class="standing">
        {text.distance(standing.shanten)} · <strong>{text.live(standing.live)}</strong>{" "}
        <Tags standing={standing} />
      </p>
      {end}
      <Useful tiles={standing.useful} wall={wall} />
    </li>
  );
}

export function Tags({ standing }: { standing: Marked }) {
  const text = useText();
  return (
    <>
      {standing.isFuriten && <span class="tag">{text.furiten}</span>}{" "}
      {standing.live === 0 && <span class="tag">{text.dead}</span>}
    </>
  );
}

/** Tiles with their live copies. With `draw`, those that are live are buttons. */
export function Useful({ tiles, wall, draw }: { tiles: string[]; wall: Wall; draw?: (face: Face) => void }) {
  const text = useText();
  return (
    <div class={draw ? "useful large" : "useful"}>
      {tiles.map((tile) => (
        <span key={tile} class={wall[tile] ? undefined : "gone"}>
          {draw && wall[tile] ? (
            <TileButton face={tile} label={text.draw(nameOf(text, tile))} onClick={() => draw(plain(tile))} />
          ) : (
            <Tile face={tile} />
          )}
          {wall[tile]}
        </span>
      ))}
    </div>
  );
}
