/** The faces of the tiles, drawn once as images of 60 by 80. */

import { type JSX, render } from "preact";

import { HONOURS, MYRIAD, NUMERALS } from "./strokes";

const INKS = { b: "#1b3a6b", g: "#14753f", r: "#c2272d" };
type Ink = keyof typeof INKS;
type Pip = [x: number, y: number, ink: Ink, turn?: number];

const grid = (xs: number[], ys: number[], inks: string): Pip[] =>
  ys.flatMap((y, row) =>
    xs.map((x, column): Pip => [x, y, inks.charAt((row * xs.length + column) % inks.length) as Ink]),
  );

/** By rank: the radius, and where each dot is. */
const DOTS: [number, Pip[]][] = [
  [21, [[30, 45, "g"]]],
  [12.5, grid([30], [29, 59], "gb")],
  [
    9.5,
    [
      [15, 27, "b"],
      [30, 45, "r"],
      [45, 63, "g"],
    ],
  ],
  [10, grid([18, 42], [31, 59], "bggb")],
  [8.8, [...grid([15, 45], [27, 63], "bggb"), [30, 45, "r"]]],
  [8.2, grid([20, 40], [25, 48, 66], "ggrrrr")],
  [7, [[13, 22, "g"], [29, 28, "g"], [45, 34, "g"], ...grid([20, 40], [52, 68], "r")]],
  [7, grid([20, 40], [22, 37.3, 52.6, 68], "b")],
  [7.4, grid([13, 30, 47], [27, 46, 65], "bbbrrrggg")],
];

/** By rank from 2: the length, and where each stick is. */
const STICKS: [number, Pip[]][] = [
  [26, grid([30], [29, 59], "g")],
  [26, [[30, 29, "g"], ...grid([18, 42], [59], "g")]],
  [25, grid([18, 42], [31, 60], "g")],
  [25, [...grid([13, 47], [31, 60], "g"), [30, 45, "r"]]],
  [25, grid([14, 30, 46], [31, 60], "g")],
  [17, [[30, 24, "r"], ...grid([14, 30, 46], [45, 65], "g")]],
  [
    24,
    [
      ...grid([10, 50], [31, 61], "g"),
      [23, 32, "g", 32],
      [37, 32, "g", -32],
      [23, 60, "g", -32],
      [37, 60, "g", 32],
    ],
  ],
  [16.5, grid([14, 30, 46], [27, 46.5, 66], "grg")],
];

function Stroke({
  d,
  ink,
  box: [x, y, width, height],
  weight,
}: {
  d?: string;
  ink: string;
  box: [number, number, number, number];
  weight: number;
}) {
  const transform = `translate(${x} ${y}) scale(${width / 100} ${height / 100})`;
  return (
    <path
      d={d}
      transform={transform}
      fill="none"
      stroke={ink}
      stroke-width={weight}
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  );
}

function characters(rank: number, isRed: boolean): JSX.Element {
  return (
    <>
      <Stroke d={NUMERALS[rank - 1]} ink={isRed ? INKS.r : INKS.b} box={[13, 13, 32, 25]} weight={12} />
      <Stroke d={MYRIAD} ink={INKS.r} box={[12, 42, 36, 33]} weight={8} />
    </>
  );
}

function dots(rank: number, isRed: boolean): JSX.Element[] {
  const [radius, pips] = DOTS[rank - 1] ?? [0, []];
  return pips.map(([x, y, ink]) => (
    <g transform={`translate(${x} ${y}) scale(${radius})`} fill={INKS[isRed ? "r" : ink]}>
      <circle r="1" />
      <circle r="0.56" fill="none" stroke="#fffdf5" stroke-width="0.2" />
      {rank === 1 && (
        <circle r="0.83" fill="none" stroke="#fffdf5" stroke-width="0.12" stroke-dasharray="0.12 0.206" />
      )}
      {rank === 1 && <circle r="0.34" fill={INKS.r} />}
    </g>
  ));
}

