/** As `toLocaleString("en")`, whose tables take longer to load than most commands take to run. */
export function formatCount(count: number): string {
  // A small count must not pass for none.
  const rounded = Number(count.toFixed(3)) || Number(count.toPrecision(2));
  return String(rounded).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** A count with its noun: "1 tableau", "1,200 tableaux". */
export function counted(count: number, one: string, many = `${one}s`): string {
  const shown = formatCount(count);
  return `${shown} ${shown === "1" ? one : many}`;
}
