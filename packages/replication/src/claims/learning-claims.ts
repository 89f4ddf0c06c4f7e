import { formatCell } from "@harmonia/report";
import type { Learning } from "../analyses/learning.js";
import type { GroupSummary } from "../analyses/words.js";
import { paperWeights } from "../paper.js";
import { correlation } from "../statistics.js";
import { type Claim, type Finding, judge } from "./claim.js";

/** The largest mean error in P(-er) that counts as the paper's "very close". */
export const CLOSE = 0.02;
const SIMILAR = 0.8;
const STABLE = 0.1;

/** The claims of section 4.3, judged on the first learner. `steady` is any run of that rule. */
export function learningClaims(learning: Learning, steady?: Learning): Claim[] {
  const { rare, frequent } = learning;
  const rises = (key: keyof GroupSummary, format: number | "percent"): Finding | null => {
    const [low, high] = [rare?.[key], frequent?.[key]];
    if (typeof low !== "number" || typeof high !== "number") return null;
    return [`${formatCell(high, format)}; rare ${formatCell(low, format)}`, high > low];
  };
  return [
    judge(
      {
        id: "weights",
        source: "(8)",
        claim: "The weights are like the paper's",
        criterion: `The mean weights correlate with the paper's at r ≥ ${SIMILAR}, over the constraints whose weight ever moves`,
      },
      likeness(learning),
    ),
    judge(
      {
        id: "stable",
        source: "(13)",
        claim: "The weights stabilise",
        criterion: `In the last fifth of the run no mean weight moves by more than ${STABLE} of the largest`,
      },
      stability(learning),
    ),
    judge(
      {
        id: "frequent-matched",
        source: "(14)",
        claim: "Frequent adjectives are matched closely",
        criterion: `Their mean error in P(-er) is under ${CLOSE}`,
      },
      closeness(frequent),
    ),
    judge(
      {
        id: "rare-grammatical",
        source: "(14)",
        claim: "Rare adjectives follow the grammar",
        criterion: "Fewer than half of them have a UR constraint",
      },
      rare && [`${formatCell(rare.urShare, "percent")} have a UR constraint`, rare.urShare < 0.5],
    ),
    judge(
      {
        id: "frequent-idiosyncratic",
        source: "§4",
        claim: "Frequent ones stray further from it",
        criterion: "Their P(-er) lies further from that of the grammar alone than rare ones' does",
      },
      rises("idiosyncrasy", 3),
    ),
    judge(
      {
        id: "ur-share",
        source: "(15)",
        claim: "Frequent ones more often have UR constraints",
        criterion: "The share with a UR constraint is higher than among rare ones",
      },
      rises("urShare", "percent"),
    ),
    judge(
      {
        id: "ur-weight",
        source: "(15)",
        claim: "Frequent ones have stronger UR constraints",
        criterion: "The median weight is higher than among rare ones",
      },
      rises("medianWeight", 1),
    ),
    judge(
      {
        id: "steady-decay",
        source: "§4.2",
        claim: "The printed (steady) decay matches them too",
        criterion: `Under the steady rule, the one that the paper prints, their mean error in P(-er) is under ${CLOSE}`,
      },
      closeness(steady?.frequent),
    ),
  ];
}

function closeness(group?: GroupSummary | null): Finding | null {
  return group ? [`error ${formatCell(group.error, 3)}`, group.error < CLOSE] : null;
}

function likeness({ weights, trace }: Learning): Finding | null {
  const moves = (name: string): boolean =>
    trace.some((point) => point.weights[name]?.mean !== trace[0].weights[name]?.mean);
  const shared = [...paperWeights].filter(([name]) => moves(name));
  const r = correlation(shared.map(([name, printed]) => [printed, weights[name].mean ?? 0]));
  return r === null || shared.length < 3 ? null : [`r = ${formatCell(r)}`, r >= SIMILAR];
}

function stability({ weights, trace }: Learning): Finding | null {
  const earlier = trace[Math.floor(0.8 * (trace.length - 1))].weights;
  let [largest, change] = [0, 0];
  for (const [name, { mean }] of Object.entries(weights)) {
    largest = Math.max(largest, Math.abs(mean ?? 0));
    change = Math.max(change, Math.abs((mean ?? 0) - (earlier[name].mean ?? 0)));
  }
  return largest > 0
    ? [`${formatCell(change)} moved in the last fifth`, change <= STABLE * largest]
    : null;
}
