import { analyses } from "@harmonia/analyses";
import type { Definition } from "../command.js";

interface Entry {
  id: string;
  summary: string;
  /** Only the command that is asked for is loaded. */
  load(): Promise<{ definition: Definition }>;
}

type Loaded = ReturnType<Entry["load"]>;

/** A command for each analysis, and one that converts files. */
export const commands: Entry[] = [
  ...analyses.map((entry) =>
    // Here a study can use threads, shards and a journal.
    entry.id === "simulate" ? { ...entry, load: (): Loaded => import("./simulate.js") } : entry,
  ),
  {
    id: "convert",
    summary: "write tableaux in another format, or typeset them",
    load: (): Loaded => import("./convert.js"),
  },
];
