import type { Example } from "../src/examples.js";
import { holdsTableaux } from "./examples.js";
import { targetOf } from "./links.js";
import { mapLinks, type Piece, piecesOf } from "./markdown.js";

/** Puts a live panel after the first mention of each example, and after tableaux written as CSV. */
export async function addLivePanels(
  markdown: string,
  path: string,
  examples: readonly Example[],
): Promise<string> {
  const waiting = new Map(examples.flatMap(({ name, path }) => (path ? [[path, name]] : [])));
  const panelsFor = (paths: string[]): string =>
    paths
      .map((each) => {
        const name = waiting.get(each);
        waiting.delete(each);
        return name ? panel("example", name) : "";
      })
      .join("");
  if (!path.endsWith(".md")) return markdown + panelsFor([path]);

  const afterLinks = (paragraph: string): string => {
    const targets: string[] = [];
    mapLinks(paragraph, (address) => String(targets.push(targetOf(path, address))));
    return panelsFor(targets);
  };
  const afterFence = async ({ language, body }: NonNullable<Piece["fence"]>): Promise<string> => {
    if (language === "sh") return panelsFor(body.split(/\s+/));
    const isTable = language === "csv" || language === "tsv";
    return isTable && (await holdsTableaux(Buffer.from(body))) ? panel("text", body) : "";
  };

  // A panel waits for the next paragraph, so it never parts a command from its output.
  let [page, due] = ["", ""];
  for (const { text, fence } of piecesOf(markdown)) {
    if (fence) {
      page += text;
      due += await afterFence(fence);
      continue;
    }
    for (const paragraph of text.split(/(?=\n\n)/)) {
      if (/^\n\n[^\s|-]/.test(paragraph)) [page, due] = [page + due, ""];
      page += paragraph;
      due += afterLinks(paragraph);
    }
  }
  return page + due;
}

/** In a note on the workbench, the name of an example opens it there, and so does the note's own link. */
export function linkExamples(markdown: string, examples: readonly Example[]): string {
  return markdown.replace(/^> \*\*In the .*(?:\n>.*)*/gm, (note) => {
    const name = examples.find((each) => note.includes(`\`${each.name}\``))?.name;
    if (!name) return note;
    const address = `(/workbench.md?example=${encodeURIComponent(name)})`;
    return note
      .replace(/(?<=\[workbench\])\(.*?\)/, address)
      .replace(`\`${name}\``, `[$&]${address}`);
  });
}

function panel(source: "example" | "text", value: string): string {
  return `\n\n<LiveTableaux ${source}="${encodeURIComponent(value)}" />\n`;
}
