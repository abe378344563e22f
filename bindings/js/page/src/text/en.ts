import type { Refusal } from "../engine/outcome";

/** The phrases of a state's description. English needs none. */
interface StateWords {
  dead: string;
  wholeMelds: string;
  noneYet: (noun: string) => string;
  taken: (noun: string) => string;
  someTaken: (taken: string, count: string, noun: string) => string;
  runs: (runs: number, tiles: number) => string;
  needs: (tiles: string) => string;
  skips: (ranks: string) => string;
  next: (tile: string) => string;
  after: (tile: string) => string;
}

/** The causes of errors, by their codes. The crate's own messages serve for English. */
export interface Causes {
  line: (line: number) => string;
  column: (column: number) => string;
  byCode: Record<string, string>;
}

const names = (names: Record<string, string>) => names;
const plural = (count: number, noun: string, many = `${noun}s`) => `${count} ${count === 1 ? noun : many}`;

export const en = {
  tag: "en",
  ownName: "English",
  colon: ": ",
  semicolon: "; ",
  tagline: "Exact answers about mahjong hands",
  language: "Language",
  darkTheme: "Dark theme",
  partsLabel: "Parts",
  parts: { hand: "Hand", danger: "Danger", inside: "Inside" },
  footer:
    "Everything is worked out in your browser. The address holds the whole position, so a link shares it.",
  loading: "Loading…",
  working: "Working…",
  badLink: "Some of this link could not be used, and was left out:",

  suits: ["characters", "dots", "bamboo"],
  honours: ["east", "south", "west", "north", "white dragon", "green dragon", "red dragon"],
  suited: (rank: number, suit: string) => `${rank} of ${suit}`,
  red: (name: string) => `red ${name}`,
  wildcard: "wildcard",

  rules: "Rules",
  games: "Games",
  targets: "Targets: one sort of hand",
  ownFile: "Your own rule file",
  ruleFile: "Rule file",
  sourceFile: "Server file",
  sourceFileIs:
    "These rules as one source file with no dependency, for a game server. It checks wins, and finds waits and discards.",
  sourceLanguage: "Programming language",
  download: "Download",
  switches: "Switches",
  exampleFiles: names({
    beginner: "Beginner: one suit",
    changsha: "Changsha",
    "eight-pairs": "Taiwan with eight pairs",
    filipino: "Filipino",
    hongzhong: "Hongzhong: wild red dragons",
    "honour-runs": "Nanchang: runs of honours",
    kawuxing: "Kawuxing",
    mcr: "Competition (MCR), as a file",
    "pair-258": "A pair of 2, 5 or 8",
    "sichuan-hongzhong": "Sichuan with wild red dragons",
    "all-simples": "All simples",
    "dragon-triplet": "A triplet of dragons",
    flush: "Flush",
    outside: "Outside hand",
    "three-colour-run": "Three-colour run",
  }),
  ruleSets: names({
    basic: "Basic",
    riichi: "Riichi",
    sanma: "Sanma",
    hongkong: "Hong Kong",
    mcr: "Competition (MCR)",
    sichuan: "Sichuan",
    taiwan: "Taiwan",
  }),
  forms: names({
    standard: "standard",
    "seven-pairs": "seven pairs",
    "seven-distinct-pairs": "seven distinct pairs",
    "thirteen-orphans": "thirteen orphans",
    "knitted-straight": "knitted straight",
    "honours-and-knitted": "honours and knitted",
    "all-simples": "all simples",
    "dragon-triplet": "a triplet of dragons",
    flush: "flush",
    outside: "outside hand",
    "three-colour-run": "three-colour run",
    "all-258": "all 2s, 5s and 8s",
    "all-called": "all called",
    "all-triplets": "all triplets",
    "eight-pairs": "eight pairs",
    "one-suit": "one suit",
    "seven-pairs-and-a-meld": "seven pairs and a meld",
    unrelated: "unrelated tiles",
  }),
  voidSuit: "Void suit",
  wildKind: "Wild kind",
  secondWildKind: "Second wild kind",
  fifthCopy: "Allow a fifth copy",
  none: "none",

  refusals: {
    Notation: "These tiles cannot be read.",
    NotInPlay: "A tile is not in play under these rules.",
    TooManyCopies: "A set has only four copies of a tile.",
    HandSize: "No hand has this many tiles. Add one, or take one away.",
    IllegalMove: "These rules do not allow that.",
    OutOfRange: "That is past a limit.",
    NoHand: "No hand fits.",
    Rules: "These rules cannot answer that.",
    RuleFile: "The rule file was refused.",
    Stopped: "The work was stopped.",
    OutOfMemory: "The browser ran out of memory. The next change tries again.",
    Argument: "A value is of the wrong kind.",
    Broken: "The work failed. The next change tries again.",
  } satisfies Record<Refusal["kind"], string>,
  notAMeld: "Those tiles make no meld under these rules.",

  zones: {
    hand: "Your hand",
    seen: "Seen tiles",
    discarded: "Your discards",
    offer: "On offer",
    safe: "Safe tiles",
    called: "Their melds",
    theirs: "Their discards",
    passed: "Wins that you let pass",
  },
  asText: (zone: string) => `${zone}, as text`,
  remove: (tiles: string) => `Remove ${tiles}`,
  tapAdds: "A tap adds to",
  modes: {
    hand: "Hand",
    meld: "Meld",
    quad: "Quad",
    concealed: "Closed quad",
    theirs: "Their discards",
    seen: "Seen",
    discarded: "My discards",
    offer: "On offer",
    safe: "Safe",
  },
  tapThree: "Tap the three tiles of the meld.",
  redFives: "Red 5",
  undo: "Undo",
  clear: "Clear",
  deal: "Deal",
  dealAt: "Shanten to deal",
  dealAWin: "Deal a win",
  emptyHand: "Tap tiles below, type a hand, or deal one.",
  noAnswer: "There is no answer until that is mended.",

  answer: "Answer",
  distance: (shanten: number) => (shanten < 0 ? "A win" : shanten === 0 ? "Ready" : `${shanten} shanten`),
  shantenMeans: (shanten: number) => `${plural(shanten, "useful draw")} from ready`,
  assumed: (melds: number) =>
    `The hand is short, so ${plural(melds, "meld")} ${melds === 1 ? "is" : "are"} taken as called.`,
  splits: "How it splits",
  moreSplits: "There are more splits than these.",
  wildcardsAre: "Wild tiles stand for",
  discards: "What to discard",
  tapToDiscard: "Tap a tile on the left to play it. The number under a useful tile is its live copies.",
  discard: (tile: string) => `Discard ${tile}`,
  useful: "Useful tiles",
  tapToDraw: "Tap one to draw it. The number under a tile is its live copies.",
  noDrawsLeft: "No draws are left.",
  draw: (tile: string) => `Draw ${tile}`,
  live: (copies: number) => `${copies} live`,
  furiten: "furiten",
  furitenMeans:
    "Furiten: the hand waits on one of its own discards, or has just let a win pass, so it can win only by self-draw.",
  furitenBars: "It completes the hand, but a hand in furiten cannot win on a discard.",
  dead: "dead",
  deadMeans: "Dead: no copy of a useful tile is left.",
  best: "best",
  mostLive: "most live",
  quads: "Quads",
  declare: (tiles: string) => `Declare the quad ${tiles}`,
  drawByChance: "Draw by chance",
  seeCalls: "See what can be called",
  pickTheirs: "Tap the tile that another player discards.",
  calls: "Calls on",
  call: (tiles: string) => `Call ${tiles}`,
  thenDiscard: "then discard",
  winOnIt: "Win on it",
  pass: "Pass",
  noCalls: "It cannot be called.",
  afterCall: "You have just called, so you must discard.",
  barred: "These would be swap calls:",
  notAfterCall: "Treat as a draw",
  improvements: "Improving tiles",
  improvementsMean: "Draws that keep the shanten, and leave more live useful tiles.",
  afterDiscarding: "After discarding",
  noImprovements: "There are none.",
  chance: "Chance to win",
  chanceReady: "to be ready",
  draws: "Draws left",
  planning: "Working out the chances",
  planModel: (draws: number) =>
    `The chances are for one player who draws ${plural(draws, "tile")} alone, discards well, and wins by self-draw.`,
  planIsLow: "This hand is far, so they are low estimates.",
  planIsRough: "This hand is too far for the whole model, so they are rough and low.",

  dangerTitle: "What is a hidden ready hand waiting on?",
  dangerHint:
    "Tap in their discards as they lie: each is both seen and safe. Figures are per cent, and the tiles that you hold are underlined.",
  ownTiles: "Your tiles, the safest first",
  theirVoidSuit: "Their void suit",
  waitChance: (tile: string, chance: string) => `${tile}: ${chance}`,
  safe: "safe",
  weight: "Weight of good waits",
  dangerModel: (deals: string, weight: number) =>
    `Each of the ${deals} ready deals counts once${weight === 1 ? "" : `, or ${weight} times if it waits on two kinds or more`}. The order of discards is not read.`,
  noReadyHand: "No hand that fits is ready.",

  lessonIntro:
    "There are billions of billions of deals. Two small ideas count every one that wins, exactly. Here they are, at work on your own hand.",
  walkTitle: "1. A machine that reads a hand",
  walkIntro: (states: number) =>
    `Read the hand one kind at a time: how many copies are there? All that matters about the tiles so far fits in one of ${states} states, and a table gives the next.`,
  step: "Step",
  back: "Back",
  forward: "Next",
  toEnd: "To the end",
  state: (state: number) => `State ${state}`,
  remembers: "It remembers",
  reads: (copies: number, tile: string) => `Next it reads ${tile}: ${plural(copies, "copy", "copies")}.`,
  readsGap: "Next it reads a gap, which no run may cross.",
  gap: "gap",
  itsRow: "Its row of the table",
  copies: "Copies",
  nextState: "Next state",
  around:
    "The states around it. Each arrow bears the copies that it reads, and your hand takes the thick ones.",
  dies: (place: string, copies: number) =>
    `The hand dies at ${place}, of which it has ${plural(copies, "copy", "copies")}.`,
  diesAtGap: (place: string) =>
    `The hand dies at the gap after ${place}: a group is unfinished, and none can cross a gap.`,
  wouldGoOn: (copies: string) => `The machine would have gone on with ${copies}.`,
  accepted: (forms: string) => `The tape has ended in a state that accepts: ${forms}.`,
  notAccepted: "The tape has ended before a win is complete.",
  meldsFirst: (state: number) =>
    `The melds come first. They choose the start, state ${state}, and the machine reads only the concealed tiles.`,
  wildTilesBecome:
    "The wild tiles come first. A search finds tiles for them that the machine accepts, and it reads these in their place:",
  wildTilesFail: "No choice of tiles for the wild ones makes a win. The machine reads the other tiles alone.",
  diesAtStart: "The melds leave no win, so the machine starts dead.",
  fifthCopyElsewhere:
    "This table reads at most four copies. A second table reads the fifth, and goes on to accept.",
  isNoHand: "These tiles are no hand.",
  sizeFails: (tiles: number) =>
    `The size is checked too: a win has 3n + 2 concealed tiles, and this hand has ${tiles}.`,
  voidFails: "The machine checks only shapes. A win must also lack the void suit, and this hand does not.",
  handWins: "So the hand wins.",
  handDoesNotWin: "So the hand does not win.",
  looseHonours: (tiles: number) => `${plural(tiles, "honour")} left over, in no group`,
  causes: undefined as Causes | undefined,
  asIf: "as if ",
  nouns: names({}),
  states: undefined as StateWords | undefined,

  countTitle: "2. Every hand at once",
  countIntro:
    "Hands that have read as many tiles and reached one state have the same future. So keep one number for them all, and push those numbers through the same table.",
  notCounted: "Your hand is not marked. These deals have no melds, and they all keep to any void suit.",
  layer: "Layer",
  overview: (size: number) =>
    `Across are the kinds, and up the tiles read so far, from 0 to ${size}. A larger dot holds more deals. The line is your hand.`,
  afterKind: "After",
  cells: (cells: number, deals: string) => `${plural(cells, "cell")} hold ${deals} deals.`,
  grid: "Deals by state and by tiles read",
  stateByTiles: "State \\ tiles",
  cell: (state: number, tiles: number, deals: string) =>
    `State ${state}, ${plural(tiles, "tile")}: ${deals} deals`,
  yours: "your hand",
  wins: "wins",
  flowsTitle: "What flowed in",
  fromState: (state: number, copies: number) => `From state ${state}, by ${plural(copies, "copy", "copies")}`,
  beforeTimesWays: "Deals before × ways",
  deals: "Deals",
  sum: "Sum",
  waysMean: "Ways are the choices of so many copies out of the four.",
  total: "The last cells that accept a whole hand add up to every winning deal:",
  totalWithoutWild:
    "This total takes wild tiles as plain ones. It leaves out the deals that win only because a tile is wild.",
};
