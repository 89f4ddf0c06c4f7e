import type { Parameter, Parameters } from "@harmonia/analyses";
import { defineComponent, useId, type VNode } from "vue";
import { askOnce } from "../engine/client.js";
import { choiceLabel } from "./choices.js";
import { Button } from "./controls.js";
import { chooseFiles } from "./files.js";
import { attempt } from "./message.js";
import { choicesOf, defaultOf, type Fields, fieldProblem, relevant } from "./options.js";
import { capitalised, fieldLabel, valueIn, withFieldNames } from "./text.js";

interface FieldProps {
  name: string;
  spec: Parameter;
  text: string;
  type(text: string): void;
}

/** A field for each declared option. Those not named in `main` are folded away. */
export function OptionsForm(props: {
  specs: Parameters;
  fields: Fields;
  change(fields: Fields): void;
  main?: readonly string[];
}): VNode {
  const { fields } = props;
  const specs = relevant(props.specs, fields);
  const names = Object.keys(specs);
  const { main = names } = props;
  const field = (name: string): VNode => (
    <Field
      key={name}
      name={name}
      spec={specs[name]}
      text={fields[name] ?? ""}
      type={(text): void => props.change({ ...props.fields, [name]: text })}
    />
  );
  const rest = names.filter((name) => !main.includes(name));
  const set = rest.filter((name) => fields[name] && fields[name] !== defaultOf(specs[name]));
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
      const { name, spec, text } = props;
      const problem = fieldProblem(name, spec, text);
      const shared = { id, "aria-describedby": `${id}-help`, "aria-invalid": Boolean(problem) };
      return (
        <div class={["field", spec.kind]}>
          <label for={id}>{fieldLabel(name)}</label>
          {control(spec, text, shared, props.type)}
          <small id={`${id}-help`} class={{ problem }}>
            {withFieldNames(problem ?? helpOf(spec))}
          </small>
          {spec.kind === "file" && <LoadText take={props.type} />}
        </div>
      );
    };
  },
  { props: ["name", "spec", "text", "type"] },
);

export function LoadText({ take }: { take(text: string): void }): VNode {
  const load = ([file]: File[]): Promise<void> =>
    attempt(async () => take((await askOnce((jobs) => jobs.openAsText(file))).text));
  return (
    <div class="toolbar small">
      <Button label="Load a file…" press={(): void => chooseFiles(load)} />
    </div>
  );
}

function helpOf(spec: Parameter): string {
  // Such help only lists the choices, and offers modules, which a page cannot run.
  if (spec.kind === "text" && choicesOf(spec)) return "";
  const blank = spec.kind === "choice" ? "If not set" : "If blank";
  const unset = "unset" in spec ? ` ${blank}: ${spec.unset}.` : "";
  return `${capitalised(spec.help)}.${spec.kind === "list" ? " Put each on its own line." : ""}${unset}`;
}

function control(
  spec: Parameter,
  text: string,
  shared: object,
  type: (text: string) => void,
): VNode {
  const fallback = defaultOf(spec);
  // A field that is put back to its default is blank again, and so no longer a change.
  const choose = (value: string): void => type(value === fallback ? "" : value);
  const onInput = (event: Event): void => type(valueIn(event));
  const choices = choicesOf(spec);
  if (choices) {
    const chosen = choices.includes(text) ? text : fallback;
    return (
      <select {...shared} onChange={(event): void => choose(valueIn(event))}>
        {[...(fallback ? [] : [""]), ...choices].map((choice) => (
          <option key={choice} value={choice} selected={choice === chosen}>
            {choiceLabel(choice)}
          </option>
        ))}
      </select>
    );
  }
  if (spec.kind === "flag") {
    const onChange = (event: Event): void =>
      choose(`${(event.target as HTMLInputElement).checked}`);
    return (
      <input
        {...shared}
        type="checkbox"
        checked={(text || fallback) === "true"}
        onChange={onChange}
      />
    );
  }
  // Text that must be given, such as a formula, is apt to be long.
  if (spec.kind === "list" || spec.kind === "file" || (spec.kind === "text" && spec.required)) {
    return (
      <textarea
        {...shared}
        rows={spec.kind === "list" ? 2 : 3}
        spellcheck={false}
        value={text}
        onInput={onInput}
      />
    );
  }
  return (
    <input
      {...shared}
      type="text"
      autocomplete="off"
      spellcheck={false}
      placeholder={/^\d{7,}$/.test(fallback) ? Number(fallback).toLocaleString("en") : fallback}
      value={text}
      onInput={onInput}
    />
  );
}
