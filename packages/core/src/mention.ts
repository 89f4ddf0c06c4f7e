import { optionLabel } from "./options.js";

/** How a message names an option. Each host then says it in its own terms: a flag, or a field. */
export function mention(name: string, value?: string): string {
  return `the option ‹${name}${value === undefined ? "" : ` = ${value}`}›`;
}

/** The text with each mention of an option reworded. `label` is such as `decay-rule`. */
export function rewordMentions(
  text: string,
  reword: (label: string, value?: string) => string,
): string {
  return text.replace(/[Tt]he option ‹([\w-]+)(?: = ([^›]*))?›/g, (_, name, value) =>
    reword(optionLabel(name), value),
  );
}
