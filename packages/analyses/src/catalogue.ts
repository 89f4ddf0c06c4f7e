import type { Analysis } from "./analysis.js";

/** What a user has in hand when an analysis is of use. */
export type Material = "tableaux" | "trials" | "words" | "pairs" | "verse" | "text";

export interface Entry {
  /** Its command, and its folder in this package. */
  id: string;
  label: string;
  summary: string;
  material: Material;
  /** Only an analysis that is asked for is loaded. */
  load(): Promise<{ definition: Analysis }>;
}

type Loaded = ReturnType<Entry["load"]>;

/** Every analysis. The command line and the site both iterate over this list. */
export const analyses: readonly Entry[] = [
  {
    id: "check",
    label: "Check",
    summary: "show how a file is read, and likely mistakes in it",
    material: "tableaux",
    load: (): Loaded => import("./check/index.js"),
  },
  {
    id: "fit",
    label: "Fit",
    summary: "fit MaxEnt weights, with standard errors, tests and diagnostics",
    material: "tableaux",
    load: (): Loaded => import("./fit/index.js"),
  },
  {
    id: "regress",
    label: "Regression",
    summary: "logistic regression, with random intercepts and slopes",
    material: "trials",
    load: (): Loaded => import("./regress/index.js"),
  },
  {
    id: "learn",
    label: "Learn",
    summary: "run a learner on tableaux",
    material: "tableaux",
    load: (): Loaded => import("./learn/index.js"),
  },
  {
    id: "predict",
    label: "Predict",
    summary: "apply a grammar to tableaux, new words included",
    material: "tableaux",
    load: (): Loaded => import("./predict/index.js"),
  },
  {
    id: "simulate",
    label: "Simulate",
    summary: "run a learner over many seeds, settings or generations",
    material: "tableaux",
    load: (): Loaded => import("./simulate/index.js"),
  },
  {
    id: "compare",
    label: "Compare",
    summary: "compare sets of constraints, priors or frameworks",
    material: "tableaux",
    load: (): Loaded => import("./compare/index.js"),
  },
  {
    id: "rank",
    label: "Rank",
    summary: "find an OT ranking or HG weights, with the arguments for it",
    material: "tableaux",
    load: (): Loaded => import("./rank/index.js"),
  },
  {
    id: "typology",
    label: "Typology",
    summary: "list every language that the constraints can give",
    material: "tableaux",
    load: (): Loaded => import("./typology/index.js"),
  },
  {
    id: "phonotactics",
    label: "Phonotactics",
    summary: "learn constraints from a word list, and score new words",
    material: "words",
    load: (): Loaded => import("./phonotactics/index.js"),
  },
  {
    id: "scan",
    label: "Scan",
    summary: "scan English verse, and find its metre",
    material: "verse",
    load: (): Loaded => import("./scan/index.js"),
  },
  {
    id: "poets",
    label: "Poets",
    summary: "find which metrical constraints a poet obeys, or compare two poets",
    material: "verse",
    load: (): Loaded => import("./poets/index.js"),
  },
  {
    id: "inflect",
    label: "Inflect",
    summary: "learn rules from pairs of forms, and inflect new words",
    material: "pairs",
    load: (): Loaded => import("./inflect/index.js"),
  },
  {
    id: "count",
    label: "Count comparatives",
    summary: "count English comparatives in a corpus",
    material: "text",
    load: (): Loaded => import("./count/index.js"),
  },
  {
    id: "transcribe",
    label: "Transcribe",
    summary: "transcribe English words from CMUdict",
    material: "words",
    load: (): Loaded => import("./transcribe/index.js"),
  },
  {
    id: "replicate",
    label: "Replicate",
    summary: "rerun Smith and Moore-Cantwell's study of English comparatives",
    material: "tableaux",
    load: (): Loaded => import("./replicate/index.js"),
  },
];
