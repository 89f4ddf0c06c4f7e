import { type Constraint, InputError, pattern } from "@harmonia/core";
import { mention, messageOf } from "@harmonia/core/authoring";

/** `[+back]` or `[-son, αvoice]`, which a regular expression would read as a set of letters. */
const FEATURE_MATRIX =
  /(?<!\\)\[\^?\s*(?:[-+−–]\s*[αβ]?|[αβ])\s*([A-Za-z][A-Za-z._ ]*)(?=[-+−–,\]])[^\]]*\]/gu;

/** `NAME=REGEX` as a constraint. */
export async function patternConstraint(spec: string): Promise<Constraint<unknown, unknown>> {
  const [, name, source] = /^([^=]+)=(.+)$/.exec(spec) ?? [];
  if (!name) throw new InputError(`The pattern "${spec}" should look like "NoCoda=[ptk]$".`);
  for (const [matrix, first] of source.matchAll(FEATURE_MATRIX)) {
    // "[-+ptk]" and "[+aeiou]" are honest sets of letters. A chart's feature, or any word after α, is not.
    const { ipaChart } = await import("@harmonia/phonology");
    if (
      ipaChart().findFeature(first.trim()) < 0 &&
      !/[αβ,]|\s[-+−]|^\[\^?[-+−]place\]/.test(matrix)
    )
      continue;
    throw new InputError(
      `The pattern of "${name}" has the feature matrix ${matrix}, but a pattern is a regular expression and knows only letters. Put a line such as "${name}: *${matrix}" in an analysis file, and name the file with ${mention("constraints")}.`,
    );
  }
  try {
    return pattern(name.trim(), new RegExp(source, "u"));
  } catch (error) {
    throw new InputError(`The pattern of "${name}" cannot be read. ${messageOf(error)}.`);
  }
}
