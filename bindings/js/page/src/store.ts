/** The position lives in the address. Each entry of the browser's history also holds the links that Undo goes back to. */

import { useLayoutEffect, useState } from "preact/hooks";

import { quick } from "./engine/client";
import type { Edit } from "./engine/edits";
import type { Look } from "./engine/look";
import type { Refusal } from "./engine/outcome";
import { linkOf, type Position, readLink, setupOf } from "./position";

const MOST_UNDOS = 50;

export interface Snapshot {
  position: Position;
  faults: string[];
  canUndo: boolean;
  /** The look at this position, if it came with it. */
  known?: Look;
  /** Why the last tap changed nothing. */
  refused?: { edit: Edit; refusal: Refusal };
}

function earlierLinks(): string[] {
  return Array.isArray(history.state) ? history.state.map(String) : [];
}

function fromAddress(): Snapshot {
  return { ...readLink(location.hash), canUndo: earlierLinks().length > 0 };
}

let snapshot = fromAddress();
let show: (snapshot: Snapshot) => void = () => undefined;
/** The field that made the last change, if typing did. */
let typing: string | undefined;

function publish(next: Snapshot): void {
  show((snapshot = next));
}

addEventListener("popstate", () => {
  typing = undefined;
  publish(fromAddress());
});

/** For the one component at the root. */
export function useSnapshot(): Snapshot {
  const [shown, setShown] = useState(snapshot);
  useLayoutEffect(() => {
    show = setShown;
  }, []);
  return shown;
}

function go(
  position: Position,
  earlier: string[],
  { field, known }: { field?: string; known?: Look } = {},
): void {
  const goesOn = field !== undefined && field === typing;
  typing = field;
  publish({ position, faults: [], canUndo: earlier.length > 0, known });
  if (goesOn) history.replaceState(earlierLinks(), "", linkOf(position));
  else history.pushState(earlier, "", linkOf(position));
}

function linksSoFar(): string[] {
  return [...earlierLinks(), linkOf(snapshot.position)].slice(-MOST_UNDOS);
}

/** Changes that are typed into one `field` in a row make one step of history. */
export function change(changes: Partial<Position>, field?: string): void {
  go({ ...snapshot.position, ...changes }, linksSoFar(), { field });
}

/** Undo passes over this. */
export function showPart(part: string): void {
  go({ ...snapshot.position, part }, earlierLinks());
}

export function undo(): void {
  const earlier = earlierLinks();
  const last = earlier.pop();
  if (last) go({ ...readLink(last).position, part: snapshot.position.part }, earlier);
}

let edits = Promise.resolve();

/** Only the worker reads tiles, so it makes each edit. They wait in line, and none of some quick taps is lost. */
export function edit(edit: Edit): void {
  edits = edits.then(async () => {
    const { position } = snapshot;
    const outcome = await quick.ask("edited", setupOf(position), { position, edit }).outcome;
    if (!outcome || snapshot.position !== position) return;
    if (outcome.refusal) publish({ ...snapshot, refused: { edit, refusal: outcome.refusal } });
    else go(outcome.value.position, linksSoFar(), { known: outcome.value.look });
  });
}
