import { type Log, quote } from "../problems.js";
import { lineAt } from "../sheets/decode.js";

export interface Token {
  kind: "number" | "string" | "enum" | "end";
  text: string;
  /** Where it begins in the file. */
  at: number;
}

/** A Praat text file: numbers, "strings" and <enums>. Other words and `!` comments are decoration. */
export class Tokens {
  /** The token that will be taken next. */
  next: Token;
  private readonly source: string;
  private readonly log: Log;
  private readonly word = /![^\r\n]*|"|[^\s!]+/g;

  constructor(source: string, log: Log) {
    this.source = source;
    this.log = log;
    this.next = this.scan();
  }

  take(): Token {
    const taken = this.next;
    if (taken.kind !== "end") this.next = this.scan();
    return taken;
  }

  string(what: string, cure?: string): string {
    return this.expect("string", what, cure).text.trim().normalize();
  }

  /** Praat also reads a fraction such as 8/10. */
  number(what: string, cure?: string): number {
    const token = this.expect("number", what, cure);
    const slash = token.text.indexOf("/");
    const value =
      slash < 0 ? +token.text : +token.text.slice(0, slash) / +token.text.slice(slash + 1);
    if (Number.isFinite(value)) return value;
    const cause = `${quote(token.text)} is not a number, and should be ${what}.`;
    return this.refuse(token, cause, "Write it with digits and a decimal point.");
  }

  count(what: string, least: number, cure?: string): number {
    const token = this.next;
    const value = this.number(`the number of ${what}`, cure);
    if (Number.isInteger(value) && value >= least) return value;
    return this.refuse(token, `The number of ${what} cannot be ${token.text}.`, cure);
  }

  lineOf(at: number): number {
    return lineAt(this.source, at);
  }

  refuse({ text, at }: Token, cause: string, cure?: string): never {
    return this.log.refuse({ row: this.lineOf(at), cell: text, cause, cure });
  }

  private expect(kind: Token["kind"], what: string, cure?: string): Token {
    if (this.next.kind === kind) return this.take();
    const found = this.next.kind === "end" ? "the file ends" : `there is ${quote(this.next.text)}`;
    return this.refuse(this.next, `The file is malformed: ${found} where ${what} should be.`, cure);
  }

  private scan(): Token {
    const { source, word } = this;
    for (let match = word.exec(source); match; match = word.exec(source)) {
      const [text, at] = [match[0], match.index];
      if (/^[+-]?\.?\d|^--undefined/.test(text)) return { kind: "number", text, at };
      if (/^<\w+>$/.test(text)) return { kind: "enum", text, at };
      if (text !== '"') continue;
      let close = source.indexOf('"', at + 1);
      while (close >= 0 && source[close + 1] === '"') close = source.indexOf('"', close + 2);
      if (close < 0) {
        this.refuse({ kind: "string", text, at }, "A quote is never closed.", UNDOUBLED);
      }
      word.lastIndex = close + 1;
      return { kind: "string", text: source.slice(at + 1, close).replaceAll('""', '"'), at };
    }
    return { kind: "end", text: "", at: source.trimEnd().length };
  }
}

const UNDOUBLED = 'Close it, and write a quote inside a name as "".';
