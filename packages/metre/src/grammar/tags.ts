import {
  BREAK,
  BREAKS,
  CHANGES,
  isStressed,
  STRESS,
  STRESSES,
  type Syllable,
  WORD_KINDS,
} from "../syllable.js";

type Neighbour = Pick<Syllable, "stress" | "break">;

/** All that a constraint can see of a line. Past either end there is no neighbour. */
export interface Context {
  previous?: Neighbour;
  it: Omit<Syllable, "text">;
  next?: Neighbour;
  /** Among the last `LATE` syllables. */
  late: boolean;
}

export const LATE = 4;

type Test = (context: Context) => boolean;

const abovePrevious: Test = ({ previous, it }) => !!previous && it.stress > previous.stress;
const belowPrevious: Test = ({ previous, it }) => !!previous && it.stress < previous.stress;
const aboveNext: Test = ({ it, next }) => !!next && it.stress > next.stress;
const belowNext: Test = ({ it, next }) => !!next && it.stress < next.stress;
const wordInitial: Test = ({ previous }) => previous?.break !== BREAK.none;
const wordFinal: Test = ({ it }) => it.break !== BREAK.none;

const NAMED: Record<string, Test> = {
  unstressed: ({ it }) => it.stress === STRESS.none,
  secondary: ({ it }) => it.stress === STRESS.secondary,
  stressed: ({ it }) => isStressed(it),
  "above-previous": abovePrevious,
  "below-previous": belowPrevious,
  "above-next": aboveNext,
  "below-next": belowNext,
  "after-stress": ({ previous }) => !!previous && isStressed(previous),
  "before-stress": ({ next }) => !!next && isStressed(next),
  peak: (at) => (!wordInitial(at) && abovePrevious(at)) || (!wordFinal(at) && aboveNext(at)),
  trough: (at) => (!wordInitial(at) && belowPrevious(at)) || (!wordFinal(at) && belowNext(at)),
  monosyllable: (at) => wordInitial(at) && wordFinal(at),
  "word-initial": wordInitial,
  "word-final": wordFinal,
  "after-pause": ({ previous }) => !previous || previous.break >= BREAK.pause,
  "before-pause": ({ it }) => it.break >= BREAK.pause,
  initial: ({ previous }) => !previous,
  final: ({ next }) => !next,
  late: ({ late }) => late,
  "function-word": ({ it }) => it.kind !== undefined && it.kind !== "compound",
};

function levels(field: "stress" | "break", count: number): [string, Test][] {
  return Array.from({ length: count }, (_, at) => [
    `${field}${at + 1}`,
    ({ it }: Context): boolean => it[field] === at + 1,
  ]);
}

/** The words by which a constraint describes a syllable. */
export const SYLLABLE_TAGS: ReadonlyMap<string, Test> = new Map([
  ...Object.entries(NAMED),
  ...levels("stress", STRESSES),
  ...levels("break", BREAKS),
  ...WORD_KINDS.map((kind): [string, Test] => [kind, ({ it }): boolean => it.kind === kind]),
  ...CHANGES.map((change): [string, Test] => [change, ({ it }): boolean => it.change === change]),
]);
