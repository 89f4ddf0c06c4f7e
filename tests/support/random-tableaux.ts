import { createRandom, type Dataset, datasetBuilder } from "@harmonia/core";
import { randomIndex, uniform } from "@harmonia/core/authoring";

export interface Shape {
  constraints: number;
  tableaux: number;
  candidates: number;
  /** The share of forms that are attested, besides one in most tableaux. */
  attested?: number;
  hidden?: boolean;
  /** Multiply every count, and the violations of every other constraint. */
  tokens?: number;
  scale?: number;
}

/** Small tableaux, up to the given sizes, with repeated words, unobserved inputs and lone candidates. */
export function randomTableaux(seed: number, shape: Shape): Dataset {
  const { constraints, attested = 0.4, hidden, tokens = 1, scale = 1 } = shape;
  const random = createRandom(seed);
  const upTo = (most: number): number => 1 + randomIndex(random, most);
  const builder = datasetBuilder(Array.from({ length: constraints }, (_, at) => `C${at}`));
  for (let tableau = 0, tableaux = upTo(shape.tableaux); tableau < tableaux; tableau++) {
    builder.tableau(`w${upTo(tableaux)}`);
    const surfaces = new Set<string>();
    for (let row = 0, rows = upTo(shape.candidates) + +(tableau === 0); row < rows; row++) {
      const surface = `s${hidden && row > 1 ? randomIndex(random, row + 1) : row}`;
      surfaces.add(surface);
      builder.candidate({ surface, parse: `p${row}` });
      for (let column = 0; column < constraints; column++) {
        if (uniform(random) < 0.4) builder.violation(column, upTo(2) * (column % 2 ? 1 : scale));
      }
    }
    for (const surface of surfaces) {
      const first = surface === "s0" && tableau % 7 !== 6;
      if (first || uniform(random) < attested) builder.observe(surface, upTo(30) * tokens);
    }
  }
  return builder.finish();
}

/** From lines of input, candidate, count and violations, with spaces between. */
export function typedTableaux(constraints: string, text: string): Dataset {
  const builder = datasetBuilder(constraints.split(" "));
  let word = "";
  for (const line of text.trim().split("\n")) {
    const [input, candidate, count, ...marks] = line.trim().split(/ +/);
    if (input !== word) builder.tableau(input);
    word = input;
    const [surface] = candidate.split("/");
    builder.candidate({ surface, parse: candidate });
    for (const [column, mark] of marks.entries()) builder.violation(column, Number(mark));
    builder.observe(surface, Number(count));
  }
  return builder.finish();
}
