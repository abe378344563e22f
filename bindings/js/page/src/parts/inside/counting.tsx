/** The second idea: the outer loop counts all hands through the same table. */

import type { Cell, Layer, Table } from "hupai";
import { useState } from "preact/hooks";

import type { About } from "../../engine/look";
import type { Reading } from "../../engine/reading";
import { grouped, useText } from "../../text";
import { readings } from "../../text/states";
import { nameOf, Tile } from "../../tiles/tile";
import { Grid } from "./grid";
import { Overview } from "./overview";
import { cellsOf, copiesIn, sum } from "./paths";
import { Stepper } from "./stepper";

interface Props {
  table: Table;
  layers: Layer[];
  reading: Reading;
  rules: About;
}

export function Counting({ table, layers, reading, rules }: Props) {
  const [text, size] = [useText(), rules.winSize];
  const [index, setIndex] = useState(0);
  const [chosen, choose] = useState<Cell>();
  const layer = layers[index];
  if (!layer) return null;
  const cells = cellsOf(layers, table.start, copiesIn(reading.tiles));
  // A hand that the count leaves out may still share its cells with hands that win.
  const isCounted = reading.melds === 0 && (reading.isWin || !cells.at(-1)?.isWin);
  const path = isCounted ? cells : [];
  const cell =
    layer.cells.find((it) => it === chosen) ??
    path[index] ??
    layer.cells.find((it) => it.isWin) ??
    layer.cells[0];
  return (
    <section class="card counting" aria-labelledby="counting">
      <h2 id="counting">{text.countTitle}</h2>
      <p>{text.countIntro}</p>
      {!isCounted && <p class="quiet">{text.notCounted}</p>}
      <Overview
        layers={layers}
        path={isCounted ? path : undefined}
        index={index}
        size={size}
        setIndex={setIndex}
      />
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
        {rules.wild.length > 0 && text.totalWithoutWild}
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
      <table class="figures">
        <caption>{text.flowsTitle}</caption>
        <thead>
          <tr>
            <th class="words">{text.beforeTimesWays}</th>
            <th>{text.deals}</th>
          </tr>
        </thead>
        <tbody>
          {cell.flows.map(({ state, copies, ways, deals }) => (
            <tr>
              <td class="words">
                <span class="quiet">{text.fromState(state, copies)}</span>{" "}
                <span>
                  {grouped(deals / BigInt(ways))} × {ways}
                </span>
              </td>
              <td>{grouped(deals)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th class="words">{text.sum}</th>
            <th>{grouped(sum(cell.flows))}</th>
          </tr>
        </tfoot>
      </table>
      <p class="quiet">{text.waysMean}</p>
    </div>
  );
}
