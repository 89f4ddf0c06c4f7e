import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
const packages = readdirSync("packages");

test("the root package has the third-party dependencies of all that it bundles, at the same versions", () => {
  const bundled = [...packages.map((name) => `packages/${name}`), "apps/cli"]
    .flatMap((folder) => Object.entries(read(folder).dependencies ?? {}))
    .filter(([name]) => !name.startsWith("@harmonia/"));
  const { dependencies, devDependencies } = read(".");
  // What every build takes in whole is needed only to build, so users do not install it.
  const isBuiltIn = ([name]) => /^(@stdlib\/|commander$)/.test(name);
  expect(dependencies).toEqual(Object.fromEntries(bundled.filter((each) => !isBuiltIn(each))));
  for (const each of bundled) {
    expect((isBuiltIn(each) ? devDependencies : dependencies)[each[0]], each[0]).toBe(each[1]);
  }
  // npm cannot install workspace: or catalog: specifiers from a git URL.
  for (const version of Object.values({ ...dependencies, ...devDependencies })) {
    expect(version).toMatch(/^\d+\.\d+\.\d+$/);
  }
});

test("every package has a README, and a row in the architecture page below those that it uses", () => {
  const page = readFileSync("docs/reference/architecture.md", "utf8");
  const order = Array.from(page.matchAll(/^\| `([a-z-]+)` +\|/gm), ([, name]) => name);
  expect(order.toSorted()).toEqual(packages);
  for (const name of packages) {
    expect(existsSync(`packages/${name}/README.md`), name).toBe(true);
    const used = Object.keys(read(`packages/${name}`).dependencies ?? {});
    for (const other of used.filter((each) => each.startsWith("@harmonia/"))) {
      expect(order.indexOf(other.split("/")[1]), `${name} uses ${other}`).toBeLessThan(
        order.indexOf(name),
      );
    }
  }
});
