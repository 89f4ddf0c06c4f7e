export const CONSTRAINT_KINDS = ["markedness", "faithfulness"] as const;
export type ConstraintKind = (typeof CONSTRAINT_KINDS)[number];

/**
 * Plain JSON from which a constraint can be built again, such as the text of an analysis file.
 * `language` says who can read the other fields. Several constraints may share one definition.
 */
export interface Definition {
  language: string;
  [field: string]: unknown;
}

/** What a constraint says about itself. It goes with its column, and into a saved grammar. */
export interface Declaration {
  kind?: ConstraintKind;
  definition?: Definition;
}

/** The declarations as plain data, as a field of a data set; no field if nothing is declared. */
export function declarationsField(given: readonly Declaration[] = []): {
  declarations?: Declaration[];
} {
  if (!given.some(({ kind, definition }) => kind ?? definition)) return {};
  return { declarations: given.map(({ kind, definition }) => ({ kind, definition })) };
}
