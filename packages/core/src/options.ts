import { InputError, listNames } from "./problems.js";

/** An option, declared once. Flags, forms, help and validation all derive from it. */
export type OptionSpec = {
  help: string;
  /** For an option with no fixed default: what happens when it is left out. */
  unset?: string;
  /** A second name by which people may type it. Programs and saved files use only the first. */
  alias?: string;
} & (
  | { kind: "number"; default?: number; min?: number; above?: number; max?: number; whole?: true }
  | { kind: "choice"; default?: string; choices: readonly string[] }
  | { kind: "flag"; default: boolean }
  | { kind: "list"; default?: readonly string[] }
  /** Plain data with no form as text, such as a table of priors. Only programs give it. */
  | { kind: "data"; default?: undefined; read(given: unknown): object }
);

export type OptionSpecs = Readonly<Record<string, OptionSpec>>;
export type OptionValue = number | string | boolean | readonly string[] | object;
export type GivenOptions = Readonly<Record<string, OptionValue | undefined>>;

type ValueOf<Spec> = Spec extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Spec extends { read(given: unknown): infer Value }
    ? Value
    : Spec extends { kind: "number" }
      ? number
      : Spec extends { kind: "flag" }
        ? boolean
        : readonly string[];

export type OptionValues<Specs extends OptionSpecs> = {
  [Name in keyof Specs]:
    | ValueOf<Specs[Name]>
    | (Specs[Name] extends { default: OptionValue } ? never : undefined);
};

/** The options that a program may give. Where the specs are not known, only a run can check them. */
export type OptionsFor<Specs extends OptionSpecs> = string extends keyof Specs
  ? GivenOptions
  : Partial<OptionValues<Specs>>;

/** The name that people see: `decayRule` is `decay-rule`. */
export function optionLabel(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Checks the given options and fills in defaults. Numbers and flags may be given as text. */
export function resolveOptions<Specs extends OptionSpecs>(
  specs: Specs,
  given: GivenOptions = {},
  owner = "This",
): OptionValues<Specs> {
  const names = Object.keys(specs);
  const unknown = Object.keys(given).filter(
    (name) => given[name] !== undefined && !names.includes(name),
  );
  if (unknown.length > 0) {
    const known = names.length > 0 ? `Its options are ${listNames(names, 30)}.` : "It takes none.";
    throw new InputError(`${owner} has no option ${listNames(unknown)}. ${known}`);
  }
  const values = names.map((name) => {
    const value = given[name];
    return [name, value === undefined ? specs[name].default : readOption(name, specs[name], value)];
  });
  return Object.fromEntries(values) as OptionValues<Specs>;
}

export function readOption(name: string, spec: OptionSpec, given: OptionValue): OptionValue {
  const refuse = (expected: string): never => {
    throw new InputError(`The option ${optionLabel(name)} must be ${expected}, not "${given}".`);
  };
  if (spec.kind === "data") return spec.read(given);
  const text = String(given).trim();
  switch (spec.kind) {
    case "choice":
      return spec.choices.includes(text) ? text : refuse(`one of ${spec.choices.join(", ")}`);
    case "flag":
      return text === "true" || text === "false" ? text === "true" : refuse("true or false");
    case "list":
      return Array.isArray(given) ? given.map(String) : [text];
    case "number": {
      const { min = -Infinity, above = -Infinity, whole } = spec;
      const max = spec.max ?? (whole ? Number.MAX_SAFE_INTEGER : Infinity);
      const value = text === "" ? Number.NaN : Number(text);
      if (value > max) refuse(`at most ${max}`);
      if (!(whole ? Number.isSafeInteger(value) : Number.isFinite(value))) {
        refuse(whole ? "a whole number" : "a number");
      }
      if (value < min) refuse(`at least ${min}`);
      if (value <= above) refuse(`above ${above}`);
      return value;
    }
  }
}
