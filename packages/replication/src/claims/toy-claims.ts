import { formatCell } from "@harmonia/report";
import type { ToyComparison, ToyModel } from "../analyses/toy.js";
import { type Claim, judge } from "./claim.js";
import { CLOSE } from "./learning-claims.js";

/** The claims about the three models of (16). */
export function toyClaims({ batch, online, induction }: ToyComparison): Claim[] {
  const errors = ({ frequent, rare }: ToyModel): string =>
    `error ${formatCell(frequent.error, 3)}; of rare ${formatCell(rare.error, 3)}`;
  return [
    judge(
      {
        id: "toy-batch",
        source: "(16)",
        about: "learner",
        claim: "Toy batch model: frequency is irrelevant",
        criterion: `Frequent and rare words' errors differ by less than ${CLOSE}`,
      },
      [errors(batch), Math.abs(batch.frequent.error - batch.rare.error) < CLOSE],
    ),
    judge(
      {
        id: "toy-online",
        source: "(16)",
        about: "learner",
        claim: "Toy online model: frequent words fit better",
        criterion: `Without induction, rare words' error exceeds frequent words' by more than ${CLOSE}`,
      },
      [errors(online), online.rare.error - online.frequent.error > CLOSE],
    ),
    judge(
      {
        id: "toy-induction",
        source: "(16)",
        about: "learner",
        claim: "Toy full model: only frequent words diverge",
        criterion: `Frequent words' error is under ${CLOSE}, and fewer than half of the rare words have a UR constraint`,
      },
      [
        `error ${formatCell(induction.frequent.error, 3)}; rare with URs ${formatCell(induction.rare.urShare, "percent")}`,
        induction.frequent.error < CLOSE && induction.rare.urShare < 0.5,
      ],
    ),
  ];
}
