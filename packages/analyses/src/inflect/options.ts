import { inflectionOptions } from "@harmonia/learner-minimal-generalization";
import { READING, tableOptions } from "../inputs/table.js";
import { type Given, withFields } from "../parameters.js";

export const options = {
  wug: { kind: "list", placeholder: "stem", help: "a stem to inflect" },
  wugs: {
    kind: "file",
    help: "stems to inflect, one a line, each perhaps with a form to score and its rating",
  },
  features: {
    kind: "file",
    placeholder: "chart",
    help: "a feature chart, if the forms are not in the IPA or ARPAbet",
  },
  illicit: {
    kind: "list",
    placeholder: "sequence",
    help: "a sequence that the language repairs, such as pd#",
  },
  analogy: { kind: "flag", default: false, help: "give each form its score by analogy as well" },
  islands: {
    kind: "flag",
    default: false,
    help: "list the islands of reliability, even when there are wugs",
  },
  exceptions: {
    kind: "flag",
    default: false,
    help: "score each known pair as if it were new, and list the exceptions",
  },
  ...withFields(inflectionOptions, { group: "The model" }),
  ...withFields(
    {
      inputColumn: {
        kind: "text",
        placeholder: "name",
        help: "the column of stems, by header or number",
      },
      outputColumn: { kind: "text", placeholder: "name", help: "the column of inflected forms" },
      segments: {
        kind: "list",
        placeholder: "sequence",
        help: "letters to count as one segment, such as tʃ",
      },
    } as const,
    { group: READING },
  ),
  sheet: tableOptions.sheet,
  encoding: tableOptions.encoding,
  ...withFields(
    {
      examples: {
        kind: "number",
        default: 5,
        min: 0,
        whole: true,
        help: "how many known words to list for and against a rule",
      },
      out: {
        kind: "output",
        extension: ".csv",
        help: "write the predictions as CSV, or else the exceptions or islands",
      },
      tableaux: {
        kind: "output",
        extension: ".txt",
        help: "write tableaux of the wugs or, with no wugs, of the known words",
      },
      eachRule: {
        kind: "flag",
        default: false,
        needs: "tableaux",
        help: "give the wugs' tableaux a constraint for each rule",
      },
    } as const,
    { group: "Output" },
  ),
} as const;

export type Options = Given<typeof options>;
