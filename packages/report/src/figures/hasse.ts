import { Graph, layout } from "@dagrejs/dagre";
import type { Hasse } from "../figure.js";
import { line, measure, type Piece, place, text, widest } from "./svg.js";

const NODE_HEIGHT = 22;
const GAP = 20;
const MARGIN = 8;

/** Higher above lower, joined by the edges that are given. What no edge touches is listed beside. */
export function drawHasse({ nodes, edges }: Hasse): Piece {
  const joined = new Set(edges.flatMap(({ higher, lower }) => [higher, lower]));
  const loose = [...new Set(nodes)].filter((name) => !joined.has(name));
  const graph = drawGraph([...joined], edges);
  // In columns as tall as the graph.
  const perColumn = Math.max(4, Math.floor((graph.height - 2 * MARGIN) / NODE_HEIGHT));
  let { markup, width } = graph;
  for (let first = 0; first < loose.length; first += perColumn) {
    const column = loose.slice(first, first + perColumn);
    const names = column.map((name, at) =>
      text(name, 0, (at + 0.5) * NODE_HEIGHT, { anchor: "start" }),
    );
    markup += place(names.join(""), width + GAP, MARGIN);
    width += GAP + widest(column) + MARGIN;
  }
  const listed = Math.min(perColumn, loose.length) * NODE_HEIGHT + 2 * MARGIN;
  return { markup, width: Math.max(width, MARGIN), height: Math.max(graph.height, listed) };
}

function drawGraph(names: string[], edges: Hasse["edges"]): Piece {
  if (names.length === 0) return { markup: "", width: 0, height: 0 };
  // Dagre keys plain objects by name, so it is given numbers instead.
  const ids = new Map(names.map((name, at) => [name, `n${at}`]));
  const id = (name: string): string => ids.get(name) as string;
  // Laid out from the bottom up, each constraint stands as high as it can.
  const graph = new Graph().setGraph({
    rankdir: "BT",
    ranker: "longest-path",
    nodesep: GAP,
    ranksep: 40,
    marginx: MARGIN,
    marginy: MARGIN,
  });
  for (const name of names) graph.setNode(id(name), { width: measure(name), height: NODE_HEIGHT });
  for (const { higher, lower } of edges) graph.setEdge(id(lower), id(higher), {});
  layout(graph);

  const lines = edges.map(({ higher, lower }) => {
    const [from, to] = [graph.node(id(lower)), graph.node(id(higher))];
    const route: { x: number; y: number }[] = graph.edge(id(lower), id(higher)).points;
    // An edge that skips a level bends around the constraints there; others are straight.
    const bends = route.length > 3 ? route.slice(1, -1) : [];
    return line(
      [
        [from.x, from.y - NODE_HEIGHT / 2],
        ...bends.map(({ x, y }): [number, number] => [x, y]),
        [to.x, to.y + NODE_HEIGHT / 2],
      ],
      { stroke: "currentColor", "stroke-linejoin": "round" },
    );
  });
  const labels = names.map((name) => text(name, graph.node(id(name)).x, graph.node(id(name)).y));
  const { width, height } = graph.graph();
  return { markup: [...lines, ...labels].join(""), width, height };
}
