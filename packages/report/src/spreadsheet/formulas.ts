/** The cells that a row's formulas refer to, as addresses. */
export interface References {
  /** This row's harmony, and the harmonies of its tableau and of the parses of its surface. */
  harmony: string;
  rivals: string;
  parses: string;
  /** The tableau's total, kept on its first row. */
  total: string;
  /** The probabilities of the parses of its surface. */
  shares: string;
}

/** How one model gets from harmonies to probabilities, in a spreadsheet's terms. */
export interface LiveModel {
  totalHeader: string;
  total(at: References): string;
  /** The value of that formula, from the harmony and log probability of the best candidate. */
  totalValue(harmony: number, logProbability: number): number;
  candidate(at: References): string;
  logSurface(at: References): string;
}

/** The highest harmony is taken out first, since e to the −1,000 is 0 to a spreadsheet. */
function logSumExp(range: string): string {
  return range.includes(":") ? `MAX(${range})+LN(SUMPRODUCT(EXP(${range}-MAX(${range}))))` : range;
}

function ties(harmony: string, rivals: string): string {
  return `(MAX(${rivals})-${harmony}<=1E-12*(1+ABS(MAX(${rivals}))))`;
}

/** Other models have no closed form. */
export const LIVE_MODELS = new Map<string, LiveModel>([
  [
    "maxent",
    {
      totalHeader: "ln Z",
      total: ({ rivals }: References): string => logSumExp(rivals),
      totalValue: (harmony: number, logProbability: number): number => harmony - logProbability,
      candidate: ({ harmony, total }: References): string => `EXP(${harmony}-${total})`,
      logSurface: ({ parses, total }: References): string => `${logSumExp(parses)}-${total}`,
    },
  ],
  [
    "hg",
    {
      totalHeader: "Winners",
      total: ({ rivals }: References): string => `SUMPRODUCT(1*${ties(rivals, rivals)})`,
      totalValue: (_: number, logProbability: number): number =>
        Math.round(Math.exp(-logProbability)),
      candidate: ({ harmony, rivals, total }: References): string =>
        `${ties(harmony, rivals)}/${total}`,
      logSurface: ({ shares }: References): string => `LN(SUM(${shares}))`,
    },
  ],
]);
