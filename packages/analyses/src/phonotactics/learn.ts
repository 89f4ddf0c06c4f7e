import { type Diagnostic, InputError } from "@harmonia/core";
import {
  compareHeldOut,
  fitPhonotacticsInChunks,
  type Learning,
  type LearningProgress,
  type Lexicon,
  learnPhonotacticsInChunks,
  type PhonotacticFit,
  type PhonotacticGrammar,
  phonotacticOptions,
  weightOptions,
} from "@harmonia/learner-phonotactic";
import type { Host } from "../host.js";
import { pick } from "../parameters.js";
import { loadLines } from "./files.js";
import type { Options } from "./options.js";
import type { Found } from "./result.js";

/** A fit of given constraints is guessed to be half done after this many steps. */
const HALFWAY = 5;

/** Weighs the `given` constraints, or else searches for some. `tiers` are the lines of a file of them. */
export async function learnGrammar(
  host: Host,
  lexicon: Lexicon,
  options: Options,
  given?: Pick<PhonotacticGrammar, "constraints" | "definitions">,
  tiers?: readonly string[],
): Promise<Found> {
  const { seed } = options;
  const tier = tiers || options.tier ? [...(tiers ?? []), ...(options.tier ?? [])] : undefined;
  const trigramLimit = await loadLines(host, options.trigramLimit, options);
  const settings = { ...pick(phonotacticOptions, options), tier, trigramLimit, seed };
  const learn = (
    words: Lexicon,
  ): Generator<LearningProgress | number, Learning | PhonotacticFit> =>
    given
      ? fitPhonotacticsInChunks(words, given, pick(weightOptions, options))
      : learnPhonotacticsInChunks(words, settings);
  const share = (step: LearningProgress | number): number =>
    typeof step === "number" ? step / (step + HALFWAY) : step.constraints / step.maxConstraints;

  let stopped = false;
  const learned = await host.watch("Learning", learn(lexicon), {
    share,
    soFar(step): Learning {
      if (typeof step === "number")
        throw new InputError("The fit was stopped before it had weights.");
      stopped = true;
      const { grammar, diagnostics: own } = step.soFar();
      return { grammar, diagnostics: [...own, STOPPED] };
    },
  });
  const heldOut =
    options.heldOut && !stopped
      ? await host.watch(
          "Learning without the held-out words",
          compareHeldOut(lexicon, learn, seed),
          { share },
        )
      : undefined;
  return {
    origin: given ? "weighed" : "learned",
    grammar: learned.grammar,
    fit: given && (learned as PhonotacticFit),
    heldOut,
    diagnostics: learned.diagnostics,
  };
}

const STOPPED: Diagnostic = {
  kind: "stopped",
  constraints: [],
  message: "The search was stopped early. This is the grammar so far.",
};
