import type { Grammar } from "@harmonia/core";
import { counted, weightsByName } from "@harmonia/core/authoring";
import type { Block, Table } from "@harmonia/report";
import { formatCell } from "@harmonia/report";
import type { TableauCandidate, TOrder, Typology } from "@harmonia/typology";

/** Past this size a diagram is too tangled. */
const MOST_NODES = 60;
const MOST_CELLS = 5_000_000;
const PREVIEW = 40;

export function typologyBlocks(
  typology: Typology,
  order: TOrder,
  mostInputs = Math.max(12, Math.floor(MOST_CELLS / typology.languages.length)),
): Block[] {
  const { languages, bounded } = typology;
  const reasons = { collective: "its rivals together", apriori: "the a-priori rankings" };
  const losers: Table = {
    kind: "table",
    caption: "Candidates that never win",
    columns: [{ header: "Input" }, { header: "Candidate" }, { header: "Bounded by" }],
    rows: bounded.map(({ input, output, parse, kind, by = "" }) => [
      input,
      parse ?? output,
      kind === "simple" ? by : reasons[kind],
    ]),
    preview: PREVIEW / 2,
  };
  const grammars: Table = {
    kind: "table",
    caption: "A grammar for each language",
    columns: [{ header: "Language" }, { header: "Grammar" }],
    rows: languages.map(({ grammar }, index) => [nameOf(typology, index), inOneLine(grammar)]),
    preview: PREVIEW,
  };
  return [
    { kind: "paragraph", text: summary(typology) },
    winnersTable(typology, new Set(order.groups.flat().map(({ tableau }) => tableau)), mostInputs),
    grammars,
    ...(bounded.length > 0 ? [losers] : []),
    ...implicationBlocks(order),
  ];
}

export function typologyMethods(model: "ot" | "hg"): string {
  const test =
    model === "ot"
      ? "Recursive Constraint Demotion (Tesar and Smolensky 2000)"
      : "a linear program for positive weights";
  return `The factorial typology was computed exactly, by extending languages an input at a time and testing each with ${test}.`;
}

function summary({ model, languages }: Typology): string {
  const sentences = [`${model.toUpperCase()} gives ${counted(languages.length, "language")}.`];
  const added = languages.filter(({ ot }) => !ot).length;
  if (model === "hg") {
    sentences.push(
      added > 0
        ? `That is ${formatCell(added, "count")} more than OT; they are marked +.`
        : "OT gives them all too.",
    );
  }
  if (languages.some(({ winners }) => winners.some(({ parse }) => parse !== undefined))) {
    const heard = languages.map(({ winners }) =>
      [...new Set(winners.map(({ tableau, output }) => `${tableau} ${output}`))].sort().join("\n"),
    );
    sentences.push(
      `Setting hidden structure aside leaves ${counted(new Set(heard).size, "language")}.`,
    );
  }
  return sentences.join(" ");
}

/** A row a language. If there are too many inputs, the columns are the first on which languages differ. */
function winnersTable(typology: Typology, varying: Set<number>, most: number): Table {
  const inputs = new Map(
    typology.languages[0].winners.map(({ tableau, input }) => [tableau, input]),
  );
  const shown = [...inputs.keys()]
    .sort((a, b) => (inputs.size > most ? +varying.has(b) - +varying.has(a) : 0))
    .slice(0, most);
  const columnOf = new Map(shown.map((tableau, column) => [tableau, column]));
  const rows = typology.languages.map(({ winners }, index) => {
    const cells = shown.map((): string[] => []);
    for (const { tableau, output, parse } of winners) {
      cells[columnOf.get(tableau) ?? -1]?.push(parse ?? output);
    }
    return [nameOf(typology, index), ...cells.map((tied) => tied.join(" = "))];
  });
  const part = `, for ${shown.length} of the ${formatCell(inputs.size, "count")} inputs`;
  return {
    kind: "table",
    caption: `Winners${shown.length < inputs.size ? part : ""}`,
    columns: ["Language", ...shown.map((at) => inputs.get(at) as string)].map((header) => ({
      header,
    })),
    rows,
    preview: PREVIEW,
  };
}

function implicationBlocks({ groups, edges }: TOrder): Block[] {
  const name = ({ input, output, parse }: TableauCandidate): string =>
    `${input} → ${parse ?? output}`;
  const rows = edges.map(({ given, implied }) => [
    name(groups[given][0]),
    "⇒",
    name(groups[implied][0]),
  ]);
  for (const [first, ...others] of groups) {
    for (const other of others) {
      if (other.tableau !== first.tableau) rows.push([name(first), "⇔", name(other)]);
    }
  }
  if (rows.length === 0) return [{ kind: "paragraph", text: "No mapping implies another." }];
  const table: Table = {
    kind: "table",
    caption: "Implications (the t-order), less those that follow from these",
    columns: [{ header: "A language with" }, { header: "" }, { header: "also has" }],
    rows,
    preview: PREVIEW,
  };
  const labels = groups.map((group) =>
    group.length > 3 ? `${name(group[0])}, …` : group.map(name).join(", "),
  );
  const drawn = edges.map(({ given, implied }) => ({
    higher: labels[given],
    lower: labels[implied],
  }));
  const nodes = [...new Set(drawn.flatMap(({ higher, lower }) => [higher, lower]))];
  if (nodes.length === 0 || nodes.length > MOST_NODES) return [table];
  const caption = "The t-order: a language with a mapping has all those below it too.";
  return [
    table,
    { kind: "figure", name: "t-order", caption, figure: { type: "hasse", nodes, edges: drawn } },
  ];
}

function nameOf({ languages }: Typology, index: number): string {
  return `${index + 1}${languages[index].ot ? "" : " +"}`;
}

function inOneLine(grammar: Grammar): string {
  if (grammar.strata) return grammar.strata.map((stratum) => stratum.join(", ")).join(" >> ");
  return [...weightsByName(grammar)]
    .sort((a, b) => b[1] - a[1])
    .map(([name, weight]) => `${name} ${Number(weight.toPrecision(6))}`)
    .join(", ");
}
