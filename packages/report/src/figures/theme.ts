/** How one series is told from the others: never by colour alone. */
export interface SeriesStyle {
  color: string;
  dash: string;
  symbol: (typeof SYMBOLS)[number];
}

export interface Theme {
  ink: string;
  paper: string;
  /** For guides and for what does not need to be told apart. */
  faint: string;
  colors: string[];
}

// Okabe and Ito's hues with Paul Tol's wine, ordered so that neighbours also differ in lightness.
export const LIGHT: Theme = {
  ink: "#1a1a1a",
  paper: "#ffffff",
  faint: "#999999",
  colors: ["#0072b2", "#e69f00", "#1a1a1a", "#009e73", "#cc79a7", "#882255", "#56b4e9"],
};

export const DARK: Theme = {
  ink: "#e8e8e8",
  paper: "#1b1b1f",
  faint: "#808080",
  colors: ["#56b4e9", "#e69f00", "#e8e8e8", "#009e73", "#cc79a7", "#f0e442", "#d55e00"],
};

const DASHES = ["none", "7 3", "1.5 2.5", "9 3 2 3", "4 2", "12 4"];
const SYMBOLS = ["circle", "triangle", "square", "diamond", "cross", "star"] as const;

/** Seven colours against six dashes give 42 series before a pair repeats. */
export function seriesStyle({ colors }: Theme, index: number): SeriesStyle {
  return {
    color: colors[index % colors.length],
    dash: DASHES[index % DASHES.length],
    symbol: SYMBOLS[index % SYMBOLS.length],
  };
}
