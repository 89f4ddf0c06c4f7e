import { InputError } from "@harmonia/core";
import type { Metre, MetricalConstraint, MetricalGrammar } from "./grammar.js";
import { SYLLABLE_TAGS } from "./tags.js";

const DEFAULT_WEIGHT = 1;
/** Much more would take exp(−weight) to 0 after a few violations. */
const MOST_WEIGHT = 100;
/** Lines of this many beats or more are counted together, which keeps the search linear. */
export const MOST_BEATS = 12;

const PARTS = {
  feet: [/^[w.]*s[w.]*$/, "has one s, and any number of w"],
  upbeats: [/^\.*w[w.]*$/, "has only w"],
  tails: [/^\.*w[w.]*$/, "has only w"],
  beats: [/^(?:[1-9]|1[01])$/, `is a number below ${MOST_BEATS}`],
} as const;

/**
 * Reads metres and constraints, one a line. They are added to those of `base`, and replace any of
 * the same name.
 *
 * @example
 * readMetricalGrammar("metre iambic: feet ws sw; tails w\nStress in W: W stressed = 2");
 */
export function readMetricalGrammar(text: string, base?: MetricalGrammar): MetricalGrammar {
  const metres = new Map<string, Metre>();
  const constraints = new Map<string, MetricalConstraint>();
  text.split(/\r\n?|\n/).forEach((typed, at) => {
    const line = typed.replace(/#.*/, "").replace(/[–−]/g, "-").replace(/\s+/g, " ").trim();
    if (line === "") return;
    const refuse = (reason: string): never => {
      throw new InputError(`Line ${at + 1} of the grammar, "${line.slice(0, 80)}": ${reason}.`);
    };
    const [, keyword, name, body] =
      /^(met(?:re|er) )?([^:]*[^: ]) ?: ?(.+)$/i.exec(line) ??
      refuse('write a name, a colon and a description, as in "Stress in W: W stressed = 2"');
    if ((keyword ? metres : constraints).has(name)) refuse(`"${name}" is already defined`);
    if (keyword) metres.set(name, readMetre(name, body, refuse));
    else constraints.set(name, readConstraint(name, body, refuse));
  });
  if (metres.size + constraints.size === 0) throw new InputError("The grammar is empty.");
  return {
    metres: merged(base?.metres ?? [], metres),
    constraints: merged(base?.constraints ?? [], constraints),
  };
}

function merged<Item extends { name: string }>(old: Item[], added: Map<string, Item>): Item[] {
  return [...new Map([...old.map((item) => [item.name, item] as const), ...added]).values()];
}

type Refuse = (reason: string) => never;

function readMetre(name: string, body: string, refuse: Refuse): Metre {
  if (!/^\p{L}[\p{L}-]*$/u.test(name) || SYLLABLE_TAGS.has(name)) {
    refuse("a metre's name is one word that constraints do not already use");
  }
  const lists = { feet: [], upbeats: [], tails: [], beats: [] } as Record<string, string[]>;
  for (const part of body.toLowerCase().split(";")) {
    const [key, ...items] = part.split(/[ ,]+/).filter(Boolean);
    if (key === undefined) continue;
    if (!Object.hasOwn(PARTS, key)) refuse(`"${key}" is not feet, upbeats, tails or beats`);
    const [form, rule] = PARTS[key as keyof typeof PARTS];
    const wrong = items.find((item) => !form.test(item));
    if (wrong) refuse(`each of the ${key} ${rule}, unlike "${wrong}"`);
    lists[key] = [...new Set([...lists[key], ...items])];
  }
  const { feet, upbeats, tails, beats } = lists;
  if (feet.length === 0) refuse('a metre needs feet, as in "feet ws sw"');
  return { name, feet, upbeats, tails, beats: beats.map(Number) };
}

function readConstraint(name: string, body: string, refuse: Refuse): MetricalConstraint {
  const [description, given = String(DEFAULT_WEIGHT), ...more] = body.split("=");
  const weight = Number.parseFloat(given);
  if (more.length > 0 || weight !== Number(given) || !(weight >= 0 && weight <= MOST_WEIGHT)) {
    refuse(`a weight is a number from 0 to ${MOST_WEIGHT}, with a point for decimals`);
  }
  const terms = description
    .replace(/ ?\| ?/g, "|")
    .split(" ")
    .filter(Boolean);
  if (terms.length === 0) refuse("say which syllables violate it");
  return { name, terms, weight };
}

/** The text that `readMetricalGrammar` reads, with weights to three decimal places. */
export function writeMetricalGrammar({ metres, constraints }: MetricalGrammar): string {
  const metreLines = metres.map((metre) => {
    const keys = (Object.keys(PARTS) as (keyof typeof PARTS)[]).filter((key) => metre[key][0]);
    const parts = keys.map((key) => `${key} ${metre[key].join(" ")}`);
    return `metre ${metre.name}: ${parts.join("; ")}\n`;
  });
  const constraintLines = constraints.map(
    ({ name, terms, weight }) => `${name}: ${terms.join(" ")} = ${Number(weight.toFixed(3))}\n`,
  );
  return `${metreLines.join("")}\n${constraintLines.join("")}`;
}
