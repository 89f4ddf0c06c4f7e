import type { TextStream } from "@harmonia/analyses";
import type { Context } from "../context.js";
import { progressBar } from "../output/progress.js";
import { listTexts, streamText } from "./texts.js";

/** Each text at these paths in turn, behind a bar that shows how much has been read. */
export async function* streamTexts(
  context: Context,
  label: string,
  paths: readonly string[],
  encoding?: string,
): AsyncGenerator<TextStream> {
  const files = await listTexts(paths);
  for (const { path } of files) if (path !== "-") context.claim(path);
  const bar = progressBar(label);
  const size = files.reduce((sum, file) => sum + file.size, 1);
  let done = 0;

  async function* watched(path: string): AsyncGenerator<string> {
    for await (const chunk of streamText(path, encoding)) {
      done += chunk.length;
      bar.update(Math.min(1, done / size));
      yield chunk;
    }
  }

  try {
    for (const { path } of files) yield { name: path, text: watched(path) };
  } finally {
    bar.stop();
  }
}
