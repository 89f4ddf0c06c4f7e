/** Far beyond any use, and far short of where sums of weights overflow. */
const anyWeight = { kind: "number", min: -1e9, max: 1e9 } as const;

/** The options that every online learner has. A learner may redeclare one to change its default. */
export const onlineOptions = {
  rate: {
    kind: "number",
    default: 0.01,
    above: 0,
    max: 1e6,
    help: "learning rate, or plasticity, at the start",
  },
  rateStages: {
    kind: "number",
    default: 1,
    min: 1,
    whole: true,
    help: "number of equal stages in the run, each with a lower rate than the last",
  },
  rateFactor: {
    kind: "number",
    default: 0.1,
    above: 0,
    help: "what the rate is multiplied by from one stage to the next",
  },
  startWeight: { ...anyWeight, default: 0, help: "starting weight or ranking value" },
  startMarkedness: {
    ...anyWeight,
    unset: "the starting weight",
    help: "starting value of the markedness constraints",
  },
  startFaithfulness: {
    ...anyWeight,
    unset: "the starting weight",
    help: "starting value of the faithfulness constraints",
  },
  faithfulness: {
    kind: "list",
    unset: "guessed from the names",
    help: "a faithfulness constraint",
  },
  parse: {
    kind: "choice",
    choices: ["eip", "rip"],
    default: "eip",
    help: "with hidden structure, eip (expected interpretive parsing) draws one of the observed form's parses, and rip (robust) takes the best",
  },
} as const;

export type OnlineOptionSpecs = {
  [Name in keyof typeof onlineOptions]: (typeof onlineOptions)[Name] extends {
    kind: "number";
    default: number;
  }
    ? { kind: "number"; default: number; help: string }
    : (typeof onlineOptions)[Name];
};
