import { formatCell } from "@harmonia/report";
import type { Estimate } from "@harmonia/simulation";
import { correlate } from "@harmonia/stats";
import type { Control, Learning, Measure } from "../analyses/learning.js";
import { paperWeights } from "../paper.js";
import { type Claim, type Finding, judge } from "./claim.js";

/** The largest mean error in P(-er) that counts as the paper's "very close". */
export const CLOSE = 0.02;
const SIMILAR = 0.8;
/** A weight that is off by this much changes the odds sevenfold. */
const FAR = 2;
const STABLE = 0.1;
const BEYOND_CONTROL =
  "and the gap is wider than on control corpora, in which no adjective has a preference of its own";

/** The claims of section 4.3, judged on the first learner. `steady` is any run of that rule. */
export function learningClaims(
  learning: Learning,
  control: Control | null,
  steady?: Learning,
): Claim[] {
  const { rare, difference } = learning.contrast;
  const rises = (key: Measure, format: number | "percent"): Finding | null => {
    const pair = ({ frequent, rare }: Learning["contrast"]): string[] =>
      [frequent, rare].map((group) => formatCell(group[key].mean, format));
    const beside = control ? ` (control ${pair(control.contrast).join(", ")})` : "";
    const text = pair(learning.contrast).join(", rare ") + beside;
    const finding = within(difference[key], 0, Infinity, text);
    if (finding?.[1] !== true || !control) return finding;
    return [finding[0], beyondControl(difference[key].mean as number, control, key)];
  };
  return [
    judge(
      {
        id: "weights",
        source: "(8)",
        about: "learner",
        claim: "The weights are like the paper's",
        criterion: `The mean weights correlate with the paper's at r ≥ ${SIMILAR}, and each is within ${FAR} of the paper's, over the constraints whose weight ever moves`,
      },
      likeness(learning),
    ),
    judge(
      {
        id: "stable",
        source: "(13)",
        about: "learner",
        claim: "The weights stabilise",
        criterion: `In the last fifth of the run no mean weight moves by more than ${STABLE} of the largest`,
      },
      stability(learning),
    ),
    judge(
      {
        id: "frequent-matched",
        source: "(14)",
        about: "learner",
        claim: "Frequent adjectives are matched closely",
        criterion: `Their mean error in P(-er) is under ${CLOSE}`,
      },
      closeness(learning),
    ),
    judge(
      {
        id: "rare-grammatical",
        source: "(14)",
        about: "learner",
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
        about: "learner",
        claim: "Frequent ones stray further from it",
        criterion: `Their P(-er) lies further from that of the grammar alone than rare ones' does, ${BEYOND_CONTROL}`,
      },
      rises("idiosyncrasy", 3),
    ),
    judge(
      {
        id: "ur-share",
        source: "(15)",
        about: "learner",
        claim: "Frequent ones more often have UR constraints",
        criterion: `The share with a UR constraint is higher than among rare ones, ${BEYOND_CONTROL}`,
      },
      rises("urShare", "percent"),
    ),
    judge(
      {
        id: "ur-weight",
        source: "(15)",
        about: "learner",
        claim: "Frequent ones have stronger UR constraints",
        criterion: `The median weight is higher than among rare ones, ${BEYOND_CONTROL}`,
      },
      rises("medianWeight", 1),
    ),
    judge(
      {
        id: "steady-decay",
        source: "§4.2",
        about: "learner",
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

/** Whether a gap is above the range in which that of one more control corpus would lie. */
function beyondControl(gap: number, { runs, contrast }: Control, key: Measure): Finding[1] {
  const { mean, low, high } = contrast.difference[key];
  // A group of the control has no UR constraints to measure.
  if (mean === null || low === null || high === null) return "unclear";
  // A prediction interval is this much wider than the confidence interval of the mean.
  if (gap > mean + (high - mean) * Math.sqrt(runs + 1)) return true;
  return low > 0 ? "built-in" : "unclear";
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
  if (r === undefined || shared.length < 3) return null;
  const far = (side: string, sign: number): string => {
    const names = shared.flatMap(([name, printed]) =>
      sign * ((weights[name].mean ?? 0) - printed) >= FAR ? name : [],
    );
    return names.length > 0 ? `; far ${side}: ${names.join(", ")}` : "";
  };
  const near = shared.map(
    ([name, printed]) => within(weights[name], printed - FAR, printed + FAR, "")?.[1],
  );
  return [
    `r = ${formatCell(r)}${far("below", -1)}${far("above", 1)}`,
    all([r >= SIMILAR, ...near]),
  ];
}

function all(verdicts: (Finding[1] | undefined)[]): Finding[1] {
  return !verdicts.includes(false) && (verdicts.includes("unclear") ? "unclear" : true);
}

function stability({ weights, lateChange }: Learning): Finding | null {
  const largest = (each: Learning["weights"]): number =>
    Object.values(each).reduce((most, { mean }) => Math.max(most, Math.abs(mean ?? 0)), 0);
  const limit = STABLE * largest(weights);
  const verdicts = Object.values(lateChange).map(
    (change) => within(change, -limit, limit, "")?.[1],
  );
  return limit > 0
    ? [`largest late change ${formatCell(largest(lateChange))}`, all(verdicts)]
    : null;
}
