import type { VNode } from "vue";
import { Select } from "../../ui/controls.js";
import type { Fields } from "../../ui/options.js";

const QUESTIONS = [
  ["input", "Which column names the word or item?", "Choose one"],
  ["outcome", "Which has the form that was said or chosen?", "Choose one"],
  ["count", "Which has a row's number of tokens?", "None: a row is one token"],
  ["group", "Which names the speaker?", "None"],
] as const;

/** Asks, a question at a time, what it takes to count trials into tableaux. */
export function TrialColumns(props: {
  header: readonly string[];
  fields: Fields;
  change(fields: Fields): void;
}): VNode {
  const { fields, change } = props;
  const names = props.header.filter(Boolean);
  const marked = (fields.columns ?? "").split("\n").filter(Boolean);
  const toggle = (name: string): void => {
    const next = marked.includes(name) ? marked.filter((each) => each !== name) : [...marked, name];
    change({ ...fields, columns: next.join("\n") });
  };
  const free = names.filter((name) => !QUESTIONS.some(([option]) => fields[option] === name));
  // A typed one, such as suffix@deleted, is no column's name.
  const offered = [...new Set([...free, ...marked])];
  return (
    <section class="trial-columns" aria-label="Counting trials into tableaux">
      <h2>Count the trials into tableaux</h2>
      <p class="quiet">
        Regression takes the table as it is. Fit and the other analyses need these answers.
      </p>
      <div class="options">
        {QUESTIONS.map(([option, question, none]) => {
          const value = fields[option] ?? "";
          const choices = [...new Set([...names, value])]
            .filter(Boolean)
            .map((name) => [name, name] as const);
          return (
            <Select
              key={option}
              label={question}
              value={value}
              choices={[["", none], ...choices]}
              choose={(name): void => change({ ...fields, [option]: name })}
            />
          );
        })}
      </div>
      <fieldset>
        <legend>
          Which columns count the violations of that form? Or define constraints below.
        </legend>
        {offered.map((name) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={marked.includes(name)}
              onChange={(): void => toggle(name)}
            />
            {name}
          </label>
        ))}
      </fieldset>
    </section>
  );
}
