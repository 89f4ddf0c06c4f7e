import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import * as core from "@harmonia/core";
import ts from "typescript";
import { expect, test } from "vitest";

const folders = ["packages", "apps"].flatMap((top) =>
  readdirSync(top).map((name) => `${top}/${name}/src`),
);
const files = [...folders, "apps/docs/build", "bench", "scripts"]
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map(
      (path) => `${folder}/${path.replaceAll("\\", "/")}`,
    ),
  )
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file));

/** The source files that a file imports, those that it takes only types from included. */
function importsOf(file) {
  const { importedFiles } = ts.preProcessFile(readFileSync(file, "utf8"), true, true);
  return importedFiles.flatMap(({ fileName }) => {
    const [, name, subpath = ""] = /^@harmonia\/([^/]+)(\/.+)?$/.exec(fileName) ?? [];
    if (name) return `packages/${name}/src${subpath}/index.ts`;
    const stem = posix.join(posix.dirname(file), fileName).replace(/\.js$/, "");
    return fileName.startsWith(".") ? [`${stem}.ts`, `${stem}.tsx`].filter(existsSync) : [];
  });
}

function cyclesIn(graph) {
  const [seen, cycles] = [new Set(), []];
  function visit(node, path) {
    if (path.includes(node)) cycles.push([...path.slice(path.indexOf(node)), node].join(" → "));
    if (seen.has(node)) return;
    seen.add(node);
    for (const next of graph.get(node) ?? []) visit(next, [...path, node]);
  }
  for (const node of graph.keys()) visit(node, []);
  return cycles;
}

const graph = new Map(files.map((file) => [file, importsOf(file)]));

test("no file imports itself, however indirectly", () => {
  expect(cyclesIn(graph)).toEqual([]);
});

test("a planted cycle is found", () => {
  const planted = new Map(graph).set("packages/core/src/problems.ts", [
    "packages/stats/src/index.ts",
  ]);
  expect(cyclesIn(planted)).not.toEqual([]);
});

test("core's folders are layers, with no cycle among them", () => {
  const layers = new Map();
  const layerOf = (file) => file.split("/")[3];
  for (const [file, imports] of graph) {
    if (!file.startsWith("packages/core/")) continue;
    const below = imports.map(layerOf).filter((layer) => layer !== layerOf(file));
    layers.set(layerOf(file), [...(layers.get(layerOf(file)) ?? []), ...below]);
  }
  expect(cyclesIn(layers)).toEqual([]);
});

test("core exports at most 35 values; the rest go under core/authoring", () => {
  expect(Object.keys(core).length).toBeLessThanOrEqual(35);
});

test("entry points export by name", () => {
  const entries = files.filter((file) => /^packages\/.*\/index\.ts$/.test(file));
  expect(entries.length).toBeGreaterThan(20);
  expect(entries.filter((file) => /^export (type )?\*/m.test(readFileSync(file, "utf8")))).toEqual(
    [],
  );
});
