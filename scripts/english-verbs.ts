// Rebuilds the built-in English verbs from the `dict` folder of WordNet 3.0 and from CMUdict.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadDictionary, phoneToIpa, type Stress } from "../packages/cmudict/src/index.js";
import { englishPairs } from "../packages/learner-minimal-generalization/src/english/english.js";
import { learnInflection } from "../packages/learner-minimal-generalization/src/index.js";
import { wordNetLicence } from "./comparatives/write-module.js";

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Usage: english-verbs.ts WORDNET_DICT");
const lines = (file: string): string[] => readFileSync(join(folder, file), "utf8").split("\n");
const dictionary = await loadDictionary();

// WordNet does not say which irregular form is the past, nor list pasts that are spelt as their
// stems. These patterns are model-labelled.
const UNCHANGED =
  /^(?:be|in|mis|off|out|over|re|sub|under|up|broad|fore|tele|type|proof)?(?:beat|bet|bid|burst|cast|cost|cut|hit|hurt|let|put|quit|read|rid|set|shed|shut|slit|split|spread|thrust)$/;
const NOT_PAST = /(?:en|wn|rne?|lain|gone|done|ing|s)$/;
const STEM_VOWELS = { "(?<!p)read$|lead$": "i", wind$: "aɪ", "^tear$": "ɛ" };
const PAST_VOWELS = { read$: "ɛ", wound$: "aʊ", dove$: "oʊ", leant$: "ɛ", "[oa]ught$": "ɔ" };
const ALSO_REGULAR =
  /^(?:burn|dive|dream|dwell|hang|kneel|lean|leap|learn|lie|light|plead|shine|smell|sneak|speed|spell|spill|spoil|strive|weave)$/;
const ARCHAIC =
  /^(?:be|bless|bide|chide|clothe|crow|curse|geld|gin|gild|gird|heave|pen|reeve|rap|stave|thrive|work|bereave|beseech|cleave|shear|wit)$/;

const uses = new Map<string, number>();
for (const line of lines("index.sense")) {
  const [, verb, count] = /^([a-z]+)%2\S* \d+ \d+ (\d+)/.exec(line) ?? [];
  if (verb && verb !== "be") uses.set(verb, (uses.get(verb) ?? 0) + Number(count));
}
const listed = new Map<string, string[]>();
for (const line of lines("verb.exc")) {
  const [form, ...verbs] = line.trim().split(" ");
  for (const verb of verbs) listed.set(verb, [...(listed.get(verb) ?? []), form]);
}

function said(word: string): string[] {
  return dictionary.lookUp(word).map(({ arpabet }) =>
    arpabet
      .split(" ")
      .map((phone) => {
        const stress = /\d$/.test(phone) ? (Number(phone.at(-1)) as Stress) : undefined;
        return (stress === 1 ? "ˈ" : "") + phoneToIpa(phone.replace(/\d/, ""), stress);
      })
      .join(" "),
  );
}

function spellingsOf(verb: string): string[] {
  if (verb.endsWith("e")) return [`${verb}d`];
  const others = (listed.get(verb) ?? []).filter(
    (form) => /(?:ied|[lp]aid)$/.test(form) || (form.startsWith(verb) && form.endsWith("ed")),
  );
  return [...others, `${verb}ed`];
}

/** Of a verb and a noun that are spelt alike, the verb is the one that the past is built on. */
function regular(verb: string): string[] {
  for (const spelling of spellingsOf(verb)) {
    for (const past of said(spelling)) {
      for (const stem of said(verb)) {
        const suffix = /[td]$/.test(stem) ? /^ [ɪə] d$/ : /[pkfθsʃ]$/.test(stem) ? /^ t$/ : /^ d$/;
        const rest = past.slice(stem.length);
        if (!past.startsWith(stem) || !suffix.test(rest)) continue;
        return [`${spelling},${stem},+${rest.trim().replace("ə", "ɪ")}`];
      }
    }
  }
  return [];
}

/** The pronunciation that a verb has, where CMUdict also gives that of a word spelt alike. */
function saidAsVerb(word: string, vowels: Record<string, string>): string[] {
  const vowel = Object.entries(vowels).find(([end]) => new RegExp(end).test(word))?.[1];
  return said(word).filter((each) => !vowel || each.replace(/ˈ/g, "").split(" ").includes(vowel));
}

function irregular(verb: string): string[] {
  const forms = (ARCHAIC.test(verb) ? [] : (listed.get(verb) ?? [])).filter(
    (form) => form !== verb && !NOT_PAST.test(form) && !spellingsOf(verb).includes(form),
  );
  // Beside sang, sung is the participle.
  const pasts = forms.filter(
    (form) => !/u[mn][gk]?$/.test(form) || !forms.includes(form.replace(/u(?!.*u)/, "a")),
  );
  const stems = saidAsVerb(verb, STEM_VOWELS);
  if (UNCHANGED.test(verb) && !verb.endsWith("read"))
    return [`${verb},${stems.at(-1)},${stems.at(-1)}`];
  // CMUdict often stresses a prefix in one form and not in the other. Such a pair is left out.
  const start = (form: string): string => form.replace(/[aeiouæɑɔəɛɪʊʌɝ]+[^aeiouæɑɔəɛɪʊʌɝ]*$/, "");
  return (UNCHANGED.test(verb) ? [verb] : pasts).flatMap((form) =>
    stems
      .flatMap((stem) =>
        saidAsVerb(form, PAST_VOWELS)
          .filter((past) => verb === "go" || start(past) === start(stem))
          .map((past) => `${form},${stem},${past}`),
      )
      .slice(0, 1),
  );
}

const verbs = [...uses]
  .filter(([verb]) => verb.length > 1 && said(verb).length > 0)
  .sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))
  .flatMap(([verb]) => {
    const own = irregular(verb);
    return own.length === 0 || ALSO_REGULAR.test(verb) ? [...regular(verb), ...own] : own;
  })
  .join("\n");
const fitted = Object.entries(learnInflection(englishPairs(verbs)).weights);
const weights = Object.fromEntries(
  fitted.map(([name, weight]) => [name, Number(weight.toFixed(4))]),
);
const counts = readFileSync(
  join(import.meta.dirname, "../packages/comparatives/src/data/counts.ts"),
  "utf8",
);
const notice = [
  "These verbs are derived from WordNet.",
  wordNetLicence(folder),
  /The pronunciations are from the CMU.*?(?=\*\/)/s.exec(counts)?.[0],
].join("\n\n");

writeFileSync(
  join(import.meta.dirname, "../packages/learner-minimal-generalization/src/english/verbs.ts"),
  `/*!\n${notice.replace(/ +$/gm, "").trim()}\n*/

// Made by scripts/english-verbs.ts. Do not edit.

export const weights = ${JSON.stringify(weights)};

export const verbs: string = \`\n${verbs}\n\`;
`,
);
