import { InputError, isInputError } from "@harmonia/core";
import type { Form, Segmenter } from "@harmonia/phonology";
import type { Automaton } from "../automata/automaton.js";
import { type Bundle, bundlesOf } from "../automata/bundle.js";
import { Aligner, type Correspondence } from "../tapes/correspondence.js";
import type { Input, TapeWriter } from "../tapes/writer.js";

const NOTHING: Form = { segments: [], breaks: [0] };

/** Counts every constraint's violations in a listed candidate. */
export class Counter {
  /** Those of the latest candidate. */
  readonly violations: number[];
  private readonly bundles: Bundle[];
  private readonly aligner = new Aligner();
  readonly lists: Set<string>[];
  private latest?: { text: string; word: string; input: Input };

  /** Where nothing looks at inputs, they are not read, and so may be glosses. */
  constructor(
    readonly reader: Segmenter,
    readonly writer: TapeWriter,
    readonly automata: readonly Automaton[],
    wordLists: readonly string[][],
    readonly readsInputs: boolean,
  ) {
    this.violations = automata.map(() => 0);
    this.bundles = bundlesOf(automata, writer.alphabet);
    this.lists = wordLists.map((words) => new Set(words.map(wordKey)));
  }

  /** A list holds a word if it holds the whole word or one of its morphemes. */
  prepare(form: Form, word: string): Input {
    const keys = this.lists.length > 0 ? wordKeys(word) : [];
    const lists = [...this.lists.keys()].filter((at) =>
      keys.some((key) => this.lists[at].has(key)),
    );
    return this.writer.prepare(form, lists);
  }

  input(text: string, word: string): Input {
    if (this.latest?.text !== text || this.latest.word !== word) {
      this.latest = {
        text,
        word,
        input: this.prepare(this.readsInputs ? this.reader.read(text) : NOTHING, word),
      };
    }
    return this.latest.input;
  }

  correspond(input: Input, output: Form, text: string): Correspondence {
    if (!this.readsInputs) return output.segments.map(() => -1);
    try {
      return this.aligner.correspond(input, output);
    } catch (error) {
      throw isInputError(error)
        ? new InputError(`In the candidate "${text}": ${error.message}`)
        : error;
    }
  }

  count(input: Input, text: string): number[] {
    const { writer, violations } = this;
    const output = this.reader.read(text);
    writer.write(input, output, this.correspond(input, output, text));
    const { symbols, outputStart, length } = writer;
    for (const bundle of this.bundles) {
      const { tape } = bundle;
      bundle.count(
        symbols,
        tape === "output" ? outputStart : 0,
        tape === "input" ? outputStart : length,
        violations,
      );
    }
    return violations;
  }
}

function wordKey(word: string): string {
  return word
    .normalize()
    .replace(/^[/[]|[/\]]$|\s/g, "")
    .replace(/^[+=-]|[+=-]$/g, "")
    .replaceAll("ɡ", "g")
    .replaceAll(":", "ː");
}

export function wordKeys(word: string): string[] {
  return [wordKey(word), ...wordKey(word).split(/[+=#-]/)];
}
