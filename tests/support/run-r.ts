import { execFileSync } from "node:child_process";

/** Runs an R script with a CSV table as `data`, and returns the lines that it prints, split at tabs. */
export function runR(script: string, csv = "none\n0\n"): string[][] {
  const program = `data <- read.csv(file("stdin"), encoding = "UTF-8")
say <- function(...) cat(unlist(lapply(list(...), format, digits = 15, trim = TRUE, justify = "none")), "\\n", sep = "\\t")
eval(parse(text = Sys.getenv("SCRIPT")))`;
  const output = execFileSync("Rscript", ["-e", program.replaceAll("\n", ";")], {
    input: csv,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    env: { ...process.env, SCRIPT: script, LC_ALL: "C.UTF-8" },
  });
  return output
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split("\t").slice(0, -1));
}
