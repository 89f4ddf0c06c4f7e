import { askOnce } from "../engine/client.js";
import type { Loaders } from "../ui/options-form.js";

const asText = (file: File): Promise<string> => askOnce((jobs) => jobs.openAsText(file));

/** The options that other programs keep in a file beside the tableaux. */
export const sideFiles: Loaders = {
  prior: asText,
  ratings: asText,
  apriori: (file): Promise<string> => askOnce((jobs) => jobs.openApriori(file)),
};
