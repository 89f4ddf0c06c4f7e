import { loadDictionary, type Pronunciation, parsePronunciation } from "@harmonia/cmudict";
import {
  adjective,
  comparativeConstraints,
  comparativeTableau,
  constraintLabel,
  erSpellings,
  type Form,
  loadShippedCounts,
  UNCOUNTED,
} from "@harmonia/comparatives";
import { compile, type Grammar, type LexicalWeight, predict } from "@harmonia/core";
import { type Block, tableauBlocks } from "@harmonia/report";

const shipped = loadShippedCounts();

export interface Verdict {
  /** The probability of -er. */
  er: number;
  tableau: Block[];
}

export interface WordView {
  word: string;
  pronunciation: Pronunciation;
  spelled: Record<Form, string>;
  /** Absent if the corpus has no comparative of it. */
  counts?: Record<Form, number>;
  /** Such as good, whose comparative is neither form. */
  irregular: boolean;
  /** The paper's names of the constraints that each form violates. */
  violates: Record<Form, string[]>;
  lexical: LexicalWeight[];
  whole: Verdict;
  grammarOnly: Verdict;
}

/** What a grammar makes of one adjective, or null if nobody has said how it is pronounced. */
export async function compareWord(
  typed: string,
  said: string,
  grammar: Grammar,
): Promise<WordView | null> {
  const word = typed.trim().toLowerCase();
  const row = (await shipped).rows.find((each) => each.adjective === word);
  const known = said.trim() || row?.pronunciation;
  const pronunciation = known
    ? parsePronunciation(known)
    : (await loadDictionary()).lookUp(word)[0];
  if (!pronunciation) return null;

  const stem = adjective(word, pronunciation);
  const data = compile([comparativeTableau(stem, row)], comparativeConstraints);
  const verdict = (lexical: LexicalWeight[]): Verdict => {
    const own = { ...grammar, lexical };
    const { predictions } = predict(data, own);
    const labelled = { ...data, shortNames: data.constraints.map(constraintLabel) };
    return {
      er: predictions.find(({ output }) => output === "er")?.predicted ?? 0,
      tableau: tableauBlocks(labelled, { grammar: own, omitUnviolated: true, shortNames: true }),
    };
  };
  const violated = (form: Form): string[] => {
    const at = data.surfaces.indexOf(form);
    const columns = data.column.subarray(data.rowStart[at], data.rowStart[at + 1]);
    return Array.from(columns, (column) => constraintLabel(data.constraints[column]));
  };
  const lexical = grammar.lexical.filter(({ input }) => input === word);
  return {
    word,
    pronunciation,
    spelled: { er: erSpellings(word)[0], more: `more ${word}` },
    counts: row && row.er + row.more > 0 ? { er: row.er, more: row.more } : undefined,
    irregular: UNCOUNTED.has(word),
    violates: { er: violated("er"), more: violated("more") },
    lexical,
    whole: verdict(lexical),
    grammarOnly: verdict([]),
  };
}
