/** The signs that typed tableaux put beside a winner. U+F046 is the Wingdings hand. */
const POINTER =
  /^(?:[☞☛👉►▶➔➜➤→⇒\uf046\uf043](?:\ufe0f|\p{Emoji_Modifier})?|->|=>)\s*|\s?[☜☚👈☞]$/u;

export const HAND = /^[☞☛👉\uf046]|[☜☚👈☞]$/u;

const FIRST_HAND = "☚".charCodeAt(0);

/** Letters come before the hands in Unicode, which spares nearly every form the pattern. */
export function hasHand(cell: string): boolean {
  return (
    (cell.charCodeAt(0) >= FIRST_HAND || cell.charCodeAt(cell.length - 1) >= FIRST_HAND) &&
    HAND.test(cell)
  );
}

/**
 * How many stars a cell holds, or undefined if it is not stars. `!` only marks the fatal one, a W
 * or an L beside them only compares it with the winner, and Markdown puts a backslash before each.
 */
export function countStars(cell: string): number | undefined {
  if (!/^(?:[WL] )?[*∗⁎＊✱!\s\\]+(?:[ !][WL])?$/.test(cell)) return undefined;
  return cell.replace(/[!\s\\WL]/g, "").length || undefined;
}

/** Whether a cell looks like a number or stars, whatever its value. For recognising layouts. */
export function isMark(cell: string): boolean {
  if (cell.length === 1 && cell >= "0" && cell <= "9") return true;
  return /^[+−–-]?[.,]?\d[\d.,]*(?:e[+-]?\d+)?[!%]?$/i.test(cell) || countStars(cell) !== undefined;
}

/** Whether a cell holds words, and so cannot be a count or a violation. */
export function isText(cell: string): boolean {
  return cell !== "" && cell !== "NA" && !isMark(cell) && !isPointer(cell) && !isTick(cell);
}

const TRUTH = new Map(
  ["TRUE", "True", "true", "FALSE", "False", "false"].map((word, index) => [word, +(index < 3)]),
);

/** 1 or 0 for the ways in which R, pandas and spreadsheets write a truth value. */
export function truthOf(cell: string): number | undefined {
  return TRUTH.get(cell);
}

/** What a spreadsheet shows in place of a value, such as #N/A, or #NV in German. */
export function isError(cell: string): boolean {
  return /^#(?:N\/[ADB]|NV|[¡¿]?\p{Lu}{3}[\p{Lu}/0]*[!?])$/u.test(cell);
}

export function isTick(cell: string): boolean {
  return /^[✓✔√]$/.test(cell);
}

export function isPointer(cell: string): boolean {
  return cell !== "" && withoutPointer(cell) === "";
}

export function withoutPointer(cell: string): string {
  return cell.replace(POINTER, "");
}
