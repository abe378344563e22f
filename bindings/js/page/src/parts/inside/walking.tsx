/** The first idea: the automaton reads one hand. */

import type { Table } from "hupai";
import { useState } from "preact/hooks";

import type { About } from "../../engine/look";
import type { Reading } from "../../engine/reading";
import { translated, useText } from "../../text";
import { readings } from "../../text/states";
import { nameOf, Tile } from "../../tiles/tile";
import { After, Before } from "./checks";
import { Graph } from "./graph";
import { type Copies, copiesIn, walk } from "./paths";
import { Stepper } from "./stepper";

/** `step` places of the tape have been read. */
interface At {
  table: Table;
  copies: Copies;
  path: number[];
  step: number;
}

const isHonour = (place?: string | null) => place?.endsWith("z") ?? false;

export function Walking({ table, reading, rules }: { table: Table; reading: Reading; rules: About }) {
  const text = useText();
  const copies = copiesIn(reading.tiles);
  const path = walk(table, reading.start ?? table.start, copies);
  const [chosen, setStep] = useState(0);
  const step = Math.min(chosen, path.length - 1);
  const at = { table, copies, path, step };
  const state = path[step] ?? table.start;
  // The row that killed a hand says why.
  const rowStep = state === table.dead ? Math.max(step - 1, 0) : step;
  return (
    <section class="card walking" aria-labelledby="walking">
      <h2 id="walking">{text.walkTitle}</h2>
      <p>{text.walkIntro(table.states.length)}</p>
      <Before reading={reading} />
      <Tape {...at} setStep={setStep} />
      <Stepper
        label={text.step}
        valueText={text.state(state)}
        value={step}
        last={path.length - 1}
        set={setStep}
      />
      <div class="sides">
        <div>
          <div class="now" role="status">
            <h3>{text.state(state)}</h3>
            <ul aria-label={text.remembers}>
              {readings(text, table.states[state]?.description ?? "", isHonour(table.tape[step - 1])).map(
                (words) => (
                  <li>{words}</li>
                ),
              )}
            </ul>
            <WhatFollows {...at} />
            {step === path.length - 1 && (
              <After reading={reading} rules={rules} isAccepted={table.states[state]?.accepts ?? false} />
            )}
          </div>
          <Row {...at} step={rowStep} />
        </div>
        <figure>
          <div class="scroller wide" tabIndex={0} role="region" aria-label={text.around}>
            <Graph table={table} path={path} step={rowStep} current={state} />
          </div>
          <figcaption class="quiet">{text.around}</figcaption>
        </figure>
      </div>
    </section>
  );
}

/** A picture of what the slider below it does, so that only the pointer needs it. */
function Tape({ table, copies, path, step, setStep }: At & { setStep: (step: number) => void }) {
  const diedAt = path.at(-1) === table.dead ? path.length - 2 : -1;
  return (
    <div class="tape" aria-hidden="true">
      {table.tape.map((place, index) => (
        <span
          class={[
            index === step && diedAt !== step - 1 && "next",
            index < step && "read",
            copies(place) === 0 && "empty",
          ]
            .filter(Boolean)
            .join(" ")}
          onClick={() => setStep(index)}
        >
          {place ? <Tile face={place} isMute /> : <span class="gap" />}
          {index === diedAt ? `${copies(place)}✗` : place ? copies(place) : "·"}
        </span>
      ))}
    </div>
  );
}

function WhatFollows({ table, copies, path, step }: At) {
  const text = useText();
  const state = table.states[path[step] ?? table.start];
  if (path[step] === table.dead) {
    const place = table.tape[step - 1];
    if (step === 0) return <p class="ending dies">{text.diesAtStart}</p>;
    if (copies(place ?? null) > 4) return <p class="ending">{text.fifthCopyElsewhere}</p>;
    const lastKind = nameOf(text, table.tape.slice(0, step).findLast((tile) => tile !== null) ?? "1m");
    const alive = table.states[path[step - 1] ?? table.start]?.next.flatMap((to, read) =>
      to === table.dead ? [] : [read],
    );
    return (
      <p class="ending dies">
        {place ? text.dies(lastKind, copies(place)) : text.diesAtGap(lastKind)}{" "}
        {place && alive?.length ? text.wouldGoOn(alive.join(" / ")) : ""}
      </p>
    );
  }
  const place = table.tape[step];
  if (place !== undefined)
    return <p>{place ? text.reads(copies(place), nameOf(text, place)) : text.readsGap}</p>;
  const forms = state?.forms.map((form) => translated(text.forms, form)).join(", ") ?? "";
  return <p class="ending">{state?.accepts ? text.accepted(forms) : text.notAccepted}</p>;
}

function Row({ table, copies, path, step }: At) {
  const text = useText();
  const state = path[step] ?? table.start;
  const next = table.states[state]?.next ?? [];
  const place = table.tape[step];
  return (
    <table class="figures">
      <caption>
        {text.itsRow}
        {text.colon}
        <code>{`next[${state}] = [${next.join(", ")}]`}</code>
      </caption>
      <thead>
        <tr>
          <th>{text.copies}</th>
          <th>{text.nextState}</th>
          <th class="words">{text.remembers}</th>
        </tr>
      </thead>
      <tbody>
        {next.map((to, read) => {
          const isTaken = place !== undefined && read === copies(place);
          return (
            <tr aria-current={isTaken}>
              <td>{isTaken ? `▸ ${read}` : read}</td>
              <td>{to}</td>
              <td class="words">
                {readings(text, table.states[to]?.description ?? "", isHonour(place)).join(" | ")}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
