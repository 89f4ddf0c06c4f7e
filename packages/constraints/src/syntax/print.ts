import type {
  Context,
  FeatureName,
  GenLine,
  Item,
  Operation,
  Rule,
  Scoped,
  Statement,
  Term,
} from "./tree.js";

/** Writes a syntax tree as text that `parseAnalysis` reads back to the same tree. */
export function printAnalysis(statements: readonly Statement[]): string {
  return statements.map((statement) => `${printStatement(statement)}\n`).join("");
}

function printStatement(statement: Statement): string {
  switch (statement.kind) {
    case "class":
      return `${statement.name} = ${print(statement.value)}`;
    case "words":
      return `${statement.name} = words {${statement.words.join(", ")}}`;
    case "constraint": {
      const rule = printRule(statement.rule);
      return rule === statement.name && rule.startsWith("*") ? rule : `${statement.name}: ${rule}`;
    }
    case "gen":
      return `gen: ${printGen(statement)}`;
    case "segments":
      return `segments: ${statement.symbols.map(print).join(", ")}`;
    case "features":
      return `features: ${statement.rows.map((row) => `${print(row.symbol)} ${print(row.matrix)}`).join(", ")}`;
    case "onsets":
      return `onsets: ${statement.shapes.map(printItems).join(", ")}`;
    default:
      return `${statement.kind}: ${statement.value}`;
  }
}

function printRule(rule: Rule): string {
  switch (rule.kind) {
    case "ban":
      return words(`*${printItems(rule.items)}`, printScope(rule));
    case "max":
    case "dep":
      return words(rule.kind, rule.of && print(rule.of), printScope(rule));
    case "ident":
      return words(
        "ident",
        rule.features.map(printFeature).join(", "),
        after("in", rule.of),
        printScope(rule),
      );
    case "anchor":
      return `anchor ${rule.side}`;
    case "align":
      return words("align", print(rule.item), rule.side, after("by", rule.by));
    case "reference":
      return rule.name;
    case "and":
    case "or":
      return rule.parts.map(printRule).join(rule.kind === "and" ? " & " : " or ");
    case "for":
    case "except":
      return words(
        printRule(rule.rule),
        rule.kind,
        Array.isArray(rule.words) ? `{${rule.words.join(", ")}}` : print(rule.words),
      );
    default:
      return rule.kind;
  }
}

function printGen({ operations, atMost, syllabify, contendersOnly }: GenLine): string {
  return [
    ...operations.map(printOperation),
    syllabify && words("syllabify", syllabify.length > 0 ? `as ${printItems(syllabify)}` : ""),
    atMost !== undefined && `at most ${atMost}`,
    contendersOnly && "contenders only",
  ]
    .filter(Boolean)
    .join(", ");
}

export function printOperation(operation: Operation): string {
  const context = printContext(operation.context);
  switch (operation.kind) {
    case "change":
      return words("change", printFeature(operation.feature), after("in", operation.of), context);
    case "replace":
      return words("change", print(operation.of), after("to", operation.to), context);
    case "swap":
    case "fuse":
      return words(operation.kind, printItems(operation.pair), after("to", operation.to), context);
    default:
      return words(operation.kind, operation.of && print(operation.of), context);
  }
}

function print(node: Item | Term): string {
  switch (node.kind) {
    case "letters":
      return node.quoted ? `"${node.text}"` : node.text;
    case "matrix":
      return `[${node.complement ? "^" : ""}${node.terms.map(print).join(", ")}]`;
    case "set":
      return `{${node.members.map(print).join(", ")}}`;
    case "edge":
      return "#";
    case "value":
      return node.sign + node.feature;
    case "range":
      return `${node.feature}=${node.low}${node.high === node.low ? "" : `..${node.high}`}`;
    case "variable":
      return `${node.opposite ? "-" : ""}${node.variable}${node.feature}`;
    case "boundary":
      return node.mark;
    case "gap":
      return "...";
    case "group":
      return `(${node.options.map(printItems).join(" | ")})`;
    case "repeat":
      return `${print(node.item)}*`;
  }
}

/** Brackets and edges set themselves apart; all else needs a space. */
function printItems(items: readonly Item[]): string {
  return items
    .map(print)
    .reduce(
      (text, item) =>
        text + (/(?:^|[\]}#])$/.test(text) && (!text || /^[[{#]/.test(item)) ? "" : " ") + item,
      "",
    );
}

function printContext(context: Context | undefined): string {
  if (!context) return "";
  const { before, after: following, itself } = context;
  return itself ? after("/", itself) : words("/", printItems(before), "_", printItems(following));
}

const printScope = ({ context, tier }: Scoped): string =>
  words(printContext(context), after("on", tier));
const printFeature = ({ sign, name }: FeatureName): string => (sign ?? "") + name;
const after = (word: string, node: Item | undefined): string =>
  node ? `${word} ${print(node)}` : "";
const words = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" ");
