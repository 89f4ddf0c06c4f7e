import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { expect, test } from "vitest";
import { harmonia, scratch } from "./harmonia.js";

const TABLEAUX =
  "\t\t\t<script>\t*#CCC\n\t\t\t<script>\t*#CCC\n=1+1\t-er\t3\t1\t\n\t+voice\t1\t\t1\n";

function workspace(files: Record<string, string> = {}) {
  const path = scratch({ "data.txt": TABLEAUX, ...files });
  const learn = (...args: string[]) =>
    harmonia(["learn", path("data.txt"), "--learner", "perceptron", "--steps", "1000", ...args]);
  const read = (name: string) => readFileSync(path(name), "utf8");
  return { path, learn, read, list: (name = "") => readdirSync(path(name)).sort() };
}

test("one run writes every format, each with its figures", () => {
  const { path, learn, read, list } = workspace();
  const reports = ["html", "md", "tex", "typ", "docx", "xlsx"].map((type) => `my paper.${type}`);
  const { status, stdout } = learn(
    "--json",
    ...reports.flatMap((name) => ["--report", path(name)]),
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toHaveProperty("weights");
  expect(list()).toEqual(["data.txt", "my-paper-figures", ...reports].sort());
  for (const name of ["md", "tex", "typ"]) {
    const [linked] = read(`my paper.${name}`).match(/my-paper-figures\/[\w.-]+/) ?? ["none"];
    expect(existsSync(path(linked))).toBe(true);
  }
  expect(read("my paper.docx")).toContain("word/media/");
  const page = read("my paper.html");
  for (const part of ["<svg", "<h2>Methods</h2>", "SHA-256", "&#60;script&#62;"])
    expect(page).toContain(part);
  expect(page).not.toContain("<script");
});

test("--figures makes its folder, and the same run gives the same bytes", () => {
  const { path, learn, read } = workspace();
  for (const folder of ["a/b", "c"]) learn("--figures", path(folder), "--figure-format", "pdf");
  expect(read("a/b/observed-predicted.pdf")).toMatch(/^%PDF/);
  expect(read("a/b/observed-predicted.pdf")).toBe(read("c/observed-predicted.pdf"));
});

test("bad requests are refused with a cause", () => {
  const { path, learn, list } = workspace();
  for (const [cause, ...args] of [
    [".html, .md", "--report", path("r.pdf")],
    ["no such file", "--report", path("nowhere/r.html")],
    ["Two outputs", "--report", path("r.md"), "--report", path("./r.md")],
    ["not a folder", "--figures", path("data.txt")],
    ["needs --figures", "--figure-format", "png"],
  ]) {
    expect(learn(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  }
  expect(list()).toEqual(["data.txt"]);
});

test("an input is not overwritten, even through a link", () => {
  const { path, learn, read } = workspace();
  symlinkSync(path("data.txt"), path("link.md"));
  expect(learn("--report", path("link.md")).stderr).toContain("is an input");
  expect(read("data.txt")).toBe(TABLEAUX);
});

test("when one output cannot be made, none is", () => {
  const { path, learn, read, list } = workspace({ "r.md": "old" });
  mkdirSync(path("figures/observed-predicted.svg"), { recursive: true });
  const { status } = learn(
    "--save",
    path("g.json"),
    "--report",
    path("r.md"),
    "--figures",
    path("figures"),
  );
  expect(status).toBe(2);
  expect(read("r.md")).toBe("old");
  expect([list(), list("figures")]).toEqual([
    ["data.txt", "figures", "r.md"],
    ["observed-predicted.svg"],
  ]);
});

test("a replaced file keeps its links and its permissions", () => {
  const { path, learn, read } = workspace({ "g.json": "old" });
  chmodSync(path("g.json"), 0o600);
  symlinkSync(path("g.json"), path("link.json"));
  learn("--save", path("link.json"));
  expect(read("g.json")).toContain("weights");
  expect(lstatSync(path("link.json")).isSymbolicLink()).toBe(true);
  expect(statSync(path("g.json")).mode & 0o777).toBe(0o600);
});

test("--fragment leaves out the preamble, the title and the record", () => {
  const { path, learn, read } = workspace();
  learn("--report", path("r.tex"), "--fragment");
  harmonia(["convert", path("data.txt"), path("part.tex"), "--fragment"]);
  harmonia(["convert", path("data.txt"), path("whole.tex")]);
  for (const name of ["r.tex", "part.tex"]) {
    expect(read(name)).toContain("\\begin{tabular}");
    expect(read(name)).not.toMatch(/documentclass|data\.txt/);
  }
  expect(read("whole.tex").match(/documentclass|data\.txt/g)).toEqual(["documentclass"]);
});
