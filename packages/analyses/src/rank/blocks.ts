import { listNames } from "@harmonia/core/authoring";
import type {
  CategoricalAnalysis,
  Findings,
  HgWeights,
  NamedPair,
  Ranking,
} from "@harmonia/learner-ranking";
import type { Block, Paragraph, Table } from "@harmonia/report";
import { weightsTable } from "@harmonia/report";

export function categoricalBlocks({ ranking, weighting }: CategoricalAnalysis): Block[] {
  return [
    ...(ranking ? rankingBlocks(ranking) : []),
    ...(weighting ? weightingBlocks(weighting) : []),
  ];
}

function rankingBlocks(ranking: Ranking): Block[] {
  const { grammar, hasse, unnecessary } = ranking;
  if (!grammar?.strata) return failureBlocks("No OT ranking gives", ranking);
  const blocks: Block[] = [
    paragraph(`This OT ranking gives ${goal(ranking)}${exceptions(ranking)}.`),
    {
      kind: "table",
      name: "strata",
      columns: [{ header: "Stratum", format: 0 }, { header: "Constraints" }],
      rows: grammar.strata.map((stratum, index) => [index + 1, stratum.join(", ")]),
    },
  ];
  if (ranking.arguments?.length === 0) blocks.push(paragraph("Any other ranking does as well."));
  if (ranking.arguments?.length) {
    blocks.push({
      kind: "table",
      caption: "Ranking arguments: a ranking works if and only if it meets all of these",
      columns: [{ header: "Argument" }, { header: "Shown by" }],
      rows: ranking.arguments.map(({ higher, lower, pairs }) => [
        `${higher.join(" or ")} >> ${lower.join(", ")}`,
        pairs.map(describe).join("; "),
      ]),
      preview: 40,
    });
  }
  if (hasse.length > 0) {
    const partial = ranking.arguments?.some(({ higher }) => higher.length > 1) ?? true;
    blocks.push({
      kind: "figure",
      name: "hasse",
      caption: `The dominations that hold in every ranking that works.${partial ? ' Arguments with an "or" ask for more than a diagram can show.' : ""}`,
      figure: { type: "hasse", nodes: grammar.strata.flat(), edges: hasse },
    });
  }
  if (unnecessary.length > 0) {
    blocks.push(
      paragraph(`The analysis could do without any one of: ${listNames(unnecessary, 20)}.`),
    );
  }
  return [...blocks, ...parseTables(ranking)];
}

function weightingBlocks(weighting: HgWeights): Block[] {
  const { grammar, gangs } = weighting;
  if (!grammar) return failureBlocks("No HG weights give", weighting);
  const items = gangs.map(({ constraints, against, pair }) => {
    const gang =
      constraints.length > 1
        ? `${constraints.join(" + ")} gang up`
        : `Several violations of ${constraints[0]} gang up`;
    return `${gang} on ${against.join(", ")} in ${describe(pair)}.`;
  });
  return [
    paragraph(`These HG weights give ${goal(weighting)}${exceptions(weighting)}.`),
    weightsTable(grammar),
    paragraph(
      gangs.length > 0
        ? "Unlike a ranking, they let violations add up:"
        : "No constraints need to gang up: an OT ranking gives the same winners.",
    ),
    { kind: "notes", items },
    ...parseTables(weighting),
  ];
}

function failureBlocks(opening: string, search: Findings): Block[] {
  const { inputs = [], pairs = [], smallest = false, irreducible = false } = search.conflict ?? {};
  const verdict = `${opening} ${goal(search)}.`;
  if (pairs.length === 0) {
    return [
      paragraph(`${verdict} No choice of parses works for ${listNames(inputs, 20)} together.`),
    ];
  }
  const reason =
    pairs.length === 1
      ? "This winner is harmonically bounded: no constraint prefers it to the loser."
      : smallest
        ? `These ${pairs.length} pairs conflict, and no fewer do.`
        : `These ${pairs.length} pairs conflict${irreducible ? ", and none can be spared" : ""}. A smaller conflict may exist.`;
  const table: Table = {
    kind: "table",
    columns: ["Winner ~ loser", "Prefer the winner", "Prefer the loser"].map((header) => ({
      header,
    })),
    rows: pairs.map((pair) => [
      describe(pair),
      pair.prefersWinner.join(", "),
      pair.prefersLoser.join(", "),
    ]),
    preview: 20,
  };
  return [paragraph(`${verdict} ${reason}`), table];
}

function parseTables({ parses }: Findings): Table[] {
  const table: Table = {
    kind: "table",
    caption: "Candidates taken as the winners",
    columns: [{ header: "Input" }, { header: "Output" }, { header: "Parse" }],
    rows: parses.map(({ input, output, parse }) => [input, output, parse ?? output]),
    preview: 10,
  };
  return parses.length > 0 ? [table] : [];
}

function goal({ variable }: Findings): string {
  return variable.length > 0 ? "the most frequent output of every input" : "all the winners";
}

function exceptions({ ties }: Findings): string {
  return ties.length > 0 ? ", though some tie with a loser" : "";
}

function describe({ input, winner, loser }: NamedPair): string {
  return input === null ? "a priori" : `${input}: ${winner} ~ ${loser}`;
}

function paragraph(text: string): Paragraph {
  return { kind: "paragraph", text };
}

const ALGORITHMS = {
  rcd: "Recursive Constraint Demotion (Tesar and Smolensky 2000)",
  bcd: "Biased Constraint Demotion (Prince and Tesar 2004)",
  lfcd: "Low Faithfulness Constraint Demotion (Hayes 2004)",
};

export function rankingMethods(
  { ranking, weighting }: CategoricalAnalysis,
  algorithm: keyof typeof ALGORITHMS,
): string {
  const sentences = [
    ranking &&
      `A ranking was sought by ${ALGORITHMS[algorithm]}, with ranking arguments reduced to their Skeletal Basis.`,
    weighting &&
      "Harmonic Grammar weights of least sum, each at least 1 and with every winner ahead by at least 1, were sought by linear programming.",
  ];
  return sentences.filter(Boolean).join(" ");
}
