/** A position, read by the crate. Every part takes the tiles on the table from here. */

import type { Faces, Hand, Rules } from "hupai";

import type { Position, Setup, Zone } from "../position";
import { allOf, spelled } from "./faces";
import { hupai } from "./library";
import { attempt } from "./outcome";

/** The tiles that lie open for good. An offer is not among them, since it may still be called. */
const OPEN: Zone[] = ["seen", "discarded", "theirs"];

export function rulesWithoutSwitches({ rules, example, file }: Setup): Rules {
  if (example) {
    const fault = { kind: "Rules", code: "UnknownExample", values: { name: example.slice(0, 64) } };
    throw Object.assign(new Error(`there is no example file called ${fault.values.name}`), fault);
  }
  return file ? hupai.Rules.fromText(file) : new hupai.Rules(rules);
}

export function switchesOf(setup: Setup) {
  return {
    void: setup.void || undefined,
    wild: setup.wild === "none" ? [] : setup.wild || undefined,
    fifthCopy: setup.fifth ? setup.fifth === "on" : undefined,
  };
}

export function rulesOf(setup: Setup): Rules {
  return new hupai.Rules(rulesWithoutSwitches(setup), switchesOf(setup));
}

/** An input method may type its digits in full width. */
export function numberIn(text: string): number | undefined {
  return text.trim() ? Number(text.normalize("NFKC")) : undefined;
}

export class Scene {
  constructor(
    readonly rules: Rules,
    readonly position: Position,
  ) {}

  read(text: string): Faces {
    return hupai.readTiles(text, { rules: this.rules });
  }

  faces(zone: Zone): Faces {
    return this.read(this.position[zone]);
  }

  /** Tiles that are not in play are still shown, so that they can be taken away. */
  facesToShow(zone: Zone): Faces {
    return attempt(() => this.faces(zone)).value ?? hupai.readTiles(this.position[zone]);
  }

  hand(): Hand {
    return new hupai.Hand(this.position.hand, { rules: this.rules });
  }

  /** Some zones together, in one notation. A wildcard outside the hand stays, so that the crate refuses it. */
  tiles(...zones: Zone[]): string {
    const wildcards = zones.reduce(
      (sum, zone) => sum + (zone === "hand" ? 0 : this.faces(zone).wildcards),
      0,
    );
    return spelled(zones.flatMap((zone) => allOf(this.faces(zone)))) + "*".repeat(wildcards);
  }

  /** The different kinds in some zones. */
  kinds(...zones: Zone[]): string[] {
    return [...new Set(zones.flatMap((zone) => allOf(this.faces(zone)).map(({ tile }) => tile)))];
  }

  /** The open tiles, and those of some more zones. */
  openWith(...zones: Zone[]): string {
    return this.tiles(...OPEN, ...zones);
  }

  /** All that the reader sees beside the hand. */
  seen(): string {
    return this.openWith("called", "offer");
  }

  drawsLeft(): number {
    return numberIn(this.position.draws) ?? hupai.usualDraws();
  }

  /** Right after a call: the kinds that it may not discard. */
  barred(): string[] | undefined {
    const { aftercall } = this.position;
    if (!aftercall || !this.hand().mustDiscard) return undefined;
    return aftercall === "none" ? [] : this.read(aftercall).tiles.map(({ tile }) => tile);
  }

  /** Whether the hand may not win on a discard, after its own discard of `after`. */
  isFuriten(after?: string): boolean {
    const refused = this.kinds("discarded", ...(after ? [] : (["passed"] as const)));
    return this.rules.hasFuriten && this.hand().isFuriten(refused, { after });
  }

  calls() {
    return this.hand().calls(this.tiles("offer"), { seen: this.openWith("called") });
  }
}
