import { readTable } from "@harmonia/corpus";
import type { ListSource } from "@harmonia/learner-phonotactic";
import type { Host } from "../host.js";
import { type Encoded, loadText, naming } from "../inputs/text.js";

/** As `loadText`, for a list that may be in a workbook. */
export async function loadWordList<Result>(
  host: Host,
  file: string,
  options: Encoded,
  read: (source: ListSource) => Result,
): Promise<Result> {
  if (!/\.(?:xlsx?|ods)$/i.test(file)) return loadText(host, file, options, read);
  return host.reading(async () => {
    const { bytes, name } = await host.read(file);
    const { rows } = await readTable(bytes, { name, header: false });
    return naming(name, () => read(rows));
  });
}

export async function loadLines(
  host: Host,
  file: string | undefined,
  options: Encoded,
): Promise<string[] | undefined> {
  if (file === undefined) return undefined;
  return loadText(host, file, options, (text) =>
    text
      .split(/[\r\n]/)
      .map((line) => line.trim())
      .filter(Boolean),
  );
}
