import { InputError, isInputError } from "@harmonia/core";
import { decodeText, readTable } from "@harmonia/corpus";
import type { Chart } from "@harmonia/phonology";
import type { Host } from "../host.js";

/** A user's feature chart, from text or a workbook. */
export function loadChart(
  host: Host,
  file: string,
  { encoding }: { encoding?: string } = {},
): Promise<Chart> {
  return host.reading(async () => {
    const { chartFromRows, readChart } = await import("@harmonia/phonology");
    const { bytes, name } = await host.read(file);
    const source = /\.(?:xlsx?|ods)$/i.test(name)
      ? (await readTable(bytes, { name, header: false })).rows
      : await decodeText(bytes, { name, encoding });
    try {
      return typeof source === "string" ? readChart(source) : chartFromRows(source);
    } catch (error) {
      throw isInputError(error) ? new InputError(`${name}: ${error.message}`) : error;
    }
  });
}
