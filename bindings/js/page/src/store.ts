/** The one position. The address follows it, and each entry of the history also holds the links that Undo goes back to. */

import { useLayoutEffect, useState } from "preact/hooks";

import { record } from "./address";
import { quick } from "./engine/client";
import type { Edit } from "./engine/edits";
import type { Look } from "./engine/look";
import type { Refusal } from "./engine/outcome";
import { linkOf, type Position, readLink, setupOf } from "./position";

const MOST_UNDOS = 50;

export interface Snapshot {
  position: Position;
  faults: string[];
  /** The links that Undo goes back to. */
  earlier: string[];
  /** The field that made the last change, if typing did. */
  typing?: string;
  /** Whether the reader has changed the rules, since they came from a link. */
  hasNewRules?: boolean;
  /** The look at this position, if it came with it. */
  known?: Look;
  /** Why the last tap changed nothing. */
  refused?: { edit: Edit; refusal: Refusal };
}

function fromAddress(): Snapshot {
  return {
    ...readLink(location.hash),
    earlier: Array.isArray(history.state) ? history.state.map(String) : [],
  };
}

let snapshot = fromAddress();
let show: (snapshot: Snapshot) => void = () => undefined;

function publish(next: Snapshot): void {
  show((snapshot = next));
}

addEventListener("popstate", () => publish(fromAddress()));

/** For the one component at the root. */
export function useSnapshot(): Snapshot {
  const [shown, setShown] = useState(snapshot);
  useLayoutEffect(() => {
    show = setShown;
  }, []);
  return shown;
}

function go(changes: Partial<Position>, next: Omit<Snapshot, "position" | "faults">, isStep = true): void {
  const position = { ...snapshot.position, ...changes };
  const hasNewRules = snapshot.hasNewRules === true || "file" in changes;
  publish({ ...next, position, faults: [], hasNewRules });
  record({ state: next.earlier, link: linkOf(position), isStep });
}

function linksSoFar(): string[] {
  return [...snapshot.earlier, linkOf(snapshot.position)].slice(-MOST_UNDOS);
}

export function change(changes: Partial<Position>): void {
  go(changes, { earlier: linksSoFar() });
}

/** Undo never takes back typing, and so stops here. What is typed into one `field` in a row is one step for Back. */
export function type(field: string, changes: Partial<Position>): void {
  go(changes, { earlier: [], typing: field }, field !== snapshot.typing);
}

/** A change that is part of the last one. */
export function amend(changes: Partial<Position>): void {
  go(changes, { earlier: snapshot.earlier, typing: snapshot.typing }, false);
}

/** Undo passes over this. */
export function showPart(part: string): void {
  go({ part }, { earlier: snapshot.earlier });
}

export function undo(): void {
  const last = snapshot.earlier.at(-1);
  if (last)
    go(
      { ...readLink(last).position, part: snapshot.position.part },
      { earlier: snapshot.earlier.slice(0, -1) },
    );
}

let edits = Promise.resolve();

/**
 * Only the worker reads tiles, so it makes each edit. They wait in line, and none of some quick taps is lost. A move is
 * for the position that offered it, and is dropped if that has gone.
 */
export function edit(edit: Edit, offeredAt?: Position): void {
  edits = edits.then(async () => {
    const { position } = snapshot;
    if (offeredAt && offeredAt !== position) return;
    const outcome = await quick.ask("edited", setupOf(position), { position, edit }).outcome;
    if (!outcome || snapshot.position !== position) return;
    if (outcome.refusal) publish({ ...snapshot, refused: { edit, refusal: outcome.refusal } });
    else go(outcome.value.changes, { earlier: linksSoFar(), known: outcome.value.look });
  });
}
