import type { Command } from "commander";

interface Entry {
  name: string;
  summary: string;
  /** Only the command that is asked for is loaded. `words` is the whole command line. */
  load(): Promise<{ define(command: Command, words: string[]): void | Promise<void> }>;
}

type Loaded = ReturnType<Entry["load"]>;

export const commands: Entry[] = [
  {
    name: "check",
    summary: "show how a file is read, and likely mistakes in it",
    load: (): Loaded => import("./check.js"),
  },
  {
    name: "convert",
    summary: "write tableaux in another format, or typeset them",
    load: (): Loaded => import("./convert.js"),
  },
  {
    name: "fit",
    summary: "fit MaxEnt weights, with standard errors, tests and diagnostics",
    load: (): Loaded => import("./fit.js"),
  },
  {
    name: "regress",
    summary: "logistic regression, with random intercepts",
    load: (): Loaded => import("./regress.js"),
  },
  {
    name: "learn",
    summary: "run a learner on tableaux",
    load: (): Loaded => import("./learn.js"),
  },
  {
    name: "predict",
    summary: "apply a grammar to tableaux, new words included",
    load: (): Loaded => import("./predict.js"),
  },
  {
    name: "simulate",
    summary: "run a learner over many seeds, settings or generations",
    load: (): Loaded => import("./simulate.js"),
  },
  {
    name: "compare",
    summary: "compare sets of constraints, priors or frameworks",
    load: (): Loaded => import("./compare.js"),
  },
  {
    name: "rank",
    summary: "find an OT ranking or HG weights, with the arguments for it",
    load: (): Loaded => import("./rank.js"),
  },
  {
    name: "typology",
    summary: "list every language that the constraints can give",
    load: (): Loaded => import("./typology.js"),
  },
  {
    name: "count",
    summary: "count English comparatives in a corpus",
    load: (): Loaded => import("./count.js"),
  },
  {
    name: "transcribe",
    summary: "transcribe English words from CMUdict",
    load: (): Loaded => import("./transcribe.js"),
  },
  {
    name: "replicate",
    summary: "rerun Smith and Moore-Cantwell's study of English comparatives",
    load: (): Loaded => import("./replicate.js"),
  },
];
