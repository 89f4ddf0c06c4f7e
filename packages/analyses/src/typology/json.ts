import { type Dataset, type Diagnostic, datasetSize, InputError } from "@harmonia/core";
import { formatCount, mention } from "@harmonia/core/authoring";
import {
  type Implication,
  implications,
  type TableauCandidate,
  type TOrder,
  type Typology,
} from "@harmonia/typology";

/** Beyond these, the JSON would outgrow the longest string that JavaScript can hold. */
const MOST_IMPLICATIONS = 100_000;
const MOST_WINNERS = 5_000_000;

export function typologyJson(
  data: Dataset,
  { model, languages, bounded }: Typology,
  order: TOrder,
  notes: Diagnostic[],
): Record<string, unknown> {
  if (languages.length * languages[0].winners.length > MOST_WINNERS) {
    throw new InputError(
      `The JSON would list more than ${formatCount(MOST_WINNERS)} winners. Use fewer inputs, or leave out ${mention("json")}.`,
    );
  }
  const listed = atMost(MOST_IMPLICATIONS, implications(order));
  const message = `There are more than ${formatCount(MOST_IMPLICATIONS)} implications, so they are not listed one by one. They all follow from tOrder.`;
  const cut = listed ? [] : [{ kind: "too-many-implications", constraints: [], message }];
  return {
    data: datasetSize(data),
    model,
    languages: languages.map((each) => ({ ...each, winners: each.winners.map(bare) })),
    bounded,
    implications: listed,
    tOrder: { groups: order.groups, edges: order.edges },
    diagnostics: [...notes, ...cut],
  };
}

function bare({ input, output, parse }: TableauCandidate): Omit<TableauCandidate, "tableau"> {
  return { input, output, parse };
}

function atMost(most: number, all: Iterable<Implication>): Implication[] | null {
  const listed: Implication[] = [];
  for (const implication of all) if (listed.push(implication) > most) return null;
  return listed;
}
