import { formatCell } from "@harmonia/report";

/**
 * `unclear` is an effect too weak to tell from chance; `untested`, one that the data cannot show;
 * `built-in`, one that the learner shows as much when no adjective has a preference of its own.
 */
export type Verdict = "holds" | "fails" | "unclear" | "built-in" | "untested";

export interface Claim {
  id: string;
  /** The paper's section or item. */
  source: string;
  /** Only a claim about English is evidence about the language. */
  about: "English" | "learner";
  claim: string;
  /** What must be measured for it to hold. */
  criterion: string;
  measured: string | null;
  verdict: Verdict;
}

export type Finding = [measured: string, verdict: boolean | "unclear" | "built-in"];

/** A claim with no finding is untested. */
export function judge(
  statement: Omit<Claim, "measured" | "verdict">,
  finding: Finding | null | undefined,
): Claim {
  if (!finding) return { ...statement, measured: null, verdict: "untested" };
  const [measured, holds] = finding;
  return {
    ...statement,
    measured,
    verdict: typeof holds === "string" ? holds : holds ? "holds" : "fails",
  };
}

export const SIGNIFICANCE = 0.05;

export function pText(p: number): string {
  return `p ${formatCell(p, "p").replace(/^\d/, "= $&")}`;
}
