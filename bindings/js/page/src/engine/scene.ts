/** A position, read by the crate. */

import { type Faces, Hand, readTiles, Rules } from "hupai";

import type { Position, Setup, Zone } from "../position";
import { allOf, spelled } from "./faces";
import { attempt } from "./outcome";

export function rulesWithoutSwitches({ rules, file }: Setup): Rules {
  return file ? Rules.fromText(file) : new Rules(rules);
}

export function rulesOf(setup: Setup): Rules {
  return new Rules(rulesWithoutSwitches(setup), {
    void: setup.void || undefined,
    wild: setup.wild === "none" ? [] : setup.wild || undefined,
    fifthCopy: setup.fifth ? setup.fifth === "on" : undefined,
  });
}

export class Scene {
  constructor(
    readonly rules: Rules,
    readonly position: Position,
  ) {}

  read(text: string): Faces {
    return readTiles(text, { rules: this.rules });
  }

  faces(zone: Zone): Faces {
    return this.read(this.position[zone]);
  }

  /** Tiles that are not in play are still shown, so that they can be taken away. */
  facesToShow(zone: Zone): Faces {
    return attempt(() => this.faces(zone)).value ?? readTiles(this.position[zone]);
  }

  hand(): Hand {
    return new Hand(this.position.hand, { rules: this.rules });
  }

  /** Some zones together, in one notation. */
  tiles(...zones: Zone[]): string {
    return spelled(zones.flatMap((zone) => allOf(this.faces(zone))));
  }

  /** What is visible, but for the hand and a discard on offer. */
  seen(): string {
    const wildcards = this.faces("seen").wildcards + this.faces("discarded").wildcards;
    return this.tiles("seen", "discarded") + "*".repeat(wildcards);
  }
}
