import { readFileSync } from "node:fs";
import type { Verse } from "@harmonia/metre";

/** The files quote as spreadsheets do, and have no tab or line break within a cell. */
function rowsOf(path: string): Map<string, string>[] {
  const unquoted = (cell: string): string =>
    /^".*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
  const [header, ...rows] = readFileSync(path, "utf8")
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split("\t").map(unquoted));
  return rows.map((row) => new Map(header.map((name, at) => [name, row[at] ?? ""])));
}

/** Each poem alone, with no stanza breaks. Lines that were left unscanned are dropped. */
function poemsOf(path: string, poem: string, text: string, scansion: string): Verse[] {
  const poems = new Map<string | undefined, Verse>();
  for (const row of rowsOf(path).filter((each) => each.get(scansion))) {
    const name = row.get(poem);
    const verse = poems.get(name) ?? { name, poems: [{ lines: [] }], skipped: [] };
    poems.set(name, verse);
    const [{ lines }] = verse.poems;
    const line = { text: row.get(text) ?? "", number: lines.length + 1, stanza: 0 };
    lines.push({ ...line, scansion: row.get(scansion), metre: row.get("Meter Scheme") });
  }
  return [...poems.values()];
}

/** The Stanford Literary Lab's scansions, from litlab.tsv. */
export function readLitlab(path: string): Verse[] {
  return poemsOf(path, "PoemID", "line", "parse");
}

/** Herbert Tucker's For Better for Verse, each line once. It gives metres, not scansions. */
export function readForBetterForVerse(path: string): Verse[] {
  return poemsOf(path, "title", "text", "scansion").map((verse) => {
    const lines = new Map(verse.poems[0].lines.map((line) => [line.text, line]));
    return { ...verse, poems: [{ lines: [...lines.values()] }] };
  });
}
