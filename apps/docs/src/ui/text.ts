import { optionLabel, rewordMentions } from "@harmonia/core/authoring";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An option's name as a form shows it: `decayRule` is "Decay rule". */
export function fieldLabel(name: string): string {
  return capitalised(optionLabel(name).replaceAll("-", " ").replace("apriori", "a priori"));
}

/** A file's name without its extensions. */
export function stemOf(name: string): string {
  return name.replace(/(?:\.[a-z]\w{0,15}){1,2}$/i, "") || "tableaux";
}

export function valueIn(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** A library's message, with the options that it mentions named as the fields of a form. */
export function withFieldNames(text: string): string {
  return rewordMentions(
    text,
    (label, value) => `“${fieldLabel(label)}”${value ? ` set to ${value}` : ""}`,
  );
}
