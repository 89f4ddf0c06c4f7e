import { type Dataset, InputError } from "@harmonia/core";
import { listNames, mention } from "@harmonia/core/authoring";
import type { TableauColumn, VariationSettings } from "./options.js";
import { constraintsIn, covariateColumns, parseRandom } from "./syntax.js";

/** A division of the tableaux, as by speaker. */
export interface Grouping {
  name: string;
  /** In the order in which they first appear. */
  levels: readonly string[];
  /** Tableau → its level. */
  of: Int32Array;
  /** True if it divides the tableaux just as their inputs do. */
  byWord: boolean;
}

export interface RandomGrouping extends Grouping {
  /** Whether each level has an effect on each candidate. */
  candidates: boolean;
  /** The constraints whose weights vary. Those of one list are correlated. */
  slopes: number[][];
}

/** The name that stands for the input, unless a column has it. */
const WORD = "word";

export function wordGrouping({ words, tableauWord }: Dataset, name = WORD): Grouping {
  return { name, levels: words, of: tableauWord, byWord: true };
}

/** By the combinations of some columns. */
export function groupingBy(
  data: Dataset,
  columns: readonly TableauColumn[],
  names: readonly string[],
): Grouping {
  const parts = names.map((name) => {
    const found = columns.find(({ column }) => column === name)?.values;
    if (found) return found;
    if (name === WORD) return Array.from(data.tableauWord, (word) => data.words[word]);
    const known = listNames([...new Set([WORD, ...columns.map(({ column }) => column)])]);
    throw new InputError(
      `The tableaux have no column "${name}" to group by, only ${known}. Other columns need a table of trials, read with ${mention("input")}.`,
    );
  });
  const codes = new Map<string, number>();
  const of = data.tableauWord.map((_, tableau) => {
    const key =
      parts.length === 1 ? parts[0][tableau] : parts.map((part) => part[tableau]).join("\0");
    if (!codes.has(key)) codes.set(key, codes.size);
    return codes.get(key) as number;
  });
  const levels = Array.from(codes.keys(), (key) => key.replaceAll("\0", ":"));
  const grouping = { name: names.join(":"), levels, of, byWord: false };
  return isSame(grouping, wordGrouping(data)) ? wordGrouping(data, grouping.name) : grouping;
}

/** True if each level of `inner` lies within one level of `outer`. */
export function isNested(inner: Grouping, outer: Grouping): boolean {
  const home = new Int32Array(inner.levels.length).fill(-1);
  return inner.of.every((level, tableau) => {
    if (home[level] < 0) home[level] = outer.of[tableau];
    return home[level] === outer.of[tableau];
  });
}

const isSame = (a: Grouping, b: Grouping): boolean => isNested(a, b) && isNested(b, a);

/** The columns that the user named as groups, such as the participant. */
export function namedGroupings(data: Dataset, settings: VariationSettings): Grouping[] {
  const { groups = [] } = settings;
  const covariates = covariateColumns(settings);
  return groups
    .filter(({ column, kept }) => !kept && !covariates.has(column))
    .map(({ column }) => groupingBy(data, groups, [column]))
    .filter(({ levels, byWord }) => levels.length > 1 && !byWord);
}

/** Those that were asked for. Once there are any, each named group has its usual effects too. */
export function randomGroupings(
  data: Dataset,
  settings: VariationSettings,
  named: readonly Grouping[],
  unscaled: number,
): RandomGrouping[] {
  const { mixed, random = [], groups = [], labels } = settings;
  const found: RandomGrouping[] = [];
  function add(grouping: Grouping, effects: string | null, correlated: boolean): void {
    let own = found.find((other) => isSame(other, grouping));
    if (!own) {
      own = { ...grouping, candidates: false, slopes: [] };
      found.push(own);
    }
    // A speaker's liking for one word's spelling says nothing of the speaker.
    const usual = grouping.byWord || labels || formsRecur(data) ? "1" : "all";
    const [, one, list] = /^(1(?:\s*\+|$))?(?:0\s*\+)?(.*)$/s.exec(
      (effects ?? usual).trim(),
    ) as string[];
    own.candidates ||= one !== undefined;
    const columns = list ? constraintsIn(data, list, "A random effect", unscaled) : [];
    const varying = own.slopes.flat();
    const twice = columns.find((column) => varying.includes(column));
    if (twice !== undefined && effects !== null)
      throw new InputError(`"${data.constraints[twice]}" is made to vary by ${own.name} twice.`);
    const fresh = columns.filter((column) => !varying.includes(column));
    if (fresh.length > 0) own.slopes.push(...(correlated ? [fresh] : fresh.map((each) => [each])));
  }
  for (const { groups: lists, effects, correlated } of random.map(parseRandom))
    for (const names of lists) add(groupingBy(data, groups, names), effects, correlated);
  const taken = [...found, ...named].some(({ name }) => name === WORD);
  const usual = [...(mixed ? [wordGrouping(data, taken ? "input" : WORD)] : []), ...named];
  for (const grouping of mixed || random.length > 0 ? usual : [])
    if (!found.some((other) => isSame(other, grouping))) add(grouping, null, false);
  return found;
}

/** True if the forms are labels that words share, such as "kept" and "deleted". */
function formsRecur({ surfaces, urs }: Dataset): boolean {
  return new Set(surfaces).size <= urs.length / 2;
}
