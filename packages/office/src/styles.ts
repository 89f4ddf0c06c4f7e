/** Excel's own number format for text, and ours for three decimal places. */
const [TEXT, DECIMAL] = [49, 164];

/** `font` and `fill` are positions in the lists below. */
const STYLES = {
  plain: { format: 0, font: 0, fill: 0, align: "general" },
  text: { format: TEXT, font: 0, fill: 0, align: "general" },
  heading: { format: TEXT, font: 1, fill: 0, align: "left" },
  numberHeading: { format: TEXT, font: 1, fill: 0, align: "right" },
  decimal: { format: DECIMAL, font: 0, fill: 0, align: "general" },
  editable: { format: DECIMAL, font: 0, fill: 2, align: "general" },
};

export type Style = keyof typeof STYLES;

const NAMES = Object.keys(STYLES);

export function styleIndex(style: Style): number {
  return NAMES.indexOf(style);
}

const FORMATS = Object.values(STYLES).map(
  ({ format, font, fill, align }) =>
    `<xf numFmtId="${format}" fontId="${font}" fillId="${fill}" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" applyAlignment="1"><alignment horizontal="${align}"/></xf>`,
);

// Excel reserves the first two fills.
export const STYLE_SHEET = `
<numFmts count="1"><numFmt numFmtId="${DECIMAL}" formatCode="0.000"/></numFmts>
<fonts count="2"><font><sz val="10"/><name val="Arial"/></font><font><b/><sz val="10"/><name val="Arial"/></font></fonts>
<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill><fill><patternFill patternType="solid"><fgColor rgb="FFFFF2CC"/></patternFill></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="${FORMATS.length}">${FORMATS.join("")}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>`;
