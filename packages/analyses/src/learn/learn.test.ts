import { expect, test } from "vitest";
import { loadAnalysis, memoryHost, runAnalysis } from "../index.js";

const table = "Input,Output,Frequency,NoCoda,Max\npat,pat,1,1,0\npat,pa,3,0,1\n";
const host = memoryHost(new Map([["codas", new TextEncoder().encode(table)]]));
const learn = async (options, within = host) =>
  runAnalysis(await loadAnalysis("learn"), { subjects: ["codas"], options }, within);

test("a run that is stopped gives the options that repeat it, though its rate falls in stages", async () => {
  const impatient = {
    ...host,
    async watch(label, chunks, { soFar } = {}) {
      if (!soFar) return host.watch(label, chunks);
      for (let chunk = 1; chunk < 30; chunk++) chunks.next();
      return soFar(chunks.next().value);
    },
  };
  const options = { learner: "gla", steps: 10_000 };
  const stopped = await learn(options, impatient);
  expect(stopped.stoppedAs).toEqual({ stopAt: 3000 });
  expect((await learn({ ...options, ...stopped.stoppedAs })).grammar).toEqual(stopped.grammar);
  expect((await learn({ ...options, steps: 3000 })).grammar).not.toEqual(stopped.grammar);
});

test.each([
  [{ sigma: 1 }, 'no option "sigma"'],
  [{ steps: -1 }, "at least 0"],
  [{ learner: "nobody" }, 'no learner "nobody"'],
])("the options %o are refused", async (options, message) => {
  await expect(learn(options)).rejects.toThrow(message);
});
