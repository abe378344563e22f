// A hand is 34 counts of concealed tiles, in the order 1-9m, 1-9p, 1-9s, 1-7z, with a number of wildcards and a list
// of melds. It has 3n + 1 or 3n + 2 concealed tiles, wildcards among them. Melds that it is short of are taken as
// called, tiles unknown. Kinds count from 0, and a set of them is an ascending array. Bad input throws a RangeError or
// a TypeError.
//
// This is a CommonJS module for Node 12, which Node can also import. In a browser's script tag it defines `house`. It
// has no dependency and keeps no state. The questions come after the tables.

// The function keeps its names out of a browser's global scope.
const house = (function () {
  "use strict";

  // begin tables
  /** @type {number} The tiles in a win. */
  const WIN_SIZE = 2;

  /** @type {number} A bit for each form. */
  const ALL_FORMS = 1;

  // The name of each form.
  // prettier-ignore
  const FORM_NAMES = Object.freeze(["pair"]);

  /** @type {number[]} The wild kinds, unless a room names others. */
  const USUAL_WILD = [];

  /** @type {number} The declared void suit, unless a room names another. */
  const USUAL_VOID = 0;

  /** @type {boolean} Whether a win must lack a suit. */
  const HAS_VOID = false;

  /** @type {boolean} Whether a win may have more than four copies of a kind. */
  const HAS_FIFTH_COPY = false;

  /** @type {number} With every form on, a hand of so many concealed tiles or more has some win to aim for. */
  const SURE_SIZE = 1;

  /** @type {number} How many shapes a meld may have. */
  const MELD_SHAPE_COUNT = 3;

  /** @type {number} How many classes of melds there are. */
  const MELD_CLASS_COUNT = 1;

  /** @type {number} The most states of a machine at one kind. */
  const MOST_STATES = 1;

  /** @type {number} The most numbers in a layer of the slow walk. */
  const LAYER_SIZE = 2;

  /** @type {number} How many groups the parts take. */
  const GROUP_COUNT = 34;

  /** @type {number} The state in which a whole hand starts. */
  const DEAL_START = 1;

  // By kind: the copies in play.
  // prettier-ignore
  const COPIES_IN_PLAY = new Uint8Array([
    4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4,
  ]);

  // By concealed tiles: those of the wins that such a hand aims for, or 0 if no hand has so many.
  // prettier-ignore
  const WIN_SIZES = new Uint8Array([
    0, 2, 2,
  ]);

  // By shape: how far a meld's second and third tiles lie from its first, and 1 if it is concealed.
  // prettier-ignore
  const MELD_SHAPES = new Uint8Array([
    0, 0, 0,  1, 2, 0,  0, 0, 1,
  ]);

  // By shape and first kind: the meld's class, or 255 if no hand may have it.
  // prettier-ignore
  const MELD_CLASSES = new Uint8Array([
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  ]);

  // A row is what is known once the melds have been read. By declared void suit: the row for no melds.
  // prettier-ignore
  const FIRST_ROWS = new Uint8Array([
    0, 0, 0, 0,
  ]);

  // By row and class: the row after one more meld.
  // prettier-ignore
  const NEXT_ROWS = new Uint8Array([
    1,  1,
  ]);

  // Where each part of the next list begins, and where the last one ends.
  // prettier-ignore
  const ROW_GOAL_STARTS = new Uint8Array([
    0, 1, 1,
  ]);

  // The goals of each row. A goal is one way to win, as what the three suits and the honours must supply.
  // prettier-ignore
  const ROW_GOALS = new Uint8Array([
    0,
  ]);

  // By goal: its form.
  // prettier-ignore
  const GOAL_FORMS = new Uint8Array([
    0,
  ]);

  // By goal: its concealed tiles.
  // prettier-ignore
  const GOAL_SIZES = new Uint8Array([
    2,
  ]);

  // By goal: the suit that it lacks.
  // prettier-ignore
  const GOAL_VOIDS = new Uint8Array([
    0,
  ]);

  // By goal: what the shares of the groups must add up to.
  // prettier-ignore
  const GOAL_SHARES = new Uint8Array([
    1,
  ]);

  // By goal: the row of bars with the shares that one half may take.
  // prettier-ignore
  const GOAL_BARS = new Uint8Array([
    0,
  ]);

  // By goal and group: the state in which its walk starts.
  // prettier-ignore
  const GOAL_STARTS = new Uint8Array([
    3, 3, 3, 4,
  ]);

  // The next state, by state and by copies read. A group ends in a class: one of the first states.
  // prettier-ignore
  const TRANSITIONS = new Uint8Array([
    0, 0, 0, 0, 0,  1, 1, 1, 1, 1,  2, 2, 2, 2, 2,  5, 6, 7, 7, 7,  8, 9, 10, 10, 10,  4, 11, 12, 12, 12,
    11, 11, 12, 12, 12,  12, 12, 12, 12, 12,  13, 14, 15, 15, 15,  14, 14, 15, 15, 15,  15, 15, 15, 15, 15,
    9, 9, 10, 10, 10,  10, 10, 10, 10, 10,  16, 17, 18, 18, 18,  17, 17, 18, 18, 18,  18, 18, 18, 18, 18,
    19, 20, 21, 21, 21,  20, 20, 21, 21, 21,  21, 21, 21, 21, 21,  22, 23, 24, 24, 24,  23, 23, 24, 24, 24,
    24, 24, 24, 24, 24,  25, 26, 27, 27, 27,  26, 26, 27, 27, 27,  27, 27, 27, 27, 27,  0, 1, 2, 2, 2,
    1, 1, 2, 2, 2,  2, 2, 2, 2, 2,
  ]);

  // By class: the fewest tiles that its group lacks, if a win leaves out none of that group.
  // prettier-ignore
  const CLASS_NEEDS = new Uint8Array([
    0, 1, 0,
  ]);

  // By class: where its row of merges begins.
  // prettier-ignore
  const MERGE_ROWS = new Uint8Array([
    0, 3, 6,
  ]);

  // By one class's row and another class: the half that the two make together.
  // prettier-ignore
  const MERGES = new Uint8Array([
    0, 1, 2, 1, 1, 2, 2, 2, 2,
  ]);

  // By half and share: the tiles that it lacks to supply that share, or 255.
  // prettier-ignore
  const HALVES = new Uint8Array([
    0, 2, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255,
    0, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255,
    0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255,
  ]);

  // Where each part of the next list begins, and where the last one ends.
  // prettier-ignore
  const ROW_TARGET_STARTS = new Uint8Array([
    0, 1, 1,
  ]);

  // The targets of each row. A target is one way to win, such as "two more melds and a pair".
  // prettier-ignore
  const ROW_TARGETS = new Uint8Array([
    0,
  ]);

  // By target: its form.
  // prettier-ignore
  const TARGET_FORMS = new Uint8Array([
    0,
  ]);

  // By target: its concealed tiles.
  // prettier-ignore
  const TARGET_SIZES = new Uint8Array([
    2,
  ]);

  // By target: the most copies of one kind.
  // prettier-ignore
  const TARGET_COPIES = new Uint8Array([
    17,
  ]);

  // By target: the places that its machine must fill.
  // prettier-ignore
  const TARGET_SHARES = new Uint8Array([
    1,
  ]);

  // By target: its machine.
  // prettier-ignore
  const TARGET_MACHINES = new Uint8Array([
    0,
  ]);

  // By target: its row in the next list.
  // prettier-ignore
  const TARGET_FIXED = new Uint8Array([
    0,
  ]);

  // By row and kind: the copies that all such wins have. The machine spells the rest.
  // prettier-ignore
  const FIXED_COPIES = new Uint8Array([
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  ]);

  // By machine and kind: where its moves begin.
  // prettier-ignore
  const FIRST_MOVES = new Uint8Array([
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  ]);

  // By move: the copies that it spells. The fewest come first, and 255 ends a kind's moves.
  // prettier-ignore
  const MOVE_COPIES = new Uint8Array([
    0, 2, 255,
  ]);

  // By move: the state that it leaves. A state is the tiles that begun groups still owe.
  // prettier-ignore
  const MOVE_FROM = new Uint8Array([
    0, 0, 0,
  ]);

  // By move: the state that it leads to.
  // prettier-ignore
  const MOVE_TO = new Uint8Array([
    0, 0, 0,
  ]);

  // By move: the share that its new groups take.
  // prettier-ignore
  const MOVE_SHARES = new Uint8Array([
    0, 1, 0,
  ]);

  // By move: the row of bars with the shares that it may leave.
  // prettier-ignore
  const MOVE_BARS = new Uint8Array([
    0, 1, 0,
  ]);

  // Rows with a number for each share: 0 if it is allowed, and 255 if it would overfill a part.
  // prettier-ignore
  const BAR_ROWS = new Uint8Array([
    0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255,
    0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255,
  ]);

  // Where each part of the next list begins, and where the last one ends.
  // prettier-ignore
  const TARGET_SLOT_STARTS = new Uint8Array([
    0, 1,
  ]);

  // The slots of each target, as the part that each belongs to. One group fills a slot.
  // prettier-ignore
  const SLOT_PARTS = new Uint8Array([
    0,
  ]);

  // By slot: the place of its group in a split.
  // prettier-ignore
  const SLOT_PLACES = new Uint8Array([
    0,
  ]);

  // Where each part of the next list begins, and where the last one ends.
  // prettier-ignore
  const PART_GROUP_STARTS = new Uint8Array([
    0, 34,
  ]);

  // The groups that each part takes, lowest first.
  // prettier-ignore
  const PART_GROUPS = new Uint8Array([
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29,
    30, 31, 32, 33,
  ]);

  // Where each part of the next list begins, and where the last one ends.
  // prettier-ignore
  const GROUP_TILE_STARTS = new Uint8Array([
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56,
    58, 60, 62, 64, 66, 68,
  ]);

  // The kinds of each group. Pairs come first, then triplets from the highest down, then the rest.
  // prettier-ignore
  const GROUP_TILES = new Uint8Array([
    0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15, 16,
    16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30,
    30, 31, 31, 32, 32, 33, 33,
  ]);

  // Reads a whole hand: the next state, by state and by copies. No input leaves state 0.
  // prettier-ignore
  const DEAL_TRANSITIONS = new Uint8Array([
    0, 0, 0, 0, 0,  1, 0, 2, 0, 0,  2, 0, 0, 0, 0,
  ]);

  // By state: a bit for each form that wins there.
  // prettier-ignore
  const DEAL_FORMS = new Uint8Array([
    0, 0, 1,
  ]);

  // By kind: 1 if a run must end after it. The count then reads a 0.
  // prettier-ignore
  const DEAL_GAPS = new Uint8Array([
    0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0,
  ]);
  // end tables

  /**
   * @typedef {ArrayLike<number>} Counts The copies of each of the 34 kinds.
   * @typedef {number[] | {kinds: number[], concealed?: boolean}} Meld Three kinds in any order, or four copies of one.
   *
   * @typedef {object} RoomOptions What changes from table to table, or from deal to deal. The rules give the rest.
   * @property {number[]} [wild] The kinds whose concealed tiles are wildcards.
   * @property {string[]} [forms] Those of FORM_NAMES that win.
   * @property {"m" | "p" | "s" | null} [void] The suit that the player has declared void, under rules that have one.
   *
   * @typedef {{wild: number[], forms: number, voidSuit: number}} Settings A bit for each form. Suits count from 1.
   *
   * @typedef {object} Split One way to read the concealed tiles of a win.
   * @property {string} form One of FORM_NAMES.
   * @property {number[][]} groups The kinds of each group, in the order of the form's parts.
   * @property {number[]} wildcards What the wildcards stand for, lowest first. These are among the groups' tiles.
   */

  const KINDS = 34;
  const RANKS = 9;
  const SHARES = 16;
  // More tiles than any hand lacks.
  const FAR = 64;
  const EACH_KIND = Array.from({ length: KINDS }, (_, kind) => kind);
  const NO_TILES = EACH_KIND.map(() => 0);
  /** @type {Meld[]} */
  const NO_MELDS = [];

  /** @param {number} kind The suits count from 1, and the honours are 4. */
  const suitOf = (kind) => ((kind / RANKS) | 0) + 1;

  /** @param {number} group */
  const tilesOf = (group) => GROUP_TILES.subarray(GROUP_TILE_STARTS[group], GROUP_TILE_STARTS[group + 1]);

  // ---- Checking input ----

  /**
   * @param {unknown} value
   * @param {number} most
   * @param {string} what
   */
  function checkNumber(value, most, what) {
    if (typeof value !== "number") throw new TypeError(`house: ${what} must be a number`);
    if (!(Number.isInteger(value) && value >= 0 && value <= most)) {
      throw new RangeError(`house: ${what} must be a whole number from 0 to ${most}`);
    }
    return value;
  }

  /**
   * @param {unknown} value
   * @param {string} what
   */
  function checkArray(value, what) {
    if (!Array.isArray(value)) throw new TypeError(`house: ${what} must be an array`);
  }

  /** @param {Counts} counts */
  function checkLength(counts) {
    if (typeof counts !== "object" || counts === null) throw new TypeError("house: counts must be an array");
    if (counts.length !== KINDS) throw new RangeError("house: there must be 34 counts");
  }

  /**
   * @param {RoomOptions} options
   * @returns {Settings}
   */
  function readRoom(options) {
    if (typeof options !== "object" || options === null) throw new TypeError("house: a room must be an object");
    const { wild = USUAL_WILD, forms = FORM_NAMES, void: suit, ...unknown } = options;
    if (Object.keys(unknown).length > 0) throw new TypeError("house: a room has only wild, forms and void");
    checkArray(wild, "wild");
    checkArray(forms, "forms");
    for (const kind of wild) {
      if (COPIES_IN_PLAY[checkNumber(kind, KINDS - 1, "a wild kind")] === 0) {
        throw new RangeError("house: a wild kind is not in play");
      }
    }
    if (forms.length === 0 || Array.from(forms).some((form) => !FORM_NAMES.includes(form))) {
      throw new RangeError(`house: forms must be one or more of ${FORM_NAMES.join(", ")}`);
    }
    const voidSuit = suit === undefined ? USUAL_VOID : [null, "m", "p", "s"].indexOf(suit);
    if (voidSuit < 0 || (voidSuit > 0 && !HAS_VOID)) throw new RangeError("house: these rules have no such void suit");
    return {
      wild: EACH_KIND.filter((kind) => wild.includes(kind)),
      forms: FORM_NAMES.reduce((bits, form, bit) => (forms.includes(form) ? bits | (1 << bit) : bits), 0),
      voidSuit,
    };
  }

  // One layer of the slow walk.
  class Layer {
    constructor() {
      // By state and by the share that is still to be filled, the fewest tiles missing so far.
      this.missing = new Array(LAYER_SIZE).fill(FAR);
      // A lower bound for all the shares of a state, and FAR where no move has come yet.
      this.least = new Array(MOST_STATES).fill(FAR);
    }

    /**
     * @param {Layer} last
     * @param {number} move
     * @param {number} shares
     * @param {number} cost
     */
    add(last, move, shares, cost) {
      const state = MOVE_TO[move];
      const from = MOVE_FROM[move] * shares + MOVE_SHARES[move];
      const to = state * shares;
      if (this.least[state] === FAR) this.missing.fill(FAR, to, to + shares);
      this.least[state] = Math.min(this.least[state], last.least[MOVE_FROM[move]] + cost);
      for (let left = 0; left + MOVE_SHARES[move] < shares; left++) {
        const offer = last.missing[from + left] + cost + BAR_ROWS[SHARES * MOVE_BARS[move] + left];
        this.missing[to + left] = Math.min(this.missing[to + left], offer);
      }
    }
  }

  class Hand {
    /**
     * Checks all but the size.
     * @param {Settings} room
     * @param {Counts} counts
     * @param {Meld[]} melds
     */
    constructor(room, counts, melds) {
      checkLength(counts);
      checkArray(melds, "melds");
      this.room = room;
      this.forms = room.forms;
      // As they were given, wild tiles and all.
      this.counts = counts;
      // Without its wild tiles.
      this.held = NO_TILES.slice();
      // The copies of each kind that are not in its melds.
      this.outsideMelds = melds.length === 0 ? COPIES_IN_PLAY : COPIES_IN_PLAY.slice();
      // Whether its melds use up copies that a win could have.
      this.hasCaps = melds.length > 0 && !HAS_FIFTH_COPY;
      // The sum of `held`, its wildcards, and the concealed tiles of the wins that it aims for.
      this.tiles = 0;
      this.wildcards = 0;
      this.size = 0;
      // What its melds have left to win with.
      this.row = FIRST_ROWS[room.voidSuit];
      // Bit s is set if a win may lack suit s. Rules with no void suit have only bit 0, which is no suit.
      this.voids = HAS_VOID && room.voidSuit === 0 ? 0b1110 : 1 << room.voidSuit;
      // A win may add tiles only from this kind on.
      this.firstToAdd = 0;
      for (let at = 0; at < melds.length; at++) this.readMeld(melds[at]);
      this.readCounts();
    }

    /**
     * @param {Settings} room
     * @param {Counts} counts
     * @param {number} wildcards
     * @param {Meld[]} melds
     */
    static read(room, counts, wildcards = 0, melds = NO_MELDS) {
      const hand = new Hand(room, counts, melds);
      hand.wildcards += checkNumber(wildcards, WIN_SIZE, "wildcards") | 0;
      const tiles = hand.tiles + hand.wildcards;
      if (tiles + 3 * melds.length > WIN_SIZE || WIN_SIZES[tiles] === 0) {
        throw new RangeError("house: no hand has this many tiles");
      }
      hand.size = WIN_SIZES[tiles];
      const isSure = hand.voids !== 0 && tiles >= SURE_SIZE && hand.forms === ALL_FORMS;
      if (!isSure && hand.missing(hand.size) > hand.size) {
        throw new RangeError("house: no win is left: no form takes these melds and any void suit");
      }
      return hand;
    }

    /** @param {Meld} meld */
    readMeld(meld) {
      const { kinds, concealed = false } = Array.isArray(meld) ? { kinds: meld } : { ...meld };
      checkArray(kinds, "a meld");
      if (typeof concealed !== "boolean") throw new TypeError("house: concealed must be true or false");
      if (kinds.length !== 3 && kinds.length !== 4) throw new RangeError("house: a meld has three tiles or four");
      for (const kind of kinds) {
        checkNumber(kind, KINDS - 1, "a meld's kind");
        if (this.outsideMelds[kind]-- === 0) throw new RangeError("house: more copies of a kind than are in play");
        this.voids &= ~(1 << suitOf(kind));
      }
      const [first, second, third, fourth] = kinds.slice().sort((a, b) => a - b);
      let meldClass = MELD_CLASS_COUNT;
      for (let shape = 0; shape < MELD_SHAPE_COUNT; shape++) {
        const isAlike = MELD_SHAPES[3 * shape] === second - first && MELD_SHAPES[3 * shape + 1] === third - first;
        if (isAlike && MELD_SHAPES[3 * shape + 2] === Number(concealed))
          meldClass = MELD_CLASSES[KINDS * shape + first];
      }
      if (meldClass >= MELD_CLASS_COUNT || (kinds.length === 4 ? fourth !== first : concealed)) {
        throw new RangeError("house: these rules take no such meld");
      }
      this.row = NEXT_ROWS[MELD_CLASS_COUNT * this.row + meldClass];
    }

    readCounts() {
      const { counts, held, outsideMelds } = this;
      let tiles = 0;
      for (let kind = 0; kind < KINDS; kind++) {
        const copies = counts[kind];
        // A quick test, which only good counts pass.
        if (typeof copies !== "number" || (copies & 7) !== copies || copies > outsideMelds[kind]) {
          checkNumber(copies, outsideMelds[kind], `the count of kind ${kind}`);
        }
        held[kind] = copies & 7;
        tiles += copies & 7;
      }
      this.tiles = tiles;
      for (const kind of this.room.wild) {
        this.wildcards += held[kind];
        this.tiles -= held[kind];
        held[kind] = 0;
      }
    }

    /** @param {Counts} seen Gives the copies that are neither the hand's nor these. */
    live(seen) {
      checkLength(seen);
      return EACH_KIND.map((kind) => {
        const outside = this.outsideMelds[kind] - this.counts[kind];
        return outside - checkNumber(seen[kind], outside, `the seen copies of kind ${kind}`);
      });
    }

    // Whether it has 3n + 2 tiles.
    isFull() {
      return this.tiles + this.wildcards === this.size;
    }

    /** @param {number} kind Gives the most concealed copies that a win can have. */
    cap(kind) {
      if (kind < this.firstToAdd) return this.held[kind];
      return HAS_FIFTH_COPY && COPIES_IN_PLAY[kind] > 0 ? this.size : this.outsideMelds[kind];
    }

    /**
     * What `ask` gives while the hand has so many more copies of a kind, or fewer.
     * @template T
     * @param {number} kind
     * @param {number} copies
     * @param {() => T} ask
     */
    with(kind, copies, ask) {
      this.held[kind] += copies;
      this.tiles += copies;
      const answer = ask();
      this.held[kind] -= copies;
      this.tiles -= copies;
      return answer;
    }

    // begin walk
    // ---- The walk by groups ----
    //
    // Each suit, and the honours, walks to a class, which stands for what that group lacks for each share of a win. A
    // look-up merges two classes into a half, and the halves divide the win in the cheapest way. It does not know that
    // melds use up copies, so its answer is a lower bound.

    /** @param {number} goal */
    isOpenGoal(goal) {
      const isAllowed = (this.forms >> GOAL_FORMS[goal]) & (this.voids >> GOAL_VOIDS[goal]) & 1;
      return GOAL_SIZES[goal] === this.size && isAllowed === 1;
    }

    /**
     * @param {number} goal
     * @param {number} group
     */
    classOf(goal, group) {
      const end = Math.min(RANKS * (group + 1), KINDS);
      let state = GOAL_STARTS[4 * goal + group];
      for (let kind = RANKS * group; kind < end; kind++) state = TRANSITIONS[5 * state + this.held[kind]];
      return state;
    }

    /**
     * @param {number} goal
     * @param {number} man
     * @param {number} pin
     * @param {number} sou
     * @param {number} honours
     */
    static join(goal, man, pin, sou, honours) {
      const whole = GOAL_SHARES[goal];
      const first = SHARES * MERGES[MERGE_ROWS[man] + pin];
      const second = SHARES * MERGES[MERGE_ROWS[sou] + honours] + whole;
      const bars = SHARES * GOAL_BARS[goal];
      let missing = FAR;
      for (let share = 0; share <= whole; share++) {
        missing = Math.min(missing, HALVES[first + share] + HALVES[second - share] + BAR_ROWS[bars + share]);
      }
      return missing;
    }

    /**
     * If a win must use every tile, the groups cannot lend each other any, and their needs bound what it lacks.
     * @param {number} step
     * @param {number} most
     */
    mostNeeds(step, most) {
      return this.tiles + step + most === this.size ? most : 4 * 255;
    }

    /**
     * The tiles that the hand lacks for one goal, or any number above `most`.
     * @param {number} goal
     * @param {number} most
     */
    walkGoal(goal, most) {
      const man = this.classOf(goal, 0);
      const pin = this.classOf(goal, 1);
      if (CLASS_NEEDS[man] + CLASS_NEEDS[pin] > this.mostNeeds(0, most)) return FAR;
      return Hand.join(goal, man, pin, this.classOf(goal, 2), this.classOf(goal, 3));
    }

    /** @param {number} most */
    walk(most) {
      const end = ROW_GOAL_STARTS[this.row + 1];
      let missing = FAR;
      for (let at = ROW_GOAL_STARTS[this.row]; at < end && this.tiles + missing > this.size; at++) {
        if (this.isOpenGoal(ROW_GOALS[at])) missing = Math.min(missing, this.walkGoal(ROW_GOALS[at], most));
      }
      return missing;
    }

    /**
     * Whether some win that lacks just `missing` tiles has a copy that the melds have used up. A win has some tiles
     * exactly if adding them brings the hand as many steps closer.
     * @param {number} missing
     */
    isAtRisk(missing) {
      return EACH_KIND.some((kind) => {
        const added = this.outsideMelds[kind] - this.held[kind] + 1;
        if (this.outsideMelds[kind] === COPIES_IN_PLAY[kind] || added > missing) return false;
        return this.with(kind, added, () => this.walk(missing - added) === missing - added);
      });
    }

    /**
     * Those of `kinds` that the walk finds within `most` after a change of `step` copies. Only their group is walked
     * again. The table cannot read a fifth copy, so such a kind stays.
     * @param {number[]} kinds
     * @param {number} step
     * @param {number} most
     */
    walkChanges(kinds, step, most) {
      const farthest = step > 0 ? most + 1 : most;
      const isFound = NO_TILES.slice();
      for (let at = ROW_GOAL_STARTS[this.row]; at < ROW_GOAL_STARTS[this.row + 1]; at++) {
        const goal = ROW_GOALS[at];
        if (!this.isOpenGoal(goal) || this.walkGoal(goal, farthest) > farthest) continue;
        const classes = [0, 1, 2, 3].map((group) => this.classOf(goal, group));
        const spareNeeds = classes.reduce((spare, each) => spare - CLASS_NEEDS[each], this.mostNeeds(step, most));
        for (const kind of kinds) {
          const group = suitOf(kind) - 1;
          const unchanged = classes[group];
          if (spareNeeds + CLASS_NEEDS[unchanged] < 0) continue;
          const isFifth = this.held[kind] + step > 4;
          if (!isFifth) classes[group] = this.with(kind, step, () => this.classOf(goal, group));
          if (isFifth || Hand.join(goal, classes[0], classes[1], classes[2], classes[3]) <= most) isFound[kind] = 1;
          classes[group] = unchanged;
        }
      }
      return kinds.filter((kind) => isFound[kind] === 1);
    }
    // end walk

    // ---- The slow walk ----
    //
    // A machine spells the wins of a target kind by kind, in every way at once. It knows that melds use up copies.

    /**
     * The tiles that the hand lacks for a target without the suit `lacked`, or any number above `most`.
     * @param {number} target
     * @param {number} lacked
     * @param {number} most
     */
    spell(target, lacked, most) {
      // Each held tile that a win leaves out is one more that it lacks.
      const mostLeftOut = most + this.tiles - this.size;
      const shares = TARGET_SHARES[target] + 1;
      let [last, next] = [new Layer(), new Layer()];
      last.least[0] = last.missing[shares - 1] = 0;

      for (let kind = 0; kind < KINDS; kind++) {
        const fixed = FIXED_COPIES[KINDS * TARGET_FIXED[target] + kind];
        const cap = suitOf(kind) === lacked ? 0 : Math.min(TARGET_COPIES[target], this.cap(kind));
        let isAlive = false;
        next.least.fill(FAR);
        for (let move = FIRST_MOVES[KINDS * TARGET_MACHINES[target] + kind]; MOVE_COPIES[move] + fixed <= cap; move++) {
          const copies = MOVE_COPIES[move] + fixed;
          const cost = Math.max(0, copies - this.held[kind]);
          if (last.least[MOVE_FROM[move]] + cost > most || copies + mostLeftOut < this.held[kind]) continue;
          next.add(last, move, shares, cost);
          isAlive = true;
        }
        if (!isAlive) return FAR;
        [last, next] = [next, last];
      }
      return last.missing[0];
    }

    /**
     * The same for any of `targets`, and any suit that a win may lack.
     * @param {number} most
     */
    slowWalk(most, targets = this.targets()) {
      let missing = FAR;
      for (const target of targets) {
        for (let lacked = 0; lacked <= 3; lacked++) {
          const mayLack = ((this.voids >> lacked) & 1) === 1;
          if (mayLack) missing = Math.min(missing, this.spell(target, lacked, Math.min(most, missing - 1)));
        }
      }
      return missing;
    }

    targets() {
      const ofRow = Array.from(ROW_TARGETS.subarray(ROW_TARGET_STARTS[this.row], ROW_TARGET_STARTS[this.row + 1]));
      return ofRow.filter((target) => TARGET_SIZES[target] === this.size && (this.forms >> TARGET_FORMS[target]) & 1);
    }

    // ---- The nearest wins ----

    /**
     * The tiles that the hand lacks, wildcards aside, or any number above `most`.
     * @param {number} most
     */
    missing(most) {
      // begin walk
      const missing = this.walk(most);
      if (missing > most || !this.hasCaps || !this.isAtRisk(missing)) return missing;
      // end walk
      return this.slowWalk(most);
    }

    /**
     * The kinds of which `step` more copies, 1 or -1, leave it lacking at most `most` tiles. No wild kind is one.
     * @param {number} step
     * @param {number} most
     */
    kindsWithin(step, most) {
      let kinds = EACH_KIND.filter((kind) => this.held[kind] + step >= 0 && this.held[kind] + step <= this.cap(kind));
      kinds = kinds.filter((kind) => !this.room.wild.includes(kind));
      // begin walk
      kinds = this.walkChanges(kinds, step, most);
      if (!this.hasCaps && !kinds.some((kind) => this.held[kind] + step > 4)) return kinds;
      // end walk
      return kinds.filter((kind) =>
        this.with(kind, step, () => (this.held[kind] > 4 ? this.slowWalk(most) : this.missing(most)) <= most),
      );
    }

    wins() {
      return this.isFull() && this.missing(this.wildcards) === this.wildcards;
    }

    /**
     * None if it has won, or lacks more than `most`. A wild kind is useful while it has a copy outside the hand.
     * @param {number} most
     */
    useful(most) {
      const missing = this.missing(most);
      if (missing === this.wildcards || missing > most) return [];
      const kinds = this.kindsWithin(1, missing - 1);
      const wild = this.room.wild.filter((kind) => this.counts[kind] < this.outsideMelds[kind]);
      return wild.length === 0 ? kinds : kinds.concat(wild).sort((a, b) => a - b);
    }

    // ---- The best discard ----

    /**
     * How easily the wall completes a group: each held tile is worth 16, and each missing one its live copies. A group
     * that lacks more than three tiles counts for nothing.
     * @param {Uint8Array} tiles
     * @param {number[]} live
     */
    ease(tiles, live) {
      let ease = 16 ** 3;
      let missing = 0;
      tiles.forEach((kind, at) => {
        const beyondHeld = at - tiles.indexOf(kind) - this.counts[kind];
        if (beyondHeld < 0) return;
        ease = (ease / 16) * Math.max(0, live[kind] - beyondHeld);
        missing++;
      });
      return missing > 3 ? 0 : ease;
    }

    /** @param {number[]} live Gives, for each kind, the ease of all the groups that it could be in. */
    connections(live) {
      const parts = this.targets().flatMap((target) =>
        Array.from(SLOT_PARTS.subarray(TARGET_SLOT_STARTS[target], TARGET_SLOT_STARTS[target + 1])),
      );
      const groups = Array.from(new Set(parts)).flatMap((part) =>
        Array.from(PART_GROUPS.subarray(PART_GROUP_STARTS[part], PART_GROUP_STARTS[part + 1])),
      );
      const connections = NO_TILES.slice();
      for (const tiles of Array.from(new Set(groups), tilesOf)) {
        const ease = tiles.length > 1 ? this.ease(tiles, live) : 0;
        tiles.forEach((kind, at) => (connections[kind] += tiles[at - 1] === kind ? 0 : ease));
      }
      return connections;
    }

    /**
     * Of those that leave it nearest: the most live useful tiles, then the void suit or the least connected.
     * @param {number[]} live
     */
    bestDiscard(live) {
      const missing = Math.max(this.missing(this.size), this.wildcards + 1);
      const connections = this.connections(live);
      const discards = this.kindsWithin(-1, missing).map((kind) => ({
        kind,
        copies: this.with(kind, -1, () => this.useful(missing)).reduce((sum, useful) => sum + live[useful], 0),
        connection: suitOf(kind) === this.room.voidSuit ? -1 : connections[kind],
      }));
      discards.sort((a, b) => b.copies - a.copies || a.connection - b.connection || a.kind - b.kind);
      return discards.length > 0 ? discards[0].kind : -1;
    }

    // ---- Splits ----

    /**
     * Turns the wildcards into tiles, after those `added`, in each way that wins, until `found` passes its limit.
     * @param {number[]} added
     * @param {Split[]} found
     * @param {number} limit
     */
    complete(added, found, limit) {
      const left = this.wildcards - added.length;
      if (left === 0) {
        FORM_NAMES.forEach((form, index) => {
          for (const groups of this.divisions(index)) found.push({ form, groups, wildcards: added.slice() });
        });
      }
      const first = this.firstToAdd;
      for (let kind = KINDS - 1; left > 0 && kind >= first && found.length <= limit; kind--) {
        this.firstToAdd = kind;
        this.with(kind, 1, () => {
          if (this.slowWalk(left - 1) === left - 1) this.complete([...added, kind], found, limit);
        });
      }
    }

    /**
     * For a win whose wildcards have all become tiles: the lowest pairs first, and runs before triplets. Two with the
     * same groups are one.
     * @param {number} form
     */
    divisions(form) {
      /** @type {Map<string, number[][]>} */
      const byKey = new Map();
      for (const target of this.targets()) {
        if (TARGET_FORMS[target] !== form || this.slowWalk(0, [target]) !== 0) continue;
        const slots = [TARGET_SLOT_STARTS[target], TARGET_SLOT_STARTS[target + 1]];
        const places = SLOT_PLACES.subarray(slots[0], slots[1]);
        fill(SLOT_PARTS.subarray(slots[0], slots[1]), [], this.held, (groups) => {
          // A letter for each group, which each use raises for a triplet and lowers for any other.
          const letters = new Array(GROUP_COUNT).fill(FAR);
          /** @type {number[][]} */
          const inOrder = new Array(groups.length);
          groups.forEach((group, slot) => {
            const tiles = Array.from(tilesOf(group));
            inOrder[places[slot]] = tiles;
            letters[group] += tiles.length === 3 && tiles[0] === tiles[2] ? 1 : -1;
          });
          const key = String.fromCharCode(...letters);
          if (!byKey.has(key)) byKey.set(key, inOrder);
        });
      }
      return Array.from(byKey)
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([, groups]) => groups);
    }
    // begin count

    // ---- The outer loop ----

    /**
     * The winning deals that draw nothing of the suits `lacked`. A cell is `state << 5 | tiles`.
     * @param {number[]} live
     * @param {number} lacked
     */
    count(live, lacked) {
      const choose = [[1], [1, 1], [1, 2, 1], [1, 3, 3, 1], [1, 4, 6, 4, 1]];
      let last = new Map([[DEAL_START << 5, 1]]);
      for (const kind of EACH_KIND) {
        const factors = choose[(lacked >> suitOf(kind)) & 1 ? 0 : live[kind]];
        const next = new Map();
        for (const [cell, ways] of last) {
          factors.forEach((factor, drawn) => {
            const tiles = (cell & 31) + this.held[kind] + drawn;
            const read = DEAL_TRANSITIONS[5 * (cell >> 5) + this.held[kind] + drawn];
            const state = DEAL_GAPS[kind] ? DEAL_TRANSITIONS[5 * read] : read;
            const to = (state << 5) | tiles;
            if (state !== 0 && tiles <= WIN_SIZE) next.set(to, (next.get(to) || 0) + ways * factor);
          });
        }
        last = next;
      }
      const wins = Array.from(last).filter(([cell]) => (cell & 31) === WIN_SIZE && DEAL_FORMS[cell >> 5] & this.forms);
      return wins.reduce((sum, [, ways]) => sum + ways, 0);
    }
    // end count
  }

  /**
   * Fills the slots that have these `parts` with the tiles that are `left`, in every way. The lowest tile must begin a
   * group, and the slots of one part are filled in order.
   * @param {ArrayLike<number>} parts
   * @param {number[]} entries By slot: its entry in PART_GROUPS, once it has one.
   * @param {number[]} left
   * @param {(groups: number[]) => void} visit
   */
  function fill(parts, entries, left, visit) {
    const kind = left.findIndex((copies) => copies > 0);
    if (kind < 0) visit(entries.map((entry) => PART_GROUPS[entry]));
    for (let slot = 0; kind >= 0 && slot < parts.length; slot++) {
      const first = parts[slot - 1] === parts[slot] ? entries[slot - 1] : PART_GROUP_STARTS[parts[slot]];
      if (entries[slot] !== undefined || first === undefined) continue;
      for (let entry = first; entry < PART_GROUP_STARTS[parts[slot] + 1]; entry++) {
        if (GROUP_TILES[GROUP_TILE_STARTS[PART_GROUPS[entry]]] !== kind) continue;
        const [rest, filled] = [left.slice(), entries.slice()];
        filled[slot] = entry;
        if (tilesOf(PART_GROUPS[entry]).every((tile) => rest[tile]-- > 0)) fill(parts, filled, rest, visit);
      }
    }
  }

  // ---- The questions ----

  /**
   * All the questions, for one room.
   * @param {RoomOptions} options
   */
  function room(options = {}) {
    const settings = readRoom(options);
    return {
      /** @type {(counts: Counts, wildcards?: number, melds?: Meld[]) => boolean} For some choice of its wildcards. */
      isWin: (counts, wildcards, melds) => Hand.read(settings, counts, wildcards, melds).wins(),

      /**
       * The forms in which the hand wins: bit i stands for FORM_NAMES[i].
       * @type {(counts: Counts, wildcards?: number, melds?: Meld[]) => number}
       */
      forms(counts, wildcards, melds) {
        const hand = Hand.read(settings, counts, wildcards, melds);
        return FORM_NAMES.reduce((won, _, form) => {
          hand.forms = settings.forms & (1 << form);
          return hand.wins() ? won | hand.forms : won;
        }, 0);
      },

      /**
       * The fewest tiles to add before the hand holds a win, less one: -1 is a win and 0 is ready.
       * @type {(counts: Counts, wildcards?: number, melds?: Meld[]) => number}
       */
      shanten(counts, wildcards, melds) {
        const hand = Hand.read(settings, counts, wildcards, melds);
        return hand.missing(hand.size) - hand.wildcards - 1;
      },

      /**
       * The kinds of which one more copy lowers the shanten.
       * @type {(counts: Counts, wildcards?: number, melds?: Meld[]) => number[]}
       */
      useful(counts, wildcards, melds) {
        const hand = Hand.read(settings, counts, wildcards, melds);
        return hand.useful(hand.size);
      },

      /**
       * At 3n + 1 tiles, the kinds that complete the hand. There are none if it is not ready.
       * @type {(counts: Counts, wildcards?: number, melds?: Meld[]) => number[]}
       */
      readyTiles(counts, wildcards, melds) {
        const hand = Hand.read(settings, counts, wildcards, melds);
        return hand.isFull() ? [] : hand.useful(hand.wildcards + 1);
      },

      /**
       * At 3n + 2 tiles, the kinds whose discard leaves a ready hand. A wild tile is never offered.
       * @type {(counts: Counts, wildcards?: number, melds?: Meld[]) => number[]}
       */
      readyDiscards(counts, wildcards, melds) {
        const hand = Hand.read(settings, counts, wildcards, melds);
        return hand.isFull() ? hand.kindsWithin(-1, hand.wildcards + 1) : [];
      },

      /**
       * At 3n + 2 tiles, the discard that leaves the lowest shanten and the most live useful tiles. `seen` has the
       * tiles that are out of play, but for the hand's own melds. It gives -1 if there is no tile to discard but a wild
       * one.
       * @type {(counts: Counts, wildcards?: number, melds?: Meld[], seen?: Counts) => number}
       */
      bestDiscard(counts, wildcards, melds, seen = NO_TILES) {
        const hand = Hand.read(settings, counts, wildcards, melds);
        const live = hand.live(seen);
        return hand.isFull() ? hand.bestDiscard(live) : -1;
      },

      /**
       * At most `limit` of the ways in which a win divides, 100 by default, and whether there are more.
       * @type {(counts: Counts, wildcards?: number, melds?: Meld[], limit?: number) => {splits: Split[], hasMore: boolean}}
       */
      splits(counts, wildcards, melds, limit = 100) {
        checkNumber(limit, Number.MAX_SAFE_INTEGER, "the limit");
        const hand = Hand.read(settings, counts, wildcards, melds);
        /** @type {Split[]} */
        const found = [];
        if (hand.wins()) hand.complete([], found, limit);
        return { splits: found.slice(0, limit), hasMore: found.length > limit };
      },
      // begin count

      /**
       * The ways to fill a hand that has the tiles `held` so that it wins, while the tiles `seen` are out of play. The
       * room must have no wild kind.
       * @type {(held?: Counts, seen?: Counts) => number}
       */
      winningDeals(held = NO_TILES, seen = NO_TILES) {
        if (settings.wild.length > 0) throw new RangeError("house: deals cannot be counted with wild kinds");
        const hand = new Hand(settings, held, NO_MELDS);
        if (hand.tiles > WIN_SIZE) throw new RangeError("house: no hand has this many tiles");
        const live = hand.live(seen);
        const voids = EACH_KIND.reduce((rest, kind) => (held[kind] ? rest & ~(1 << suitOf(kind)) : rest), hand.voids);
        // By inclusion and exclusion, since a hand may lack several suits: those that lack two are taken away.
        let wins = 0;
        for (let lacked = voids; lacked !== 0; lacked = (lacked - 1) & voids) {
          wins += ([0b0110, 0b1010, 0b1100].includes(lacked) ? -1 : 1) * hand.count(live, lacked);
        }
        return wins;
      },
      // end count
    };
  }

  // The plain questions ask the room that the rules describe.
  return { WIN_SIZE, FORM_NAMES, room, ...room() };
})();

// One by one, so that Node finds each name for an import.
if (typeof module === "object") {
  module.exports.WIN_SIZE = house.WIN_SIZE;
  module.exports.FORM_NAMES = house.FORM_NAMES;
  module.exports.room = house.room;
  module.exports.isWin = house.isWin;
  module.exports.forms = house.forms;
  module.exports.shanten = house.shanten;
  module.exports.useful = house.useful;
  module.exports.readyTiles = house.readyTiles;
  module.exports.readyDiscards = house.readyDiscards;
  module.exports.bestDiscard = house.bestDiscard;
  module.exports.splits = house.splits;
  // begin count
  module.exports.winningDeals = house.winningDeals;
  // end count
}
