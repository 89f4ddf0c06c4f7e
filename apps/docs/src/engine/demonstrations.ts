import { loadAnalysis, memoryHost, runAnalysis } from "@harmonia/analyses";
import type { GivenOptions } from "@harmonia/core";
import { formatCell, typesetCell } from "@harmonia/report";

/** A form, and what is said of it. */
export type Answer = [form: string, verdict: string];

export type Demonstration = "phonotactics" | "inflect" | "scan";

/** With no subject, each analysis uses its grammar of English. */
async function run<Json>(id: Demonstration, options: GivenOptions): Promise<Json> {
  const [definition, host] = [await loadAnalysis(id), memoryHost(new Map())];
  return (await runAnalysis(definition, { subjects: [], options }, host)).json() as Json;
}

async function score(typed: string): Promise<Answer[]> {
  type Json = { scores: { form: string; harmony: number }[] };
  const { scores } = await run<Json>("phonotactics", { form: typed.match(/[^\s,]+/g) ?? [] });
  return scores.map(({ form, harmony }) => [form, `harmony ${typesetCell(harmony, 1)}`]);
}

async function inflect(stem: string): Promise<Answer[]> {
  type Json = { predictions: { output: string; probability: number }[] };
  const { predictions } = await run<Json>("inflect", { wug: [stem] });
  return predictions
    .filter(({ probability }) => probability >= 0.01)
    .slice(0, 3)
    .map(({ output, probability }) => [output, formatCell(probability, "percent")]);
}

async function scan(line: string): Promise<Answer[]> {
  type Json = {
    lines: { metre: string; syllables: { text: string; position: string; break: number }[] }[];
  };
  const { lines } = await run<Json>("scan", { line });
  return lines.map(({ syllables, metre }) => {
    const pieces = syllables.map(
      ({ text, position, break: after }) =>
        (position === "s" ? text.toUpperCase() : text.toLowerCase()) + (after === 1 ? "·" : " "),
    );
    return [pieces.join("").trim(), metre];
  });
}

/** What the home page shows for some text. The build asks first, and then the visitor. */
export function demonstrate(id: Demonstration, typed: string): Promise<Answer[]> {
  return { phonotactics: score, inflect, scan }[id](typed);
}
