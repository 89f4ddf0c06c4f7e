import { expose } from "comlink";
import { analyse, describe, makeOutput } from "./analyse.js";
import { browse, hold } from "./browse.js";
import { stopEarly } from "./host.js";

/** A job whose code is fetched when it is first asked for. */
function lazy<Args extends unknown[], Answer>(
  load: () => Promise<(...args: Args) => Answer>,
): (...args: Args) => Promise<Awaited<Answer>> {
  return async (...args: Args): Promise<Awaited<Answer>> => await (await load())(...args);
}

const jobs = {
  ...{ analyse, describe, makeOutput, stopEarly, browse, hold },
  open: lazy(async () => (await import("./open.js")).open),
  openGrammar: lazy(async () => (await import("./open.js")).openGrammar),
  openWugs: lazy(async () => (await import("./open.js")).openWugs),
  openAsText: lazy(async () => (await import("./open.js")).openAsText),
  read: lazy(async () => (await import("./read.js")).read),
  join: lazy(async () => (await import("./read.js")).join),
  writeData: lazy(async () => (await import("./write.js")).writeData),
  typesetData: lazy(async () => (await import("./write.js")).typesetData),
  writeWorkbook: lazy(async () => (await import("./write.js")).writeWorkbook),
  demonstrate: lazy(async () => (await import("./demonstrations.js")).demonstrate),
  compareWord: lazy(async () => (await import("./comparatives.js")).compareWord),
};

/** The jobs as the page sees them. Comlink's own type would split a union into several promises. */
export type Jobs = {
  [Name in keyof typeof jobs]: (
    ...args: Parameters<(typeof jobs)[Name]>
  ) => Promise<Awaited<ReturnType<(typeof jobs)[Name]>>>;
};

expose(jobs);
