import { Graph, layout } from "@dagrejs/dagre";
import type { Hasse } from "../figure.js";
import { line, measure, type Piece, text } from "./svg.js";

const NODE_HEIGHT = 22;

/** Higher constraints above lower, joined by the edges that are given and no others. */
export function drawHasse({ nodes, edges }: Hasse): Piece {
  // Dagre keys plain objects by name, so it is given numbers instead.
  const names = new Set([...nodes, ...edges.flatMap(({ higher, lower }) => [higher, lower])]);
  const ids = new Map([...names].map((name, at) => [name, `n${at}`]));
  const id = (name: string): string => ids.get(name) as string;
  // Laid out from the bottom up, each constraint stands as high as it can.
  const graph = new Graph().setGraph({
    rankdir: "BT",
    ranker: "longest-path",
    nodesep: 20,
    ranksep: 40,
    marginx: 8,
    marginy: 8,
  });
  for (const name of names) graph.setNode(id(name), { width: measure(name), height: NODE_HEIGHT });
  for (const { higher, lower } of edges) graph.setEdge(id(lower), id(higher), {});
  layout(graph);

  const lines = edges.map(({ higher, lower }) => {
    const [from, to] = [graph.node(id(higher)), graph.node(id(lower))];
    const route: { x: number; y: number }[] = graph.edge(id(lower), id(higher)).points;
    // An edge that skips a level bends around the constraints there; others are straight.
    const bends = route.length > 3 ? route.slice(1, -1).reverse() : [];
    const points = [
      { x: from.x, y: from.y + NODE_HEIGHT / 2 },
      ...bends,
      { x: to.x, y: to.y - NODE_HEIGHT / 2 },
    ];
    return line(
      points.map(({ x, y }) => [x, y]),
      { stroke: "currentColor", "stroke-linejoin": "round" },
    );
  });
  const labels = [...names].map((name) =>
    text(name, graph.node(id(name)).x, graph.node(id(name)).y),
  );
  const { width, height } = names.size > 0 ? graph.graph() : { width: 16, height: 16 };
  return { markup: [...lines, ...labels].join(""), width, height };
}
