const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

export const ARTICLES = words("a an the");

export const DETERMINERS = words(`a an the my your his her its our their thy whose this these those
  that every each any some another`);

export const PREPOSITIONS = words(`about above across after against along among around as at before
  behind below beneath beside besides between beyond by despite down during except for from in
  inside into like near of off on onto out outside over past per since than through throughout till
  to toward towards under until unto up upon with within without`);

/** Verbs whose complement is an adjective. */
export const COPULAS = words(`be am is are was were been being art isn't aren't wasn't weren't ain't
  it's that's he's she's what's who's i'm you're we're they're 's 're 'm become becomes became
  becoming seem seems seemed appear appears appeared remain remains remained feel feels felt feeling
  look looks looked sound sounds sounded prove proves proved grow grows grew grown growing`);

/** Words that grade a comparative, and so stand between it and its verb or determiner. */
export const GRADERS = words(`much far even still somewhat slightly considerably significantly
  substantially noticeably infinitely vastly bit little lot ever rather`);

/** Words that grade a plain adjective. */
export const INTENSIFIERS = words("very so too quite rather as how fairly pretty really extremely");

export const CLAUSE_ADVERBS = words(`not n't also always never often usually sometimes generally
  perhaps probably certainly actually really now then no just only all both`);

export const CONJUNCTIONS = words("and or but nor yet");

/** Before these, "more" counts things or times: two more, once more. */
export const QUANTITIES = words(`once twice one two three four five six seven eight nine ten few
  several many dozen hundred thousand million`);

export const TITLES = words("mr mrs ms dr st");

export const AUXILIARIES = words(`have has had having hath do does did will would shall should can
  could may might must cannot`);

export const PRONOUNS =
  words(`i me you he him she it we us they them thou thee ye who whom which what
  myself yourself himself herself itself ourselves themselves something anything nothing`);

const SUBORDINATORS =
  words(`if when where while whether because although though unless why how neither either
  however so there here again ago back away together more most less least`);

const FUNCTION_WORDS = new Set(
  [
    DETERMINERS,
    PREPOSITIONS,
    COPULAS,
    CLAUSE_ADVERBS,
    CONJUNCTIONS,
    AUXILIARIES,
    PRONOUNS,
    SUBORDINATORS,
  ].flatMap((list) => [...list]),
);

/** A word that could be the noun, or a further adjective, after an attributive adjective. */
export function isContentWord(word: string): boolean {
  return /^\p{L}/u.test(word) && !FUNCTION_WORDS.has(word);
}

/** Adjectives whose -er form is as often an adverb: run faster, a day later. */
export const FLAT_ADVERBS = words("late early long fast hard close near deep loud quick soon");

/** Adjectives whose -er form is an adverb mainly after a verb of motion: rose higher, sank lower. */
export const OCCASIONAL_ADVERBS = words("high low wide slow tight");

export const PARTICLES = words("up down apart");

/** Adjectives that WordNet lacks (fun), or that are listed above as prepositions (near). */
export const UNLISTED_ADJECTIVES = words("fun near");

/** Suppletive comparatives with their stems, quantifiers, and fossils: neither form of anything. */
export const UNCOUNTED = words(`good well bad ill far much many few better worse farther further
  elder lesser fewer more less most least former latter upper inner outer other such same own
  very even next first last several one two three four five six seven eight nine ten`);

/** Nouns, names, and French and Latin words that WordNet's figures let through as -er forms. */
export const LOOKALIKES =
  words(`oliver duplexer britisher scotcher neer gier aner presenter forwarder
  inlander westerner southerner primer montaner all-rounder do-it-yourselfer outward-bounder
  gravener snider iller iler blamer neanderthaler fortier furrier foreigner seconder totaler totaller
  converser ironer romancer middler todder hetter modder antier dreader salter bester olderer damner
  high-topper long-timer top-notcher down-and-outer two-yearer two-year-older manquer soigner outrer
  sauter blaser sapienter diligenter prudenter vehementer eminenter innocenter instanter absenter
  clementer patienter`);
