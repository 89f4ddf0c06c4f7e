import type { OptionSpec, OptionSpecs } from "@harmonia/core";
import { defineComponent, useId, type VNode } from "vue";
import { Button } from "./controls.js";
import { attempt, chooseFiles } from "./files.js";
import { type Fields, fieldProblem } from "./options.js";
import { capitalised, fieldLabel, valueIn } from "./text.js";

/** By the name of an option, how a file becomes the text of its field. */
export type Loaders = Readonly<Partial<Record<string, (file: File) => Promise<string>>>>;

interface FieldProps {
  name: string;
  spec: OptionSpec;
  text: string;
  type(text: string): void;
  load?: Loaders[string];
}

/** A field for each declared option. Those not named in `main` are folded away. */
export function OptionsForm(props: {
  specs: OptionSpecs;
  fields: Fields;
  change(fields: Fields): void;
  main?: readonly string[];
  loaders?: Loaders;
}): VNode {
  const { specs, fields } = props;
  const names = Object.keys(specs).filter((name) => specs[name].kind !== "data");
  const { main = names } = props;
  const field = (name: string): VNode => (
    <Field
      key={name}
      name={name}
      spec={specs[name]}
      text={fields[name] ?? ""}
      load={props.loaders?.[name]}
      type={(text): void => props.change({ ...props.fields, [name]: text })}
    />
  );
  const rest = names.filter((name) => !main.includes(name));
  const set = rest.filter((name) => fields[name] && fields[name] !== `${specs[name].default}`);
  return (
    <div class="options">
      {main.filter((name) => name in specs).map(field)}
      {rest.length > 0 && (
        <details>
          <summary>More options{set.length > 0 && ` (${set.length} set)`}</summary>
          <div class="options">{rest.map(field)}</div>
        </details>
      )}
    </div>
  );
}

const Field = defineComponent(
  (props: FieldProps) => {
    const id = useId();
    return (): VNode => {
      const { name, spec, text, load } = props;
      const problem = fieldProblem(name, spec, text);
      const shared = { id, "aria-describedby": `${id}-help`, "aria-invalid": Boolean(problem) };
      const blank = spec.kind === "choice" ? "If not set" : "If blank";
      const unset = spec.unset ? ` ${blank}: ${spec.unset}.` : "";
      const lines = spec.kind === "list" ? " One a line." : "";
      return (
        <div class={["field", spec.kind]}>
          <label for={id}>{fieldLabel(name)}</label>
          {control(spec, text, shared, props.type)}
          <small id={`${id}-help`} class={{ problem }}>
            {problem ?? `${capitalised(spec.help)}.${lines}${unset}`}
          </small>
          {load && (
            <div class="toolbar small">
              <Button
                label="Load a file…"
                press={(): void =>
                  chooseFiles(([file]) => attempt(async () => props.type(await load(file))))
                }
              />
            </div>
          )}
        </div>
      );
    };
  },
  { props: ["name", "spec", "text", "type", "load"] },
);

function control(
  spec: OptionSpec,
  text: string,
  shared: object,
  type: (text: string) => void,
): VNode | null {
  const onInput = (event: Event): void => type(valueIn(event));
  switch (spec.kind) {
    case "number":
      return (
        <input
          {...shared}
          type="text"
          autocomplete="off"
          placeholder={spec.default?.toString()}
          value={text}
          onInput={onInput}
        />
      );
    case "data":
      return null;
    case "list":
      return <textarea {...shared} rows={2} spellcheck={false} value={text} onInput={onInput} />;
    case "flag":
      return (
        <input
          {...shared}
          type="checkbox"
          checked={text ? text === "true" : spec.default}
          onChange={(event): void => type(String((event.target as HTMLInputElement).checked))}
        />
      );
    case "choice":
      return (
        <select {...shared} onChange={onInput}>
          {[...(spec.default ? [] : [""]), ...spec.choices].map((choice) => (
            <option value={choice} selected={choice === (text || (spec.default ?? ""))}>
              {choice || "not set"}
            </option>
          ))}
        </select>
      );
  }
}
