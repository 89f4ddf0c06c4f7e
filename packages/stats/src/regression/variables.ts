/** A column, or something computed from columns. NaN is a missing value. */
export interface Variable {
  /** Numbers; 1 and 0 for TRUE and FALSE; or, for a factor, places among its levels. */
  values: number[];
  /** The first level is the one that the others are compared with. */
  levels?: string[];
  logical?: boolean;
}

export type Factor = Variable & { levels: string[] };

/** Levels are in alphabetical order, as in R. Blank and NA are missing. */
export function textFactor(texts: readonly string[]): Factor {
  const levels = [...new Set(texts)].filter((text) => text !== "" && text !== "NA");
  return coded(texts, levels.sort(new Intl.Collator("en").compare));
}

/** Numbers become levels in numerical order. */
export function asFactor({ values, levels, logical }: Variable): Factor {
  if (levels) return { values, levels };
  const distinct = [...new Set(values)].filter((value) => !Number.isNaN(value));
  const factor = coded(
    values,
    distinct.sort((a, b) => a - b),
  );
  return logical
    ? { ...factor, levels: distinct.map((value) => (value ? "TRUE" : "FALSE")) }
    : factor;
}

/** The factor with these levels, in this order. A value that is none of them becomes missing. */
export function withLevels({ values, levels }: Factor, wanted: string[]): Factor {
  const places = coded(levels, wanted).values;
  return { levels: wanted, values: values.map((value) => places[value] ?? Number.NaN) };
}

export function withoutUnusedLevels(factor: Factor): Factor {
  const used = new Set(factor.values);
  if (factor.levels.every((_, at) => used.has(at))) return factor;
  return withLevels(
    factor,
    factor.levels.filter((_, at) => used.has(at)),
  );
}

function coded<Level>(values: readonly Level[], levels: Level[]): Factor {
  const place = new Map(levels.map((level, at) => [level, at]));
  return {
    levels: levels.map(String),
    values: values.map((value) => place.get(value) ?? Number.NaN),
  };
}
