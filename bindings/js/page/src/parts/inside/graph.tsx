/** The states around one: where the hand came from, and where it could go in the next two steps. */

import { Graph as Dagre, layout } from "@dagrejs/dagre";
import type { Table } from "hupai";

import { useText } from "../../text";

const RADIUS = 19;

interface Point {
  x: number;
  y: number;
}

interface Props {
  table: Table;
  path: number[];
  step: number;
  current: number;
}

function laidOut({ table, path, step }: Props) {
  const graph = new Dagre().setGraph({
    rankdir: "LR",
    nodesep: 20,
    ranksep: 64,
    edgesep: 12,
    marginx: 24,
    marginy: 14,
  });
  const near = path.slice(Math.max(step - 1, 0), step + 3);
  const link = (from: number, to: number) => {
    const copies =
      table.states[from]?.next.flatMap((next, read) => (next === to ? [read] : [])).join(",") ?? "";
    for (const state of [from, to]) graph.setNode(`${state}`, { width: 2 * RADIUS, height: 2 * RADIUS });
    const isTaken = near.some((state, at) => state === from && near[at + 1] === to);
    graph.setEdge(`${from}`, `${to}`, {
      copies,
      isTaken,
      width: 7 * copies.length,
      height: 14,
      labelpos: "c",
    });
  };
  const [before, here, after] = [path[step - 1], path[step] ?? table.start, path[step + 1]];
  if (before !== undefined) link(before, here);
  for (const to of table.states[here]?.next ?? []) link(here, to);
  if (after !== undefined && after !== table.dead)
    for (const to of table.states[after]?.next ?? []) link(after, to);
  layout(graph);
  return {
    size: graph.graph() as { width: number; height: number },
    nodes: graph.nodes().map((name) => ({ state: Number(name), ...(graph.node(name) as Point) })),
    edges: graph.edges().map((edge) => ({
      isLoop: edge.v === edge.w,
      from: graph.node(edge.v) as Point,
      ...(graph.edge(edge) as Point & { points: Point[]; copies: string; isTaken: boolean }),
    })),
  };
}

/** A smooth line from the first point to the last, drawn towards those between. */
function curve(points: Point[]): string {
  const at = ({ x, y }: Point) => `${x} ${y}`;
  const stretches = points.map((point, index) => {
    const next = points[index + 1];
    if (index === 0) return `M${at(point)}`;
    if (!next) return `L${at(point)}`;
    return `Q${at(point)} ${at({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })}`;
  });
  return stretches.join("");
}

function loop({ x, y }: Point): string {
  return `M${x - 10} ${y + RADIUS - 3}c-14 30 34 30 20 1`;
}

export function Graph(props: Props) {
  const { size, nodes, edges } = laidOut(props);
  const { table, current } = props;
  return (
    <svg
      class="graph"
      viewBox={`0 0 ${size.width} ${size.height + 14}`}
      // Any smaller, and its text would be under 11 px.
      style={{ minWidth: `${0.86 * size.width}px`, maxWidth: `${1.25 * size.width}px` }}
      role="img"
      aria-label={useText().around}
    >
      <marker
        id="arrow"
        viewBox="0 0 10 10"
        refX="9"
        refY="5"
        markerWidth="9"
        markerHeight="9"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0L10 5L0 10z" />
      </marker>
      {edges.map(({ isLoop, from, points, isTaken }) => (
        <path
          class={isTaken ? "edge taken" : "edge"}
          d={isLoop ? loop(from) : curve(points)}
          marker-end="url(#arrow)"
        />
      ))}
      {edges.map(({ isLoop, from, x, y, copies }) => (
        <text class="copies" x={isLoop ? from.x : x} y={isLoop ? from.y + RADIUS + 20 : y}>
          {copies}
        </text>
      ))}
      {nodes.map(({ state, x, y }) => (
        <g class={state === current ? "node current" : "node"} transform={`translate(${x} ${y})`}>
          <circle r={RADIUS} stroke-dasharray={state === table.dead ? "4 3" : undefined} />
          {table.states[state]?.accepts && <circle r={RADIUS - 4} />}
          <text>{state === table.dead ? "✗" : state}</text>
        </g>
      ))}
    </svg>
  );
}
