// Where the items and flows of a graph lie, from raw goods on the left to finished ones on the right.

import { Graph, layout } from "@dagrejs/dagre";

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  width: number;
  height: number;
  /** The middle of each item. */
  nodes: Map<string, Point>;
  /** In the order given: an SVG path, and the places for a label near its start and near its end. */
  edges: { path: string; start: Point; end: Point }[];
}

export const NODE = { width: 136, height: 48 } as const;
const COLUMN_GAP = 86;

export function layOut(ids: string[], pairs: [string, string][]): Layout {
  const graph = new Graph();
  graph.setGraph({ rankdir: "LR", nodesep: 13, edgesep: 5, ranksep: COLUMN_GAP, marginx: 16, marginy: 16 });
  for (const id of ids) graph.setNode(id, { ...NODE });
  for (const [source, target] of pairs) graph.setEdge(source, target, {});
  layout(graph);
  const nodes = new Map(ids.map((id): [string, Point] => [id, graph.node(id)]));
  const edges = pairs.map(([source, target]) => {
    const [from, to]: [Point, Point] = [graph.node(source), graph.node(target)];
    const way = Math.sign(to.x - from.x);
    const first = { x: from.x + (way * NODE.width) / 2, y: from.y };
    const last = { x: to.x - (way * NODE.width) / 2, y: to.y };
    // Dagre bends a flow in each gap and in each column that it crosses. Run level through the columns.
    const bends: Point[] = graph.edge(source, target).points.slice(1, -1);
    const lanes = bends.filter((_, index) => index % 2 === 1);
    let path = `M${first.x} ${first.y}`;
    let at = first;
    for (const lane of lanes) {
      const [entry, exit] = [lane.x - (way * NODE.width) / 2, lane.x + (way * NODE.width) / 2];
      path += `${curve(at, { x: entry, y: lane.y })}H${exit}`;
      at = { x: exit, y: lane.y };
    }
    const reach = way * (COLUMN_GAP / 2 - 4);
    return {
      path: path + curve(at, last),
      start: { x: first.x + reach, y: first.y },
      end: { x: last.x - reach, y: last.y },
    };
  });
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, nodes, edges };
}

function curve(from: Point, to: Point): string {
  const middle = (from.x + to.x) / 2;
  return `C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
}

/**
 * The closest item that lies in that direction, if any does. Those in line count as closer: going up or
 * down, each pixel aside counts as `straying` ahead.
 */
export function nextTowards(
  nodes: Map<string, Point>,
  id: string,
  way: Point,
  straying = 100,
): string | undefined {
  const from = nodes.get(id) ?? { x: 0, y: 0 };
  let best: string | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const [other, { x, y }] of nodes) {
    const ahead = (x - from.x) * way.x + (y - from.y) * way.y;
    const aside = Math.abs((x - from.x) * way.y + (y - from.y) * way.x);
    const distance = ahead + aside * (way.y ? straying : 0.3);
    if (ahead > 0 && distance < least) [best, least] = [other, distance];
  }
  return best;
}
