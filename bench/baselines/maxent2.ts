import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { timed } from "../harness.js";

/** Runs Wilson's maxent2 from the jars in the folder `jars`, on words.txt in `folder`. */
export function maxent2(
  jars: string,
  folder: string,
  chart: string,
  tiers: string[],
  settings: string[],
): { cpuSeconds: number; grammar: string } {
  // It needs rows and a feature for the word's edges.
  const [header, ...rows] = chart
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .map((line) => line.trimEnd().split("\t"));
  const blank = header.slice(1).map(() => "0");
  const features = [
    header.toSpliced(1, 0, "wb"),
    ...["<#", "#>"].map((edge) => [edge, "+", ...blank]),
    ...rows.map((cells) => cells.toSpliced(1, 0, "-")),
  ].map((cells) => cells.join("\t"));
  const parameters = [
    "-features features.txt",
    "-corpus words.txt",
    "-projections tiers.txt",
    "-select",
    "-train",
    "-evaluator gain",
    ...settings,
  ];
  const write = (name: string, lines: string[]): void =>
    writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
  write("features.txt", features);
  write("tiers.txt", tiers);
  write(
    "parameters.txt",
    parameters.map((line) => line.replace(" ", "\t")),
  );
  const java = ["java", "-cp", join(resolve(jars), "*"), "edu.jhu.maxent.Maxent", "parameters.txt"];
  const { cpuSeconds } = timed(["env", "-C", folder, ...java]);
  return { cpuSeconds, grammar: readFileSync(join(folder, "grammar.txt"), "utf8") };
}
