/** One layer: a row for each live state, and a column for each number of tiles. */

import type { Cell } from "hupai";
import { useLayoutEffect, useRef } from "preact/hooks";

import { moveByArrows } from "../../controls/arrows";
import { grouped, useText } from "../../text";

interface Props {
  cells: Cell[];
  size: number;
  own?: Cell;
  chosen?: Cell;
  choose: (cell: Cell) => void;
}

export function Grid({ cells, size, own, chosen, choose }: Props) {
  const text = useText();
  const short = new Intl.NumberFormat(text.tag, { notation: "compact", maximumSignificantDigits: 3 });
  const states = [...new Set(cells.map((cell) => cell.state))];
  const columns = Array.from({ length: size + 1 }, (_, tiles) => tiles);
  const byPlace = new Map(cells.map((cell) => [`${cell.state} ${cell.tiles}`, cell]));

  // Only the grid scrolls to the chosen cell, and not the page under the reader's finger.
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = scroller.current;
    const place = box?.querySelector("[aria-pressed=true]")?.parentElement;
    if (box && place)
      box.scrollTo(place.offsetLeft - box.clientWidth / 2, place.offsetTop - box.clientHeight / 2);
  }, [cells]);

  const button = (cell: Cell) => {
    const marks = [cell === own && text.yours, cell.isWin && text.wins].filter(Boolean);
    const label = [text.cell(cell.state, cell.tiles, grouped(cell.deals)), ...marks].join(text.semicolon);
    const shown = `${cell === own ? "◆" : ""}${cell.isWin ? "✓" : ""}${short.format(cell.deals)}`;
    return (
      <button
        type="button"
        class={cell === own ? "own" : undefined}
        // Voice control finds a button by the text that it shows.
        aria-label={shown + text.semicolon + label}
        title={label}
        aria-pressed={cell === chosen}
        tabIndex={cell === chosen ? 0 : -1}
        onFocus={() => choose(cell)}
        onClick={() => choose(cell)}
      >
        {shown}
      </button>
    );
  };
  return (
    <div class="scroller grid" ref={scroller} onKeyDown={(event) => moveByArrows(event, 1)}>
      <table aria-label={text.grid}>
        <thead>
          <tr>
            <th>{text.stateByTiles}</th>
            {columns.map((tiles) => (
              <th scope="col">{tiles}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {states.map((state) => (
            <tr key={state}>
              <th scope="row">{state}</th>
              {columns.map((tiles) => {
                const cell = byPlace.get(`${state} ${tiles}`);
                return <td>{cell && button(cell)}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
