/** Safe in any file system and in LaTeX. */
export function plainName(name: string): string {
  return name.replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-");
}

/** Makes plain names in lower case, and numbers one that it has given before. */
export function distinctNames(): (name: string) => string {
  const given = new Set<string>();
  return (wanted: string): string => {
    const stem = plainName(wanted.toLowerCase());
    let name = stem;
    for (let copy = 2; given.has(name); copy++) name = `${stem}-${copy}`;
    given.add(name);
    return name;
  };
}
