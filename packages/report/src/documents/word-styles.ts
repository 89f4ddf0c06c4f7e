import { KEEP_WITH_NEXT, setting } from "./word-text.js";

const FONT = "Times New Roman";

function style(id: string, name: string, paragraph: string, run = ""): string {
  return `<w:style w:type="paragraph" w:styleId="${id}">${setting("name", name)}${setting("basedOn", "Normal")}<w:qFormat/><w:pPr>${paragraph}</w:pPr><w:rPr>${run}</w:rPr></w:style>`;
}

function heading(level: number, halfPoints: number): string {
  const paragraph = `${KEEP_WITH_NEXT}<w:spacing w:before="240" w:after="120"/>${setting("outlineLvl", level - 1)}`;
  return style(
    `Heading${level}`,
    `heading ${level}`,
    paragraph,
    `<w:b/>${setting("sz", halfPoints)}`,
  );
}

/** The size of a table's type, in half points. */
export const CELL_SIZE = 20;

export const STYLES = [
  `<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="${FONT}" w:hAnsi="${FONT}" w:eastAsia="${FONT}" w:cs="${FONT}"/>${setting("sz", 22)}</w:rPr></w:rPrDefault>`,
  '<w:pPrDefault><w:pPr><w:spacing w:after="120"/></w:pPr></w:pPrDefault></w:docDefaults>',
  `<w:style w:type="paragraph" w:default="1" w:styleId="Normal">${setting("name", "Normal")}</w:style>`,
  heading(1, 32),
  heading(2, 26),
  style("ListBullet", "List Bullet", `<w:numPr>${setting("numId", 1)}</w:numPr>`),
  style("Cell", "Cell", '<w:spacing w:before="20" w:after="20"/>', setting("sz", CELL_SIZE)),
];

export const BULLETS = [
  `<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0">${setting("numFmt", "bullet")}${setting("pStyle", "ListBullet")}${setting("lvlText", "•")}`,
  '<w:pPr><w:ind w:left="540" w:hanging="300"/></w:pPr></w:lvl></w:abstractNum>',
  `<w:num w:numId="1">${setting("abstractNumId", 0)}</w:num>`,
];

/** Without this, Word opens the file as one of Word 2007's. */
export const SETTINGS = [
  '<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>',
];
