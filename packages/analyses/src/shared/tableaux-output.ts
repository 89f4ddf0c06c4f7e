import type { Dataset } from "@harmonia/core";
import { writeTableaux } from "@harmonia/corpus";

export const tableauxOutput = { kind: "output", extension: ".csv", group: "Output" } as const;

/** As a maxent.ot data frame, which keeps hidden structure and which every command reads. */
export async function tableauxText(data: Dataset): Promise<string> {
  return (await writeTableaux(data, "data-frame")).content as string;
}
