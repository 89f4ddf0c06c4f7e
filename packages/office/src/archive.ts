import { strToU8, Zip, ZipDeflate } from "fflate";

const SCHEMAS = "http://schemas.openxmlformats.org";
export const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;

/** One file inside an Office file (ECMA-376, part 2). */
export interface Part {
  /** From the folder of the main part. */
  path: string;
  contentType: string;
  /** What it is to the main part, such as `styles` or `image`. */
  relation: string;
  /** XML in pieces, or bytes. */
  content: Iterable<string> | Uint8Array;
}

/** For content or a quoted attribute. The text must hold no control characters. */
export function escapeXml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Zips the parts in a folder. The main part refers to the others as `rId1`, `rId2` and so on. */
export function officeFile(
  folder: string,
  main: Omit<Part, "relation">,
  parts: Part[],
): Uint8Array {
  const all = [main, ...parts];
  return zip({
    "[Content_Types].xml": [
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      '<Default Extension="xml" ContentType="application/xml"/>',
      ...all.map(
        ({ path, contentType }) =>
          `<Override PartName="/${folder}/${path}" ContentType="${contentType}"/>`,
      ),
      "</Types>",
    ],
    "_rels/.rels": relations([{ relation: "officeDocument", path: `${folder}/${main.path}` }]),
    [`${folder}/_rels/${main.path}.rels`]: relations(parts),
    ...Object.fromEntries(all.map(({ path, content }) => [`${folder}/${path}`, content])),
  });
}

function relations(targets: Pick<Part, "relation" | "path">[]): string[] {
  const each = targets.map(
    ({ relation, path }, at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATION}/${relation}" Target="${path}"/>`,
  );
  return [
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">`,
    ...each,
    "</Relationships>",
  ];
}

function zip(files: Record<string, Part["content"]>): Uint8Array {
  const chunks: Uint8Array[] = [];
  const archive = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [path, content] of Object.entries(files)) {
    const file = new ZipDeflate(path, { level: 2 });
    // A fixed date, so that one result is always the same bytes.
    file.mtime = new Date(2000, 0);
    archive.add(file);
    if (content instanceof Uint8Array) file.push(content, true);
    else pushXml(file, content);
  }
  archive.end();
  const bytes = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

function pushXml(file: ZipDeflate, pieces: Iterable<string>): void {
  let pending = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  for (const piece of pieces) {
    pending += piece;
    if (pending.length < 2 ** 18) continue;
    file.push(strToU8(pending));
    pending = "";
  }
  file.push(strToU8(pending), true);
}
