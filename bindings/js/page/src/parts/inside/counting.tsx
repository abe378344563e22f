/** The second idea: the outer loop counts all hands through the same table. */

import type { Cell, Layer, Table } from "hupai";
import { useState } from "preact/hooks";

import { grouped, useText } from "../../text";
import { readings } from "../../text/states";
import { nameOf, Tile } from "../../tiles/tile";
import { Grid } from "./grid";
import { Overview } from "./overview";
import { cellsOf, type Copies, sum } from "./paths";
import { Stepper } from "./stepper";

interface Props {
  table: Table;
  layers: Layer[];
  copies: Copies;
  size: number;
}

export function Counting({ table, layers, copies, size }: Props) {
  const text = useText();
  const [index, setIndex] = useState(0);
  const [chosen, choose] = useState<Cell>();
  const layer = layers[index];
  if (!layer) return null;
  const path = cellsOf(layers, table.start, copies);
  const cell =
    layer.cells.find((it) => it === chosen) ??
    path[index] ??
    layer.cells.find((it) => it.isWin) ??
    layer.cells[0];
  return (
    <section class="card counting" aria-labelledby="counting">
      <h2 id="counting">{text.countTitle}</h2>
      <p>{text.countIntro}</p>
      <Overview layers={layers} path={path} index={index} size={size} setIndex={setIndex} />
      <Stepper
        label={text.layer}
        valueText={nameOf(text, layer.tile)}
        value={index}
        last={layers.length - 1}
        set={setIndex}
      />
      <p class="after" role="status">
        {text.afterKind} <Tile face={layer.tile} />{" "}
        {text.cells(layer.cells.length, grouped(sum(layer.cells)))}
      </p>
      <Grid cells={layer.cells} size={size} own={path[index]} chosen={cell} choose={choose} />
      <p class="quiet">
        ◆ {text.yours} · ✓ {text.wins}
      </p>
      {cell && <Flows table={table} cell={cell} />}
      <p class="total">
        {text.total} <strong>{grouped(sum(layers.at(-1)?.cells.filter((it) => it.isWin) ?? []))}</strong>
      </p>
    </section>
  );
}

function Flows({ table, cell }: { table: Table; cell: Cell }) {
  const text = useText();
  return (
    <div class="flows">
      <h3>{text.cell(cell.state, cell.tiles, grouped(cell.deals))}</h3>
      <p class="quiet">{readings(text, table.states[cell.state]?.description ?? "").join(" | ")}</p>
      <div class="scroller" tabIndex={0} role="region" aria-label={text.flowsTitle}>
        <table class="figures">
          <caption>{text.flowsTitle}</caption>
          <thead>
            <tr>
              {[text.fromState, text.copies, text.before, text.ways, text.deals].map((heading) => (
                <th>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {cell.flows.map(({ state, copies, ways, deals }) => (
              <tr>
                <td>{state}</td>
                <td>{copies}</td>
                <td>{grouped(deals / BigInt(ways))}</td>
                <td>× {ways}</td>
                <td>= {grouped(deals)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="quiet">{text.waysMean}</p>
    </div>
  );
}
