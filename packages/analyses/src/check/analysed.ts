import { correspondences } from "@harmonia/constraints";
import type { Dataset, Diagnostic } from "@harmonia/core";
import { findRanking } from "@harmonia/learner-ranking";
import type { Block } from "@harmonia/report";
import type { Outcome } from "../analysis.js";
import type { Host } from "../host.js";
import type { Analysed } from "../inputs/loaded.js";
import { findUnlisted } from "../shared/unlisted.js";

const MOST_ROWS = 10_000;

/** What an analysis file adds to a check: the kinds, the correspondence, and forgotten candidates. */
export async function checkAnalysed(
  host: Host,
  analysed: Analysed,
  data: Dataset,
): Promise<Pick<Outcome, "json" | "blocks"> & { diagnostics: Diagnostic[] }> {
  const { analysis, generated } = analysed;
  const unlisted = await findUnlisted(
    host,
    analysed,
    (listed) => findRanking(listed, { argumentLimit: 0 }).grammar ?? undefined,
  );
  // GEN knows the correspondence of what it makes, and labels a candidate wherever that is in doubt.
  const rows =
    analysis.counter.readsInputs && !generated
      ? [...data.rowSurface.keys()].slice(0, MOST_ROWS)
      : [];
  const aligned = correspondences(data, analysis, rows);
  const table: Block = {
    kind: "table",
    name: "correspondence",
    caption: "Correspondence. To change it, type the indices in the candidate.",
    columns: [{ header: "Input" }, { header: "Candidate" }, { header: "With indices" }],
    rows: aligned.map(({ input, candidate, indexed }) => [input, candidate, indexed]),
    preview: 20,
  };
  return {
    json: () => ({
      kinds: Object.fromEntries(analysis.constraints.map(({ name, kind }) => [name, kind])),
      correspondences: aligned,
      unlisted: unlisted?.candidates,
    }),
    blocks: () => (aligned.length > 0 ? [table] : []),
    diagnostics: unlisted?.diagnostics ?? [],
  };
}
