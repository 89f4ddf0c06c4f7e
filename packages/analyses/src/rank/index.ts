import { InputError } from "@harmonia/core";
import { mention, resolveOptions } from "@harmonia/core/authoring";
import { findCategorical, rankingOptions, weightingOptions } from "@harmonia/learner-ranking";
import { analysis, type Outcome } from "../analysis.js";
import { aprioriFile, pickWithApriori } from "../inputs/apriori.js";
import { loadTableaux, tableauxOptions, tableauxSubject } from "../inputs/tableaux.js";
import { withFields } from "../parameters.js";
import { OUTPUT, saveOption } from "../shared/grammar-outcome.js";
import { serialOption } from "../shared/serial.js";
import { findUnlisted } from "../shared/unlisted.js";
import { rank, rankSerially } from "./outcome.js";

export const definition = analysis({
  subject: { ...tableauxSubject, help: "tableaux with their winners" },
  options: {
    ...tableauxOptions,
    model: {
      kind: "choice",
      choices: ["ot", "hg"],
      default: "ot",
      help: "find a ranking, or weights",
    },
    ...withFields(rankingOptions, { only: { model: ["ot"] } }),
    ...weightingOptions,
    ...aprioriFile,
    ...serialOption,
    tableaux: {
      kind: "flag",
      default: false,
      group: OUTPUT,
      help: "show the tableaux under the grammar",
    },
    ...saveOption,
  },
  main: ["model", "algorithm", "apriori", "tableaux"],
  async run({ subjects: [file], options }, host): Promise<Outcome> {
    const { model = "ot" } = options;
    const given = await pickWithApriori(host, rankingOptions, options);
    const stray = Object.keys(given).find((name) => !(name in weightingOptions));
    if (model === "hg" && stray) {
      throw new InputError(
        `Only rankings take ${mention(stray)}, so it does not go with ${mention("model", "hg")}.`,
      );
    }
    const settings = resolveOptions(rankingOptions, given);
    const request = { model, settings, options };
    if (options.serial) return rankSerially(host, file, request);
    // Where no ranking will do, weights are tried, so HG's contenders are needed either way.
    const { data, notes, analysed } = await loadTableaux(host, file, options, {
      candidates: "hg",
    });
    const unlisted = await findUnlisted(host, analysed, (listed) => {
      const { ranking, weighting } = findCategorical(listed, model, {
        ...settings,
        argumentLimit: 0,
      });
      return (ranking ?? weighting)?.grammar ?? undefined;
    });
    const outcome = await rank(host, data, [...notes, ...(unlisted?.diagnostics ?? [])], request);
    return { ...outcome, json: () => ({ ...outcome.json(), unlisted: unlisted?.candidates }) };
  },
});
