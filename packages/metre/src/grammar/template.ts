import type { Metre } from "./grammar.js";

/** A place for one syllable: an arc of the automaton that spells out the metres' lines. */
export interface Slot {
  from: number;
  to: number;
  metre: number;
  strong: boolean;
  /** The foot, upbeat or tail that it begins, if it begins one. */
  opens?: string;
  /** The words by which a constraint describes it. */
  tags: string[];
}

export interface Template {
  states: number;
  slots: Slot[];
  /** Metre → the states in which a line may begin, and end. */
  starts: number[][];
  ends: number[][];
}

export function templateOf(metres: readonly Metre[]): Template {
  const template: Template = { states: 0, slots: [], starts: [], ends: [] };
  metres.forEach(({ name, upbeats, feet, tails }, metre) => {
    function addPath(pattern: string, part: string, first: number, last: number): void {
      const places = [...pattern.matchAll(/[sw]/g)].map(({ index }) => index);
      let from = first;
      places.forEach((place, at) => {
        const to = at === places.length - 1 ? last : template.states++;
        const mark = pattern[place].toUpperCase();
        const marked = `(${pattern.slice(0, place)}${mark}${pattern.slice(place + 1)})`;
        const tags = [mark, name, part, part === "foot" ? marked : part + marked];
        const opens = at === 0 ? pattern : undefined;
        template.slots.push({ from, to, metre, strong: mark === "S", opens, tags });
        from = to;
      });
    }

    const between = template.states++;
    const start = upbeats.length > 0 ? template.states++ : between;
    const end = tails.length > 0 ? template.states++ : between;
    for (const upbeat of upbeats) addPath(upbeat, "upbeat", start, between);
    for (const foot of feet) addPath(foot, "foot", between, between);
    for (const tail of tails) addPath(tail, "tail", between, end);
    template.starts.push([...new Set([start, between])]);
    template.ends.push([...new Set([between, end])]);
  });
  return template;
}
