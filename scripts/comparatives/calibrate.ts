// Counts how often each claim holds on corpora whose effects are known. They have the shipped
// adjectives and totals. The claims about the learner take seconds for each corpus.
import { parseArgs } from "node:util";
import { comparativesDataset, type TranscribedCounts } from "@harmonia/comparatives";
import { train } from "@harmonia/core";
import { resolveSettings } from "@harmonia/core/authoring";
import { urInduction } from "@harmonia/learner-ur-induction";
import { type Claim, replicationOptions, shippedCorpus } from "@harmonia/replication";
import { planControl, planLearning } from "../../packages/replication/src/analyses/learning.js";
import { regressComparatives } from "../../packages/replication/src/analyses/regression.js";
import type { Planned } from "../../packages/replication/src/analyses/runs.js";
import { corpusClaims } from "../../packages/replication/src/claims/corpus-claims.js";
import { learningClaims } from "../../packages/replication/src/claims/learning-claims.js";
import { languages, plant } from "../../packages/replication/test/planted.js";

const { values: flags, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: {
    corpora: { type: "string", default: "100" },
    learner: { type: "boolean" },
    steps: { type: "string", default: "5000000" },
  },
});
const { runs, minTokens } = replicationOptions;

function carriedOut<Result>({ runs, conclude }: Planned<Result>): Result {
  return conclude(runs.map(({ learner, data, settings }) => train(learner, data, settings)));
}

async function claimsOn(rows: TranscribedCounts[], seed: number): Promise<Claim[]> {
  if (!flags.learner) {
    return corpusClaims(regressComparatives(rows, minTokens.default, seed).regression);
  }
  const { data } = await comparativesDataset(rows);
  const settings = resolveSettings(urInduction, { seed, steps: Number(flags.steps) });
  const job = [urInduction, data, settings, runs.default] as const;
  return learningClaims(carriedOut(planLearning(...job)), carriedOut(planControl(...job)));
}

const { rows } = await shippedCorpus();
for (const [name, language] of Object.entries(languages)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  const held: Record<string, number> = {};
  for (let seed = 1; seed <= Number(flags.corpora); seed++) {
    for (const { id, verdict } of await claimsOn(plant(rows, language, seed), seed)) {
      held[id] = (held[id] ?? 0) + Number(verdict === "holds");
    }
  }
  console.log(name, JSON.stringify(held));
}
