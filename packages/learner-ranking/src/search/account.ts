import { type Diagnostic, finish } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";
import type { Demand, Evidence, NamedCandidate, NamedPair } from "../pairs/evidence.js";
import { isTie, type Pair } from "../pairs/pair.js";
import type { Theory } from "../pairs/theory.js";
import { irreducible, smallestConflict } from "./conflict.js";
import { winnerSearch } from "./parses.js";

/** Why no grammar exists. */
export interface Conflict {
  inputs: string[];
  /** Empty if the conflict turns on hidden structure: each choice of parses fails in its own way. */
  pairs: NamedPair[];
  /** Whether it is proved that no conflict has fewer pairs. */
  smallest: boolean;
  /** Whether it is proved that no pair (or input, if there are no pairs) can be spared. */
  irreducible: boolean;
}

/** What every search for a categorical grammar reports. */
export interface Findings {
  /** Null if there is a grammar. */
  conflict: Conflict | null;
  /** The candidates taken as winners, for the inputs that left a choice. */
  parses: NamedCandidate[];
  /** Winners and losers with the same violations. Both are optimal. */
  ties: NamedPair[];
  /** Inputs with several attested outputs, of which the most frequent counted as the winner. */
  variable: string[];
  diagnostics: Diagnostic[];
}

export interface Account {
  /** Null if there is no grammar. */
  values: number[] | null;
  /** All that the grammar satisfies, ties aside. */
  pairs: Pair[];
  findings: Findings;
}

/** Finds values that give the evidence under a theory, or the reason why there are none. */
export function* account(
  theory: Theory,
  evidence: Evidence,
  searchLimit: number,
): Generator<void, Account> {
  const { data, demands, apriori, variable, namePair } = evidence;
  const size = data.constraints.length;
  const isPlain = ({ winners }: Demand): boolean => winners.length === 1;
  const diagnostics = [...evidence.diagnostics];
  const findings: Findings = { conflict: null, parses: [], ties: [], variable, diagnostics };
  const fail = (conflict: Conflict): Account => {
    return { values: null, pairs: [], findings: { ...findings, conflict } };
  };
  const untied = (pairs: Pair[]): Pair[] => [...apriori, ...pairs.filter((pair) => !isTie(pair))];
  function* solve(pairs: Pair[]): Generator<void, number[] | null> {
    yield;
    if (theory.solveInChunks) return yield* theory.solveInChunks(size, untied(pairs));
    return theory.solve(size, untied(pairs));
  }

  let compared = demands.filter(isPlain).flatMap(({ pairs, winners }) => pairs(winners[0]));
  let values = yield* solve(compared);
  if (!values) {
    const { pairs, ...proved } = smallestConflict(theory, size, untied(compared));
    const named = pairs.map(namePair);
    const inputs = [...new Set(named.flatMap(({ input }) => input ?? []))];
    return fail({ inputs, pairs: named, ...proved });
  }

  if (!demands.every(isPlain)) {
    const search = winnerSearch(theory, evidence, searchLimit);
    const strict = demands.map(withoutTies);
    const anyTies = strict.some((demand, index) => demand !== demands[index]);
    const winners = (yield* search(strict)) ?? (anyTies ? yield* search(demands) : null);
    if (!winners) {
      const simplestFirst = demands.toSorted((a, b) => a.winners.length - b.winners.length);
      const inputs = irreducible(simplestFirst, (some) => !finish(search(some))).map(
        ({ input }) => input,
      );
      return fail({ inputs, pairs: [], smallest: false, irreducible: true });
    }
    compared = demands.flatMap(({ pairs }, index) => pairs(winners[index]));
    values = yield* solve(compared);
    findings.parses = winners.filter((_, at) => !isPlain(demands[at])).map(evidence.nameCandidate);
    const inputs = findings.parses.map(({ input }) => input);
    const message = `More than one candidate could be the winner for ${listNames(inputs, 3)}. A search found a choice that one grammar gives; another choice may work too, with another grammar and other arguments.`;
    diagnostics.push({ kind: "chosen-parses", constraints: [], message });
  }

  findings.ties = compared.filter(isTie).map(namePair);
  if (findings.ties.length > 0) {
    const tied = findings.ties.map(({ input, winner, loser }) => `${input}: ${winner} ~ ${loser}`);
    const message = `No constraint tells the winner from the loser in ${listNames(tied, 3)}, so every grammar that gives one gives both. Add a constraint that separates them.`;
    diagnostics.push({ kind: "tie", constraints: [], message });
  }
  return { values, pairs: untied(compared), findings };
}

/** A parse that ties with a loser gives the observed form only by chance, so it is a last resort. */
function withoutTies(demand: Demand): Demand {
  const winners = demand.winners.filter((row) => !demand.pairs(row).some(isTie));
  return [0, demand.winners.length].includes(winners.length) ? demand : { ...demand, winners };
}
