import type { Column, ReducedTableau } from "./reduced.js";
import type { Judge } from "./tally.js";

/**
 * The tableau with one column for all those that differ only in scale and offset, as any two do
 * when there are two candidates. A sum of normal noises is normal, so it needs only one draw.
 */
export function withParallelsMerged({ groups, columns }: ReducedTableau): ReducedTableau {
  const parallels = new Map<
    string,
    { first: Column; unit: number; sum: number; squares: number }
  >();
  for (const column of columns) {
    const steps = column.marks.map((marks) => marks - column.marks[0]);
    const scale = steps.find((step) => step !== 0) as number;
    const shape = steps.map((step) => step / scale).join();
    const own = parallels.get(shape) ?? { first: column, unit: scale, sum: 0, squares: 0 };
    own.sum += (scale / own.unit) * column.value;
    own.squares += (scale / own.unit) ** 2;
    parallels.set(shape, own);
  }
  const merged = Array.from(parallels.values(), ({ first, sum, squares }) => ({
    value: sum / Math.sqrt(squares),
    marks: first.marks.map((marks) => marks * Math.sqrt(squares)),
  }));
  return { groups, columns: merged };
}

/** The least penalty wins. Groups differ in some violation, so under noise they do not tie. */
export function harmonyJudge({ groups, columns }: ReducedTableau): Judge {
  const marked = groups.map((_, group) =>
    [...columns.keys()].filter((at) => columns[at].marks[group] !== 0),
  );
  const lengths = Int32Array.from(marked, ({ length }) => length);
  const column = Int32Array.from(marked.flat());
  const marks = Float64Array.from(
    marked.flatMap((own, group) => own.map((at) => columns[at].marks[group])),
  );
  const penalties = new Float64Array(groups.length);
  return (weights: Float64Array): number => {
    let best = 0;
    for (let group = 0, cell = 0; group < lengths.length; group++) {
      let penalty = 0;
      for (const end = cell + lengths[group]; cell < end; cell++) {
        penalty += marks[cell] * weights[column[cell]];
      }
      penalties[group] = penalty;
      // Arithmetic, since a branch here would often be mispredicted.
      best += (group - best) * +(penalty < penalties[best]);
    }
    return best;
  };
}
