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

/** Declarations as saved files hold them: by the constraints' names. */
export interface NamedDeclarations {
  /** Of the constraints that declare one. */
  kinds?: Record<string, ConstraintKind>;
  /** Each distinct definition once, with the names of the constraints that it defines. */
  definitions?: (Definition & { constraints: string[] })[];
}

/** No field is left empty. */
export function nameDeclarations(declared: Iterable<[string, Declaration]>): NamedDeclarations {
  const kinds = new Map<string, ConstraintKind>();
  const definitions = new Map<string, Definition & { constraints: string[] }>();
  for (const [name, { kind, definition }] of declared) {
    if (kind) kinds.set(name, kind);
    if (!definition) continue;
    const text = JSON.stringify(definition);
    if (!definitions.has(text)) definitions.set(text, { ...JSON.parse(text), constraints: [] });
    definitions.get(text)?.constraints.push(name);
  }
  return {
    ...(kinds.size > 0 && { kinds: Object.fromEntries(kinds) }),
    ...(definitions.size > 0 && { definitions: [...definitions.values()] }),
  };
}

/** What is declared of each of these constraints. */
export function declarationsOf(
  names: readonly string[],
  { kinds = {}, definitions = [] }: NamedDeclarations,
): Declaration[] {
  const kindOf = new Map(Object.entries(kinds));
  const definitionOf = new Map(
    definitions.flatMap(({ constraints, ...definition }) =>
      constraints.map((name) => [name, definition as Definition] as const),
    ),
  );
  return names.map((name) => ({ kind: kindOf.get(name), definition: definitionOf.get(name) }));
}
