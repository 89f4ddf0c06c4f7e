import { InputError } from "@harmonia/core";

/** A number as people type it, such as 1,000,000 or 2,5, as JavaScript reads it. */
export function plainNumber(typed: string, whole = false): string {
  const text = typed.replace(/[\s_'’]/g, "").replace("−", "-");
  const groups = /^[-+]?[1-9]\d{0,2}((?:,\d{3})+|(?:\.\d{3})+)$/.exec(text)?.[1];
  if (groups && (whole || groups.length > 4)) return text.replace(/[,.]/g, "");
  if (groups?.startsWith(",")) {
    throw new InputError(
      `${typed} could be ${text.replace(",", "")} or ${text.replace(",", ".")}. Type the one you mean.`,
    );
  }
  // Where there are both marks, the last is the decimal one.
  const decimal = Math.max(text.lastIndexOf(","), text.lastIndexOf("."));
  if (decimal < 0) return text;
  const [before, after] = [text.slice(0, decimal), text.slice(decimal + 1)];
  const grouped = /^[-+]?\d{1,3}(?:[,.]\d{3})+$/.test(before);
  return `${grouped ? before.replace(/[,.]/g, "") : before}.${after}`;
}
