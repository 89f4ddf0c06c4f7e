import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";

test("every entry point of the built libraries loads in plain Node", () => {
  const entries = readdirSync("dist/lib", { recursive: true }).filter(
    (path) => path.endsWith(".js") && !path.startsWith("chunks"),
  );
  expect(entries).toContain("stats.js");
  const program = `for (const entry of ${JSON.stringify(entries)}) await import("./dist/lib/" + entry);
    const { studentQuantile } = await import("./dist/lib/numerics.js");
    console.log(studentQuantile(0.975, 4).toFixed(4));`;
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", program], {
    encoding: "utf8",
  });
  // R: qt(0.975, 4).
  expect({ stdout, stderr }).toEqual({ stdout: "2.7764\n", stderr: "" });
});
