import type { Adjective, Form } from "@harmonia/comparatives";
import { InputError } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import { urInduction } from "@harmonia/learner-ur-induction";
import {
  type Corpus,
  prepareReplication,
  replicationBlocks,
  replicationMethods,
  replicationOptions,
  replicationSummary,
  replicationTitle,
  shippedCorpus,
  tableauxCorpus,
} from "@harmonia/replication";
import type { Block } from "@harmonia/report";
import { analysis, type Outcome } from "../analysis.js";
import type { Host } from "../host.js";
import { choiceOfLearner, chosenLearner } from "../inputs/learning.js";
import { loadConstraints } from "../inputs/modules.js";
import { loadPronunciations } from "../inputs/pronunciations.js";
import { loadTableaux, type TableauxOptions, tableauxOptions } from "../inputs/tableaux.js";
import { pick } from "../parameters.js";
import { grammarOutcome, predictionsOption, saveOption } from "../shared/grammar-outcome.js";

export const definition = analysis({
  subject: {
    name: "file",
    optional: true,
    help: "a table of adjective, er and more, or tableaux (default: the shipped counts)",
  },
  options: { ...replicationOptions, ...tableauxOptions, ...saveOption, ...predictionsOption },
  ...choiceOfLearner(urInduction),
  main: ["runs", "minTokens", "seed"],
  async run({ subjects: [file], options }, host): Promise<Outcome> {
    const { learner, settings } = await chosenLearner(host, options, urInduction);
    const corpus = await host.reading(() =>
      file === undefined ? shipped(host, options) : loadCorpus(host, file, options),
    );
    const plan = { learner, settings, ...pick(replicationOptions, options) };
    const { runs, conclude } = prepareReplication(corpus, plan);
    // A user's learner or model is code, which cannot be sent to a thread.
    const sendable = learner === urInduction && !settings.model.custom;
    const sent = runs.map((run) => ({ ...run, learner: run.learner.id }));
    const trained = sendable ? await host.trainAll?.("Learning", sent) : undefined;
    const result = await host.watch("Replicating", conclude(trained));
    const outcome = await grammarOutcome(host, options, {
      data: corpus.data,
      grammar: result.learning[0].grammar,
      diagnostics: result.diagnostics,
      settings,
    });
    const text = host.showsFigures
      ? "The whole paper, with its figures, is in the report."
      : `For the whole paper, with its tableaux and figures, add ${mention("report", "replication.html")}.`;
    return {
      ...outcome,
      json: () => ({ ...result, ...outcome.json() }),
      summary: (): Block[] => [...replicationSummary(result), { kind: "paragraph", text }],
      blocks: (): Block[] => replicationBlocks(result),
      title: replicationTitle,
      methods: replicationMethods(result),
    };
  },
});

async function shipped(host: Host, options: TableauxOptions): Promise<Corpus> {
  const { constraints, pronunciations, ...forFiles } = pick(tableauxOptions, options);
  const [stray] = Object.keys(forFiles);
  if (stray) throw new InputError(`No file is named, so leave out ${mention(stray)}.`);
  return shippedCorpus({
    constraints: await loadConstraints<Adjective, Form>(host, constraints),
    pronunciations: await loadPronunciations(host, pronunciations),
  });
}

async function loadCorpus(host: Host, file: string, options: TableauxOptions): Promise<Corpus> {
  const name = file === "-" ? "standard input" : file.replace(/^.*[/\\]/, "");
  const { data, notes, comparatives } = await loadTableaux(host, file, options);
  const corpus = comparatives
    ? { data, rows: comparatives.rows, name, notes: [] }
    : await tableauxCorpus(name, data);
  return { ...corpus, notes: [...notes.map(({ message }) => message), ...corpus.notes] };
}
