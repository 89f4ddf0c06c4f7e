import type { Progress } from "../engine/outcome.js";

/** Such as "Fitting… 40%". `otherwise` stands for work that has not said what it is. */
export function progressText({ label, share }: Progress, otherwise: string): string {
  return `${label ?? otherwise}…${share === undefined ? "" : ` ${Math.floor(100 * share)}%`}`;
}
