import {
  InputError,
  type OptionSpec,
  type OptionSpecs,
  type OptionValue,
  type OptionValues,
} from "@harmonia/core";
import { listNames, mention, readOption } from "@harmonia/core/authoring";

/** An option of an analysis. The command line makes a flag of it, and the site a field. */
export type Parameter = (
  | OptionSpec
  | { kind: "text"; help: string; unset?: string; suggestions?: readonly string[] }
  /** The name of a file, which the host reads. */
  | { kind: "file"; help: string }
  | { kind: "files"; help: string }
  /** Where to put the outcome's output of the same name. */
  | { kind: "output"; help: string; extension: string }
) & {
  /** The heading that it stands under. */
  group?: string;
  /** What help calls its value. */
  placeholder?: string;
  required?: true;
  /** Another option, without which this one means nothing. */
  needs?: string;
  /** A form shows it only while each of these options has one of these values. */
  only?: Readonly<Record<string, readonly string[]>>;
};

export type Parameters = Readonly<Record<string, Parameter>>;

/** The values that the user gave. Defaults stay with the libraries that declare them. */
export type Given<Specs extends Parameters = Parameters> = {
  readonly [Name in keyof Specs]?: ValueOf<Specs[Name]>;
};

type ValueOf<Spec> = Spec extends OptionSpec
  ? OptionValues<{ it: Spec }>["it"]
  : Spec extends { kind: "files" }
    ? readonly string[]
    : string;

/** The same options, each with these further fields, such as a `group`. */
export function withFields<Specs extends Parameters>(
  specs: Specs,
  fields: Pick<Parameter, "group" | "only" | "needs">,
): Specs {
  const entries = Object.entries(specs).map(([name, spec]) => [name, { ...fields, ...spec }]);
  return Object.fromEntries(entries);
}

/** Those of the given values that `specs` declares. */
export function pick<Specs extends Parameters>(specs: Specs, given: object): Given<Specs> {
  const entries = Object.entries(given).filter(
    ([name, value]) => Object.hasOwn(specs, name) && value !== undefined,
  );
  return Object.fromEntries(entries) as Given<Specs>;
}

/** Those options that people can type. The others are for programs. */
export function typable(specs: OptionSpecs): Parameters {
  return Object.fromEntries(Object.entries(specs).filter(([, { kind }]) => kind !== "data"));
}

export function readParameter(name: string, spec: Parameter, given: OptionValue): OptionValue {
  if (spec.kind === "files") return [given].flat().map(String);
  const isText = spec.kind === "text" || spec.kind === "file" || spec.kind === "output";
  return isText ? String(given) : readOption(name, spec, given);
}

/** Checks each value against its declaration, and the options against each other. */
export function readParameters(specs: Parameters, given: Given): Given {
  const values = Object.entries(given).flatMap(([name, value]) => {
    if (value === undefined) return [];
    if (!Object.hasOwn(specs, name)) {
      const known = listNames(Object.keys(specs), 80);
      throw new InputError(`There is no option "${name}". The options are ${known}.`);
    }
    const { needs } = specs[name];
    if (needs && given[needs] === undefined) {
      throw new InputError(`Without ${mention(needs)}, there is no use for ${mention(name)}.`);
    }
    return [[name, readParameter(name, specs[name], value)]];
  });
  for (const [name, { required, help }] of Object.entries(specs)) {
    if (required && given[name] === undefined) {
      throw new InputError(`Give ${mention(name)}: ${help}.`);
    }
  }
  return Object.fromEntries(values);
}