const BIRD = (
  <g stroke-linecap="round" stroke-linejoin="round">
    <path
      d="M36 50Q52 44 53 26M36 52Q46 38 43 24M38 54Q52 54 55 40"
      fill="none"
      stroke={INKS.b}
      stroke-width="3.6"
    />
    <path d="M15 30Q15 20 23 20Q31 20 30 32Q30 38 38 44Q44 52 36 59Q24 64 17 54Q12 46 17 38Z" fill={INKS.g} />
    <path d="M15 26L6 29L15 32ZM21 20Q20 13 27 13Q25 17 27 21Z" fill={INKS.r} />
    <path d="M23 43Q26 54 36 52" fill="none" stroke="#fffdf5" stroke-width="1.8" />
    <circle cx="21" cy="27" r="1.8" fill="#fffdf5" />
    <path d="M24 61V71H18M32 61V71H27" fill="none" stroke={INKS.r} stroke-width="2.2" />
  </g>
);

function bamboo(rank: number, isRed: boolean): JSX.Element[] {
  const [length, pips] = STICKS[rank - 2] ?? [0, []];
  const end = length / 2 - 1.5;
  return pips.map(([x, y, ink, turn = 0]) => (
    <g
      transform={`translate(${x} ${y}) rotate(${turn})`}
      stroke={INKS[isRed ? "r" : ink]}
      stroke-linecap="round"
    >
      <path d={`M0 ${-end}V${end}`} stroke-width="6" stroke-linecap="butt" />
      <path d={`M-3 ${-end}h6M-3 0h6M-3 ${end}h6`} stroke-width="3" />
      <path d={`M0 ${2 - end}V-2M0 2V${end - 2}`} stroke="#fffdf5" stroke-width="1.1" />
    </g>
  ));
}

function honour(rank: number): JSX.Element {
  if (rank === 5)
    return (
      <path
        d="M13 21H47V70H13ZM19 27H41V64H19Z"
        fill="none"
        stroke={INKS.b}
        stroke-width="2.6"
        stroke-linejoin="round"
      />
    );
  return (
    <Stroke
      d={HONOURS[rank - 1]}
      ink={rank < 5 ? "#1c2330" : rank === 6 ? INKS.g : INKS.r}
      box={[8, 21, 44, 50]}
      weight={rank === 7 ? 11 : 8.5}
    />
  );
}

/** A face, and the address of its image. */
function drawn(face: string, index: string, drawing: JSX.Element | JSX.Element[]): [string, string] {
  const image = document.createDocumentFragment();
  render(
    <svg viewBox="0 0 60 80">
      {drawing}
      <text
        x="56.5"
        y="14.5"
        text-anchor="end"
        font-size="14"
        font-weight="700"
        font-family="system-ui, sans-serif"
        fill="#4a4f57"
      >
        {index}
      </text>
      {face.startsWith("0") && <circle cx="9" cy="9" r="3.6" fill={INKS.r} />}
    </svg>,
    image,
  );
  const source = encodeURIComponent(new XMLSerializer().serializeToString(image));
  return [face, `data:image/svg+xml,${source}`];
}

const SUITS = {
  m: characters,
  p: dots,
  s: (rank: number, isRed: boolean) => (rank === 1 ? BIRD : bamboo(rank, isRed)),
};

const STAR = <path d="M30 17L36.5 34L54 35L40 46L45 64L30 54L15 64L20 46L6 35L23.5 34Z" fill="#b7791f" />;

/** A red five has the digit 0, and a dot in its corner. */
export const FACE_IMAGES = new Map([
  ...Object.entries(SUITS).flatMap(([suit, draw]) =>
    Array.from({ length: 10 }, (_, digit) =>
      drawn(`${digit}${suit}`, `${digit || 5}`, draw(digit || 5, digit === 0)),
    ),
  ),
  ...["E", "S", "W", "N", "Wh", "G", "R"].map((index, at) => drawn(`${at + 1}z`, index, honour(at + 1))),
  drawn("wildcard", "", STAR),
]);

/** An answer may show 200 tiles. With its face as a background each is one element, which is quick to make. */
export function faceStyles(): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  for (const [face, image] of FACE_IMAGES)
    sheet.insertRule(`[data-face="${face}"] { background-image: url("${image}") }`);
  return sheet;
}
