import { createRandom } from "@harmonia/core";
import { normal, randomIndex, uniform } from "@harmonia/core/authoring";
import { readTable } from "@harmonia/corpus";
import { regress } from "@harmonia/stats";
import { expect, test } from "vitest";
import { runR } from "../support/run-r.js";
import { asCsv } from "../support/simulated-trials.js";

const random = createRandom(Number(process.env.FORMULA_SEED ?? 1));
const pick = <Item>(items: Item[]) => items[randomIndex(random, items.length)];
const column = (draw: () => number | string) => Array.from({ length: 400 }, draw);
const sometimesMissing = (draw: () => number | string) => () =>
  uniform(random) < 0.1 ? "NA" : draw();

const w = column(sometimesMissing(() => (3 + normal(random)).toFixed(2)));
const csv = asCsv({
  k: column(() => 5 + randomIndex(random, 20)),
  m: column(() => 5 + randomIndex(random, 20)),
  a: column(() => pick(["p", "t", "k"])),
  b: column(sometimesMissing(() => pick(["hi", "lo"]))),
  // Its first level is only in rows that lack w.
  c: w.map((value) => (value === "NA" ? "a" : pick(["u", "v"]))),
  L: column(() => pick(["TRUE", "FALSE"])),
  M: column(sometimesMissing(() => pick(["true", "false"]))),
  x: column(() => (1 + 4 * uniform(random)).toFixed(2)),
  z: column(() => normal(random).toFixed(2)),
  w,
  n: column(() => pick([2, 3, 10])),
  tone: column(() => pick(["1", "2", "2", "neutral"])),
  year: column(() => 2010 + randomIndex(random, 11)),
});

const VARIABLES =
  `a; b; c; L; M; x; z; w; n; a; b; L; x; year; scale(x); scale(w); log(x); log(x, base = 2)
scale(x, scale = FALSE); scale(z, center = F); I(x^2); I(-z^2 / 2); I(x > 3); I(L == TRUE); I(!M)
I(x - mean(x)); I(L & M); I(M | z > 0); I(L * x); as.numeric(L); factor(n); factor(tone); factor(L)
I(tone == "neutral"); I(a != "p"); I(a %in% c("p", "t")); I(b %in% "hi"); I(n == 3); I("t" == a)
relevel(factor(n), ref = 2); relevel(factor(n), "10"); relevel(factor(a), ref = "t")
relevel(factor(c), ref = 2); factor(a, levels = c("t", "p", "k")); offset(z); offset(z); offset(w/10)`.split(
    /; |\n/,
  );

function terms(depth: number): string {
  if (depth === 0 || uniform(random) < 0.2) return pick(VARIABLES);
  const [left, right] = [terms(depth - 1), terms(depth - 1)];
  const operator = pick(["+", "+", "+", ":", "*", "/", "-", "%in%", "^"]);
  if (operator === "^") return `(${left} + ${pick(["x:a", "z:L", "n:b"])} + ${right})^2`;
  if (operator === "-") return `${left} + ${right} - ${pick(VARIABLES)}`;
  return uniform(random) < 0.5
    ? `(${left}) ${operator} (${right})`
    : `${left} ${operator} ${right}`;
}

const FORMULAS = [
  "0 + L",
  "x:L",
  "L/x",
  "0 + x + x:a",
  "0 + x:a + a:b",
  "year + I(year^2)",
  "a * (year + I(year^2))",
  "year + I(year^2) + I(year^3)",
  "year + I(year - 2000)",
  "scale(x) + w",
  "x + offset(z) + offset(z)",
  "(a + L + x + z)^3",
  ...Array.from(
    { length: Number(process.env.FORMULAS ?? 250) },
    () => pick(["", "", "", "0 + ", "-1 + "]) + terms(2) + pick(["", "", "", "", " - 1", " + 1"]),
  ),
].map((right) => `cbind(k, m) ~ ${right}`);

const theirs = runR(
  `data$M <- as.logical(data$M)
  for (text in c(${FORMULAS.map((formula) => JSON.stringify(formula))})) {
    fit <- glm(as.formula(text), binomial, data)
    errors <- if (length(coef(fit))) sqrt(diag(vcov(fit)))
    say(text, nobs(fit), c(logLik(fit)), as.list(rbind(names(coef(fit)), coef(fit), errors)))
  }`,
  csv,
);
const table = await readTable(new TextEncoder().encode(csv));

test.each(FORMULAS.map((formula, at) => [formula, theirs[at]] as const))(
  "%s is the model that R fits",
  (formula, [, rows, logLikelihood, ...cells]) => {
    const fit = regress(table, formula, { dropMissing: true });
    expect(fit.rows).toBe(Number(rows));
    expect(fit.logLikelihood).toBeCloseTo(Number(logLikelihood), 3);
    // A lone TRUE is not added to a coefficient's name.
    const plain = (name: string) => name.replace(/TRUE(?=:|$)/g, "");
    const names = cells.filter((_, at) => at % 3 === 0);
    expect(Object.keys(fit.coefficients).map(plain)).toEqual(names.map(plain));
    for (const [at, { estimate, standardError }] of Object.values(fit.coefficients).entries()) {
      const [value, error] = [Number(cells[3 * at + 1]), Number(cells[3 * at + 2])];
      expect(estimate === null, names[at]).toBe(Number.isNaN(value));
      if (estimate === null) continue;
      expect((estimate - value) / error, names[at]).toBeCloseTo(0, 3);
      expect((standardError ?? Number.NaN) / error, names[at]).toBeCloseTo(1, 3);
    }
  },
);
