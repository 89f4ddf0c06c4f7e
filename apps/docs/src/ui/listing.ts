/** Tells whether some text has what was typed into a search, whatever its case. */
export function matcher(search: string): (text: string) => boolean {
  const sought = search.trim().normalize().toLowerCase();
  return (text: string): boolean => text.normalize().toLowerCase().includes(sought);
}

/** The page that is wanted or, if there are no longer so many, the last. */
export function pageOf<Item>(
  items: readonly Item[],
  wanted: number,
  size: number,
): { page: number; shown: Item[] } {
  const page = Math.max(0, Math.min(wanted, Math.ceil(items.length / size) - 1));
  return { page, shown: items.slice(page * size, (page + 1) * size) };
}

/** Puts "w2" before "w10". */
export const alphabetically = new Intl.Collator("en", { numeric: true }).compare;
