import { formatCell } from "@harmonia/report";
import type { Estimate } from "@harmonia/simulation";
import { correlate } from "@harmonia/stats";
import type { Learning, Measure } from "../analyses/learning.js";
import { paperWeights } from "../paper.js";
import { type Claim, type Finding, judge } from "./claim.js";

/** The largest mean error in P(-er) that counts as the paper's "very close". */
export const CLOSE = 0.02;
const SIMILAR = 0.8;
const STABLE = 0.1;

/** The claims of section 4.3, judged on the first learner. `steady` is any run of that rule. */
export function learningClaims(learning: Learning, steady?: Learning): Claim[] {
  const { rare, frequent, difference } = learning.contrast;
  const rises = (key: Measure, format: number | "percent"): Finding | null => {
    const [high, low] = [frequent, rare].map((group) => formatCell(group[key].mean, format));
    return within(difference[key], 0, Infinity, `frequent ${high}, rare ${low}`);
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
      closeness(learning),
    ),
    judge(
      {
        id: "rare-grammatical",
        source: "(14)",
        claim: "Rare adjectives follow the grammar",
        criterion: "Fewer than half of them have a UR constraint",
      },
      within(
        rare.urShare,
        -Infinity,
        0.5,
        `${formatCell(rare.urShare.mean, "percent")} have a UR constraint`,
      ),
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
      steady && closeness(steady),
    ),
  ];
}

/** Whether a mean lies between two limits. It is unclear if its interval over runs crosses one. */
function within(
  { mean, low, high }: Estimate,
  above: number,
  below: number,
  text: string,
): Finding | null {
  if (mean === null) return null;
  const [from, to] = [low ?? mean, high ?? mean];
  if (from > above && to < below) return [text, true];
  return [text, to <= above || from >= below ? false : "unclear"];
}

function closeness({ contrast: { frequent } }: Learning): Finding | null {
  return within(frequent.error, -Infinity, CLOSE, `error ${formatCell(frequent.error.mean, 3)}`);
}

function likeness({ weights, trace }: Learning): Finding | null {
  const moves = (name: string): boolean =>
    trace.some((point) => point.weights[name]?.mean !== trace[0].weights[name]?.mean);
  const shared = [...paperWeights].filter(([name]) => moves(name));
  const r = correlate(
    shared.map(([, printed]) => printed),
    shared.map(([name]) => weights[name].mean ?? 0),
  )?.pearson;
  return r === undefined || shared.length < 3 ? null : [`r = ${formatCell(r)}`, r >= SIMILAR];
}

function stability({ weights, lateChange }: Learning): Finding | null {
  const largest = (all: Learning["weights"]): number =>
    Object.values(all).reduce((most, { mean }) => Math.max(most, Math.abs(mean ?? 0)), 0);
  const limit = STABLE * largest(weights);
  const verdicts = Object.values(lateChange).map(
    (change) => within(change, -limit, limit, "")?.[1],
  );
  const verdict = !verdicts.includes(false) && (verdicts.includes("unclear") ? "unclear" : true);
  return limit > 0 ? [`largest late change ${formatCell(largest(lateChange))}`, verdict] : null;
}
