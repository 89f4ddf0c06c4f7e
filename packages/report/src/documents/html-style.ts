/** The look of a report, on screen and on paper. A page may reuse it around `blocksToHtml`. */
export const REPORT_STYLE = `
.report { --rule: color-mix(in srgb, currentColor 65%, transparent); line-height: 1.5; }
.report h1 { font-size: 1.7em; line-height: 1.2; overflow-wrap: anywhere; }
.report h2 { font-size: 1.25em; margin-top: 2em; break-after: avoid; }
.report p, .report li, .report figcaption { max-width: 46em; overflow-wrap: anywhere; }
.report figure { margin: 1.6em 0; }
.report figcaption { margin: 0.4em 0; font-size: 0.93em; break-after: avoid; }
.report .drawing { break-inside: avoid; }
.report svg { max-width: 100%; height: auto; }
.report .scroll { overflow: auto; width: fit-content; max-width: 100%; }
.report .long { max-height: 32em; border-bottom: 1px dotted; }
.report table { border-collapse: collapse; font-size: 0.93em; font-variant-numeric: tabular-nums; }
.report th, .report td { padding: 0.15em 0.6em; text-align: left; vertical-align: top; }
.report th { font-weight: 600; vertical-align: bottom; }
.report tr { break-inside: avoid; }
.report .right { text-align: right; }
.report .center { text-align: center; }
.report td.right { white-space: nowrap; }
.report .plain { border-block: 1.5px solid; }
.report .plain thead { position: sticky; top: 0; background: var(--paper, Canvas); }
.report .plain th { box-shadow: inset 0 -1px var(--rule); }
.report .tableau, .report .tableau tbody tr { border: 1px solid var(--rule); }
.report .tableau thead { border-bottom: 3px double var(--rule); }
.report .tableau th { font-weight: normal; }
.report .tableau td, .report .tableau th { white-space: nowrap; }
.report .solid { border-left: 1px solid var(--rule); }
.report .dashed { border-left: 1px dashed var(--rule); }
.report .double { border-left: 3px double var(--rule); }
.report .shaded { background: #8885; print-color-adjust: exact; }
.report .name { font-variant-caps: small-caps; }
.report .turned > span { display: inline-block; writing-mode: vertical-rl; rotate: 180deg; }
@media print {
  .report { font-size: 10pt; }
  .report .scroll { overflow: visible; max-height: none; }
  .report table { zoom: var(--fit, 1); }
  .report .plain thead { position: static; }
  .report a[download] { display: none; }
}
`;
