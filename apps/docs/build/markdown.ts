/** A fenced block, or the prose between two of them. */
export interface Piece {
  text: string;
  fence?: { language: string; body: string };
}

const FENCE =
  /^(?<indent> *)(?<ticks>`{3,})(?<language>[\w-]*).*\n(?<body>[\s\S]*?)^ *\k<ticks> *$/gm;

export function piecesOf(markdown: string): Piece[] {
  const pieces: Piece[] = [];
  let from = 0;
  for (const { 0: text, index, groups = {} } of markdown.matchAll(FENCE)) {
    const { language, body } = groups;
    pieces.push({ text: markdown.slice(from, index) }, { text, fence: { language, body } });
    from = index + text.length;
  }
  return [...pieces, { text: markdown.slice(from) }];
}

/** Code spans are matched too, so that what looks like a link inside one is passed over. */
const LINK = /(`+).+?\1|\]\((?![a-z]+:|[#/])([^)\s#]+)/g;

/** Replaces the address of each relative link in some prose. */
export function mapLinks(prose: string, replace: (address: string) => string): string {
  return prose.replace(LINK, (whole, _ticks, address?: string) =>
    address === undefined ? whole : `](${replace(address)}`,
  );
}
