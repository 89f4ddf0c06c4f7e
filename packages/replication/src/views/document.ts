import { counted } from "@harmonia/core/authoring";
import {
  type Block,
  diagnosticNotes,
  formatCell,
  lexicalTable,
  runMethods,
} from "@harmonia/report";
import { CHANCE_CORPORA } from "../chance/compare.js";
import { FREQUENT_SHARE, RARE_SHARE } from "../paper.js";
import type { Replication } from "../replicate.js";
import { corpusFigure, fitFigure, toyFigure, urFigure, weightsFigure } from "./figures.js";
import { sourcesTable } from "./sources.js";
import { paperTableaux } from "./tableaux.js";
import { bandsTable, claimsTable, regressionTable, weightsBesidePaper } from "./tables.js";

export const replicationTitle = "Emergent idiosyncrasy in English comparatives: a replication";

const heading = (text: string): Block => ({ kind: "heading", text });
const paragraph = (text: string): Block => ({ kind: "paragraph", text });

/** The main tables, for a terminal. */
export function replicationSummary(result: Replication): Block[] {
  const { learning, regression, claims, runs, diagnostics } = result;
  return [
    opening(result),
    weightsBesidePaper(learning, runs),
    bandsTable(learning[0]),
    ...(regression ? [regressionTable(regression)] : []),
    claimsTable(claims),
    diagnosticNotes(diagnostics),
  ];
}

/** The whole paper, in its order, after the verdicts. */
export function replicationBlocks(result: Replication): Block[] {
  const { corpus, data, learning, regression, toy, claims, runs, diagnostics } = result;
  const [first, other] = learning;
  return [
    opening(result),
    heading("Claims"),
    paragraph(
      `The learner knows an adjective only by its share of the tokens, so "rare" and "frequent" are shares. A rare adjective has fewer than ${formatCell(RARE_SHARE * data.tokens, 1)} tokens here, the share of a log frequency of 5 in the paper. A frequent one has at least ${formatCell(FREQUENT_SHARE * data.tokens, 1)}, one token in a thousand. A claim is unclear if its effect is not significant or the 95% interval over runs crosses its limit, and untested if the data cannot show it.`,
    ),
    paragraph(ENGLISH_AND_LEARNER),
    claimsTable(claims, { criteria: true }),
    diagnosticNotes(diagnostics),
    ...(regression
      ? [heading("The corpus study"), regressionTable(regression), corpusFigure(regression)]
      : []),
    heading("The model"),
    ...paperTableaux(),
    heading("Learning"),
    weightsBesidePaper(learning, runs),
    weightsFigure(learning, runs),
    ...(other ? [paragraph(DECAY_RULES)] : []),
    fitFigure(learning),
    urFigure(learning),
    ...learning.map(bandsTable),
    ...(first.grammar.lexical.length > 0 ? [strongest(first.grammar.lexical)] : []),
    heading("Three models on toy data"),
    paragraph(TOY_DATA),
    toyFigure(toy),
    ...(corpus.sources ? [heading("Sources"), sourcesTable(corpus.sources)] : []),
  ];
}

const ENGLISH_AND_LEARNER =
  "Only the claims about English are evidence about the language. The threshold on tokens makes frequency effects by itself, so they are judged against corpora that lack them and pass the same threshold, and not by the p-values of the regression. The other claims say how the learner behaves. A gap between frequent and rare adjectives is built-in if the learner makes as wide a one on control corpora, in which no adjective has a preference of its own.";

const DECAY_RULES =
  "There are two rules of decay. Under steady, which the paper prints, every UR constraint loses weight at every step. Under idle, which the authors' program uses, it loses weight at intervals, in proportion to the time since its adjective was last heard.";

const TOY_DATA =
  "The paper does not print its toy data, so these are a reconstruction: 100 words with frequencies evenly spaced on a log scale from 1 to e¹⁰, two in five at 98% -er and the rest at 2%, and one constraint for each form. The batch model weights the words equally. It and the online model give every word both UR constraints for good; the third model is the paper's learner with its defaults.";

function opening({ corpus, data, learner, learning }: Replication): Block {
  return paragraph(
    `Smith and Moore-Cantwell's "Emergent Idiosyncrasy in English Comparatives" on ${corpus.name}: ${counted(corpus.adjectives, "adjective")}, ${counted(Math.round(data.tokens), "token")}. The learner is ${learner}, for ${counted(learning[0].trace.at(-1)?.step ?? 0, "step")}.`,
  );
}

function strongest(lexical: Parameters<typeof lexicalTable>[0]): Block {
  const table = lexicalTable(lexical);
  const caption = `The strongest of the first run's ${counted(lexical.length, "UR constraint")}`;
  return { ...table, caption, rows: table.rows.slice(0, 10) };
}

export function replicationMethods({
  learner,
  learning,
  control,
  runs,
  regression,
}: Replication): string {
  return [
    runMethods({ id: learner }, learning[0].settings),
    runs > 1 && `It was run ${runs} times with consecutive seeds.`,
    learning[1] && `The runs were repeated with ${learning[1].name} decay.`,
    control &&
      `As a control it was run on ${control.runs} corpora with the same totals, drawn from the best-fitting MaxEnt grammar.`,
    regression &&
      `The logistic regression was ${regression.formula}, with and without a random intercept for each stem. Frequency effects were tested against ${CHANCE_CORPORA} simulated corpora that lacked them, under the same threshold on tokens.`,
  ]
    .filter(Boolean)
    .join(" ");
}
