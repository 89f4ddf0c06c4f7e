export interface Candidate<O = string> {
  output: O;
  /** What is heard. Several candidates may share a surface. */
  surface: string;
  /** The underlying form chosen for the input. Left out, it is the surface. */
  ur?: string;
  /** A label for hidden structure, such as the footing. */
  parse?: string;
}

export interface Tableau<I = string, O = string> {
  /** Tableaux with one name are observations of one word, and share its UR constraints. */
  name: string;
  input: I;
  candidates: Candidate<O>[];
  /** Tokens of each surface. A tableau without any is predicted but not trained on. */
  observed?: Map<string, number>;
}

/** A bare string stands for a candidate whose output and surface are that string. */
export type CandidateLike<O> = Candidate<O> | (O & string);
export type Counts = ReadonlyMap<string, number> | Readonly<Record<string, number>>;

export interface TableauSpec<I, O> {
  input: I;
  /** By default the input itself, or its JSON if it is not a string. */
  name?: string;
  /** A list, or a GEN function that makes one from the input. */
  candidates: Iterable<CandidateLike<O>> | ((input: I) => Iterable<CandidateLike<O>>);
  observed?: Counts;
}

/**
 * An input with its candidates and, for learning, how often each form was heard.
 *
 * @example
 * tableau({ input: "pat", candidates: ["pat", "pa"], observed: { pat: 2, pa: 8 } });
 */
export function tableau<I, O = string>(spec: TableauSpec<I, O>): Tableau<I, O> {
  const { input, candidates, observed } = spec;
  const listed = typeof candidates === "function" ? candidates(input) : candidates;
  return {
    name: spec.name ?? (typeof input === "string" ? input : JSON.stringify(input)),
    input,
    candidates: Array.from(listed, toCandidate),
    observed: observed && new Map(observed instanceof Map ? observed : Object.entries(observed)),
  };
}

/**
 * UR-SR pairs: each UR with every output that GEN makes from it.
 *
 * @example
 * urSurfacePairs(["rad", "rat"], (ur) => [ur, "rat"]);
 */
export function urSurfacePairs<O = string>(
  urs: Iterable<string>,
  gen: (ur: string) => Iterable<CandidateLike<O>>,
): Candidate<O>[] {
  return [...urs].flatMap((ur) => Array.from(gen(ur), (made) => ({ ...toCandidate(made), ur })));
}

function toCandidate<O>(candidate: CandidateLike<O>): Candidate<O> {
  return typeof candidate === "string" ? { output: candidate, surface: candidate } : candidate;
}
