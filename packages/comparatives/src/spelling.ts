/** The ways that -er may be written on a stem, the usual one first. */
export function erSpellings(stem: string): string[] {
  if (stem.endsWith("e")) return [`${stem}r`];
  if (/[^aeiou]y$/.test(stem)) {
    const regular = `${stem.slice(0, -1)}ier`;
    // Monosyllables may keep their y: drier or dryer, shier or shyer.
    return /[aeiouy]./.test(stem) ? [regular] : [regular, `${stem}er`];
  }
  if (/[aeiou].*[^aeiou]ey$/.test(stem)) return [`${stem.slice(0, -2)}ier`];
  const [single, doubled] = [`${stem}er`, `${stem}${stem.at(-1)}er`];
  if (/^(?:[^aeiouy]|qu)*[aeiou][^aeiouwxy]$/.test(stem)) return [doubled];
  // British spelling doubles an unstressed l: crueller.
  return /[aeiou].*[aeiou]l$/.test(stem) ? [single, doubled] : [single];
}
