import { rowMappings } from "../analysis/compile.js";
import {
  type Constraint,
  conjunction,
  constraint,
  indexed,
  type Mapping,
  pattern,
} from "../analysis/constraint.js";
import { type Dataset, findConstraints } from "../data/dataset.js";
import { type Declaration, type Definition, nameDeclarations } from "../data/declaration.js";
import { addColumns } from "../data/reshape.js";
import { InputError, messageOf } from "../problems.js";
import { type Grammar, weightsByName } from "./grammar.js";

/** The grammar with the kinds and definitions that the data declare for its constraints. */
export function withDeclarations<Given extends Grammar>(grammar: Given, data: Dataset): Given {
  if (!data.declarations) return grammar;
  const weighted = weightsByName(grammar);
  const defined = new Set(grammar.definitions?.flatMap(({ constraints }) => constraints));
  const { kinds, definitions } = nameDeclarations(
    data.declarations.flatMap(({ kind, definition }, column): [string, Declaration][] => {
      const name = data.constraints[column];
      if (!weighted.has(name)) return [];
      return [[name, defined.has(name) ? { kind } : { kind, definition }]];
    }),
  );
  return {
    ...grammar,
    ...(kinds && { kinds: { ...grammar.kinds, ...kinds } }),
    ...(definitions && { definitions: [...(grammar.definitions ?? []), ...definitions] }),
  };
}

/**
 * The data with a column for each constraint that they lack and the grammar defines in one of core's
 * own languages. So a constraint that a learner induced applies to any tableaux.
 */
export function addDefinedConstraints(data: Dataset, grammar: Grammar): Dataset {
  if (!grammar.definitions) return data;
  const present = new Set([...data.constraints, ...data.shortNames]);
  const weighted = weightsByName(grammar);
  const kinds = new Map(Object.entries(grammar.kinds ?? {}));
  const built = new Map<string, Constraint>();
  let row = 0;
  /** A constraint that a definition is made from: one defined before it, or a column. */
  const partNamed = (name: string): Constraint => {
    const earlier = built.get(name);
    if (earlier) return earlier;
    const [column] = findConstraints(data, [name], "A definition in the grammar");
    return constraint(name, () => violationsAt(data, row, column));
  };
  for (const { constraints, ...definition } of grammar.definitions) {
    for (const name of constraints) {
      if (present.has(name.normalize()) || !weighted.has(name)) continue;
      const made = build(name, definition, partNamed);
      if (made) built.set(name, { ...made, kind: kinds.get(name) });
    }
  }
  if (built.size === 0) return data;
  const added = [...built.values()];
  const mappingOf = rowMappings(data);
  let mapping: Mapping;
  return addColumns(data, added, (at, index) => {
    if (index === 0) [row, mapping] = [at, mappingOf(at)];
    return added[index].violations(mapping);
  });
}

/** Undefined for a language that another package reads. */
function build(
  name: string,
  { language, source, flags, base, words, parts }: Definition,
  partNamed: (name: string) => Constraint,
): Constraint | undefined {
  const refuse = (why: string): never => {
    throw new InputError(`The grammar's definition of "${name}" ${why}.`);
  };
  switch (language) {
    case "indexed":
      return typeof base === "string" && isListOfNames(words)
        ? indexed(partNamed(base), words, name)
        : refuse('needs a "base" constraint and a list of "words"');
    case "conjunction":
      return isListOfNames(parts)
        ? conjunction(parts.map(partNamed), name)
        : refuse('needs a list of "parts"');
    case "pattern":
      if (typeof source !== "string") return refuse('needs a "source"');
      try {
        return pattern(name, new RegExp(source, String(flags ?? "u")));
      } catch (error) {
        return refuse(`is not a pattern: ${messageOf(error)}`);
      }
    default:
      return undefined;
  }
}

function violationsAt(data: Dataset, row: number, column: number): number {
  for (let cell = data.rowStart[row]; cell < data.rowStart[row + 1]; cell++) {
    if (data.column[cell] === column) return data.violations[cell];
  }
  return 0;
}

export function isListOfNames(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((name) => typeof name === "string");
}
