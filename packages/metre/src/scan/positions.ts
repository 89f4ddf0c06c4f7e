import { isStressed, STRESS, type Syllable } from "../syllable.js";
import type { Scansion } from "./line.js";
import { tally } from "./summary.js";

export interface Position {
  mark: "s" | "w";
  /** The shares of the lines with a main stress here, and with one in W or no stress in S. */
  stressed: number;
  mismatched: number;
}

export interface PositionProfile {
  metre: string;
  /** How many lines have that metre. */
  count: number;
  positions: Position[];
}

/**
 * Stress and mismatch in each position of the commonest metre among some lines. An inverted foot
 * fills the same positions as a regular one, and so shows as two mismatches.
 *
 * @example
 * profileByPosition(scan.lines).positions[0].stressed; // the share that begin with a stress
 */
export function profileByPosition(lines: readonly Scansion[]): PositionProfile {
  const [[metre]] = tally(lines.map((line) => line.metre));
  const own = lines.filter((line) => line.metre === metre);
  const [{ regularFoot, beats }] = own;
  const filled = own.map((line) => placed(line, regularFoot));
  const positions = [...regularFoot.repeat(beats)].flatMap((mark, at) => {
    const here = filled.flatMap((line) => line[at] ?? []);
    return here.length > 0 || at < filled[0].length - regularFoot.length
      ? [positionOf(mark, here)]
      : [];
  });
  return { metre, count: own.length, positions };
}

export function positionOf(mark: string, here: readonly Pick<Syllable, "stress">[]): Position {
  const share = (test: (syllable: Pick<Syllable, "stress">) => boolean): number =>
    here.filter(test).length / (here.length || 1);
  const stressed = share(isStressed);
  return mark === "s"
    ? { mark, stressed, mismatched: share(({ stress }) => stress === STRESS.none) }
    : { mark: "w", stressed, mismatched: stressed };
}

/** Position → its syllable. A foot of another length is lined up by its beat. */
function placed({ feet, syllables }: Scansion, regular: string): (Syllable | undefined)[] {
  let first = 0;
  return feet.flatMap((written) => {
    const foot = written.replaceAll(".", "");
    const own = syllables.slice(first, first + foot.length);
    first += foot.length;
    if (!foot.includes("s")) return [];
    const shift = foot.length === regular.length ? 0 : foot.indexOf("s") - regular.indexOf("s");
    return Array.from(regular, (_, at) => own[at + shift]);
  });
}
