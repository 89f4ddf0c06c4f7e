import { type Constraint, constraint } from "@harmonia/core";
import type { Adjective, Form } from "./adjective.js";

export interface ComparativeConstraint extends Constraint<Adjective, Form> {
  /** Its name in the paper. `name` is its column in the authors' table. */
  label: string;
}

/** Violated by the other form of any stem that meets the condition. */
function prefer(
  form: Form,
  name: string,
  stems: string,
  applies: (stem: Adjective) => boolean,
): ComparativeConstraint {
  return {
    ...constraint<Adjective, Form>(name, ({ input, output }) => output !== form && applies(input)),
    label: `${stems} → ${form === "er" ? "-er" : form}`,
  };
}

/** The nine constraints of Smith and Moore-Cantwell's (11), in the order of their table. */
export const comparativeConstraints: readonly ComparativeConstraint[] = [
  prefer("er", "Mon-er", "1σ", (stem) => stem.syllables.length === 1),
  prefer("more", "long-more", "3+σ", (stem) => stem.syllables.length >= 3),
  prefer("more", "l-more", "l", (stem) => stem.endsIn("L")),
  prefer("er", "i-er", "i", (stem) => stem.endsIn("IY")),
  prefer("more", "li-more", "li", (stem) => stem.endsIn("L IY")),
  prefer("er", "r-er", "r", (stem) => stem.endsIn("R", "ER")),
  prefer("more", "OCP-r", "r", (stem) => stem.endsIn("R", "ER")),
  prefer("more", "cluster-more", "CC", (stem) => stem.finalConsonants >= 2),
  prefer("more", "finalStress-more", "σ́]", (stem) => stem.finalStress),
];

/** The paper's name for a constraint, or the name itself for one that is not the paper's. */
export function constraintLabel(name: string): string {
  return comparativeConstraints.find((each) => each.name === name)?.label ?? name;
}
