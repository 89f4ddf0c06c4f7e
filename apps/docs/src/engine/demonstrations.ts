import { loadAnalysis, memoryHost, runAnalysis } from "@harmonia/analyses";
import { formatCell, typesetCell } from "@harmonia/report";
import { fileBytes, type Inputs, inUtf8 } from "./inputs.js";

/** A form, and what is said of it. */
export type Answer = [form: string, verdict: string];

export type Demonstration = "phonotactics" | "inflect" | "scan";

/** With no subject, each analysis uses its grammar of English. */
async function run<Json>(
  id: Demonstration,
  options: Inputs["options"],
  files: Inputs["files"] = {},
): Promise<Json> {
  const bytes = Object.entries(files).map(([name, text]) => [name, fileBytes(text)] as const);
  const request = inUtf8({ subjects: [], options, files });
  return (
    await runAnalysis(await loadAnalysis(id), request, memoryHost(new Map(bytes)))
  ).json() as Json;
}

async function score(typed: string): Promise<Answer[]> {
  type Json = { scores: { form: string; harmony: number }[] };
  const { scores } = await run<Json>("phonotactics", { form: typed.match(/[^\s,]+/g) ?? [] });
  return scores.map(({ form, harmony }) => [form, `harmony ${typesetCell(harmony, 1)}`]);
}

async function inflect(typed: string): Promise<Answer[]> {
  type Json = { predictions: { output: string; confidence: number }[] };
  const { predictions } = await run<Json>("inflect", { wugs: "wugs.txt" }, { "wugs.txt": typed });
  return predictions
    .slice(0, 3)
    .map(({ output, confidence }) => [output, `confidence ${formatCell(confidence, 2)}`]);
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
