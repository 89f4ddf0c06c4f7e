import { type Log, quote } from "../problems.js";
import { countStars, isPointer, isTick, truthOf } from "../sheets/marks.js";
import { numberProblem, type ParseNumber, plainNumber } from "../sheets/numbers.js";
import { cellAt, type Row } from "../sheets/sheet.js";
import { namesWinners } from "./headers.js";
import type { Plan } from "./plan.js";

/** Reads the numeric cells of tableaux. A cell that is not understood is a fault, never a 0. */
export interface CellReader {
  violations(row: Row, column: number, header: string): number;
  count(row: Row, column: number | undefined): number;
}

export function cellReader(plan: Plan, parse: ParseNumber, log: Log): CellReader {
  function number(row: Row, column: number, header: string, text: string, cure: string): number {
    if (text === "NA" && plan.layout === "data-frame") {
      log.assume("NA is 0, as in maxent.ot.");
      return 0;
    }
    const value = parse(text, column === plan.columns.count || column === plan.columns.total);
    if (value !== undefined && !Number.isNaN(value)) return value;
    log.fault(numberProblem(row, column, header, value, cure));
    return 0;
  }

  const ofWinners = namesWinners(cellAt(plan.shortNames ?? plan.names, plan.columns.count));

  /** 1 or 0 if the cell says in words or signs whether the candidate wins. */
  function winsOf(cell: string): number | undefined {
    if (isPointer(cell) || (ofWinners && (isTick(cell) || /^(?:yes|[yxw]|winner)$/i.test(cell))))
      return 1;
    return ofWinners && /^(?:no|[nl]|loser)$/i.test(cell) ? 0 : truthOf(cell);
  }

  return {
    violations(row: Row, column: number, header: string): number {
      const cell = row.cells[column];
      const plain = plainNumber(cell);
      if (plain >= 0) return plain;
      const stars = countStars(cell);
      if (stars !== undefined) {
        log.assume("Each star is one violation; ! changes nothing.");
        return stars;
      }
      if (isTick(cell)) {
        log.assume("A tick means that the constraint is satisfied.");
        return 0;
      }
      // A combination tableau has stars beside each W, so a lone W is still refused.
      if (cell === "L" && plan.layout === "typed") {
        log.assume("An L with no stars is no violation.");
        return 0;
      }
      const cure = /^[WLe]$/.test(cell)
        ? "Give each candidate's own violations, not a comparison with the winner."
        : "Write a number or stars, or leave the cell blank for none.";
      return number(row, column, header, cell.replace(/\s?!$/, ""), cure);
    },
    count(row: Row, column: number | undefined): number {
      const cell = cellAt(row, column);
      if (column === undefined) return 0;
      const plain = plainNumber(cell);
      if (plain >= 0) return plain;
      const wins = winsOf(cell);
      if (wins !== undefined) {
        log.assume("A candidate marked as the winner is observed once.");
        return wins;
      }
      const header = cellAt(plan.names, column) || "frequency";
      const cure = "Write how often the candidate is observed, or leave the cell blank.";
      const count = number(row, column, header, cell, cure);
      if (count >= 0) return count;
      const cause = `${quote(cell)} is negative, which a frequency cannot be.`;
      log.fault({ row: row.number, column: column + 1, header, cell, cause, cure });
      return 0;
    },
  };
}
