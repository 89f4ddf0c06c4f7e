import { join } from "node:path";
import {
  cache,
  faster,
  generated,
  type Measure,
  type Timed,
  timedHarmonia,
  withinMemory,
} from "../harness.js";

function toWord(tableaux: number): Timed {
  return timedHarmonia(
    "convert",
    generated("lexicon", tableaux, 1),
    "--out",
    join(cache, "tableaux.docx"),
  );
}

export function* measures(): Generator<Measure> {
  const [small, large] = [5000, 20_000].map(toWord);
  yield withinMemory("Word file of 5,000 tableaux, peak memory", small.megabytes, 300);
  yield faster(
    "Word file of 20,000 tableaux",
    large.seconds,
    "four times 5,000:",
    4 * small.seconds,
    1,
  );
}
