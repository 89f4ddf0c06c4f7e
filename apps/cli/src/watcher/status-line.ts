import { writeSync } from "node:fs";

/** What the command is doing. */
export interface Stage {
  label: string;
  /** How much of it is done, from 0 to 1, where that is known. */
  share?: number;
  note?: string;
}

export const ERASE_LINE = "\r\x1b[K";
const BAR = 20;

/** In ASCII, since it is written as bytes, which a Windows console does not read as UTF-8. */
export function describeStage({ label, share, note }: Stage, seconds: number): string {
  const done = Math.min(1, Math.max(0, share ?? 0));
  const bar = `[${"=".repeat(Math.round(done * BAR)).padEnd(BAR)}] ${Math.floor(100 * done)}%`;
  const parts = [label.replace(/[^ -~]/gu, "?"), done > 0 && bar, note, `${Math.floor(seconds)} s`];
  return parts.filter(Boolean).join("  ");
}

const [BLANK, DRAWING, DRAWN, ENDED] = [0, 1, 2, 3];

/** A line on standard error that one thread draws and another ends. `state` is shared memory. */
export function statusLine(state: Int32Array): { draw(text: string): void; end(): void } {
  const moves = (from: number, to: number): boolean =>
    Atomics.compareExchange(state, 0, from, to) === from;
  return {
    draw(text: string): void {
      if (!moves(BLANK, DRAWING) && !moves(DRAWN, DRAWING)) return;
      // With the cursor at the start, whatever else is printed covers the line.
      writeSync(2, `${ERASE_LINE}${text}\r`);
      moves(DRAWING, DRAWN);
      Atomics.notify(state, 0);
    },
    end(): void {
      const before = Atomics.exchange(state, 0, ENDED);
      // Ctrl-C may have cut the drawing short, so the wait has a limit.
      if (before === DRAWING) Atomics.wait(state, 0, ENDED, 100);
      if (before === DRAWING || before === DRAWN) writeSync(2, ERASE_LINE);
    },
  };
}
