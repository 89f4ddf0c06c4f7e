import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Two collections of works that mostly have files of their own. */
const COLLECTIONS = /Compilation of 233 Short Stories|Complete Works of William Shakespeare\.txt/;

/**
 * The Project Gutenberg books under a folder. Many are there twice, or again in a collection, so a
 * paragraph is kept only the first time, and not at all if it is in a text that is `counted` already.
 */
export function* books(folder: string, counted: Iterable<string>): Generator<string> {
  const seen = new Set<string>();
  const unseen = (text: string): string[] =>
    text.split(/\n\s*\n/).filter((paragraph) => {
      // Editions differ in their punctuation and line breaks.
      const key = hash("md5", paragraph.replace(/[^a-z]+/gi, "").toLowerCase(), "base64");
      return !seen.has(key) && seen.add(key);
    });
  for (const text of counted) unseen(text);
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    if (!name.endsWith(".txt") || COLLECTIONS.test(name)) continue;
    yield unseen(body(readFileSync(join(folder, name), "utf8"))).join("\n\n");
  }
}

/** What lies between Gutenberg's header and footer, if the header says English and claims no copyright. */
function body(file: string): string {
  const [header, rest] = file.split(/^\*\*\* ?START OF.*/m);
  const free = /^Language: English\s*$/m.test(header) && !/COPYRIGHTED Project/i.test(header);
  return free && rest
    ? rest.split(/^(?:\*\*\* ?END OF|End of (?:the )?Project Gutenberg)/im)[0]
    : "";
}
