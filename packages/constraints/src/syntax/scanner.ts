import { AnalysisError } from "./errors.js";
import type { Place } from "./tree.js";

const SPACE = /[\s\p{Default_Ignorable_Code_Point}]*/uy;
const DEEPEST = 50;

/** Reads one line from left to right, passing over spaces. */
export class Scanner {
  position = 0;
  private lastEnd = 0;
  private depth = 0;

  constructor(
    readonly text: string,
    readonly line: number,
    /** The classes whose names have - or _ in them, which would otherwise end a name. Longest first. */
    readonly joinedNames: readonly string[] = [],
  ) {}

  /** Where the next thing begins. */
  start(): number {
    SPACE.lastIndex = this.position;
    SPACE.test(this.text);
    return SPACE.lastIndex;
  }

  rest(): string {
    return this.text.slice(this.start());
  }

  /** What a pattern, which must begin with ^, matches next. */
  peek(pattern: RegExp): RegExpExecArray | null {
    return pattern.exec(this.rest());
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (match) this.skip(match[0].length);
    return match;
  }

  skip(length: number): void {
    this.position = this.start() + length;
    this.lastEnd = this.position;
  }

  /** Takes one of the language's own words, given as alternatives, in any case. */
  word(words: string): string | undefined {
    const pattern = new RegExp(`^(?:${words.replaceAll(" ", "\\s+")})(?![\\p{L}\\p{M}])`, "iu");
    return this.take(pattern)?.[0].toLowerCase().replace(/\s+/g, " ");
  }

  /** The place of all that has been taken since `start`. */
  since(start: number): Place {
    return { line: this.line, column: start + 1, length: Math.max(1, this.lastEnd - start) };
  }

  /** By default, the complaint is about the next word. */
  fail(reason: string, at?: Place): never {
    const length = this.peek(/^[\p{L}\p{M}\d-]+/u)?.[0].length ?? 1;
    throw new AnalysisError(reason, at ?? { line: this.line, column: this.start() + 1, length });
  }

  /** Reads what stands between brackets, the first of which has just been taken. */
  inside<Result>(close: string, read: () => Result): Result {
    const opening = this.since(this.position - 1);
    if (++this.depth > DEEPEST) this.fail(`Brackets may be nested ${DEEPEST} deep.`, opening);
    const result = read();
    this.depth--;
    if (!this.rest().startsWith(close)) {
      this.fail(`This "${this.text[opening.column - 1]}" is not closed. Add "${close}".`, opening);
    }
    this.skip(1);
    return result;
  }

  list<Result>(read: () => Result): Result[] {
    const results = [read()];
    while (this.take(/^[,;]/) && this.rest()) results.push(read());
    return results;
  }
}
