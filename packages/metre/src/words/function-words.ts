import type { WordKind } from "../syllable.js";

/** Words whose stress varies with their place. Light words are stressed about as often as not. */
const WORDS: Record<Exclude<WordKind, "compound">, string> = {
  article: "a an the",
  preposition: `at by for from in of on to with till til through thro thru wi o' i' mid midst mongst
    neath gainst twixt tween ere o'er like about above across after against along amid amidst among
    amongst around before behind below beneath beside between betwixt beyond into onto over toward
    towards under until unto upon within without`,
  conjunction: `and as but if nor or than that that's though tho lest which who whom whose when where
    while whilst since although altho because either neither unless whether`,
  possessive: "my thy his her its our your their thir",
  pronoun: `i me thou thee he him she it we us ye you they them em i'm i'll i'd i've he's he'd he'll
    she's she'd she'll it's we're we'll we'd we've you're you'll you'd you've they're they'll they'd
    they've thou'rt thou'lt there there's some hee shee mee wee yee`,
  auxiliary: `am is are art was wast were wert be been has hast hath have had hadst do does dost doth
    did didst can canst could couldst shall shalt should shouldst will wilt would wouldst may mayst
    might must tis twas twere twill twould`,
  light: `all each both such this these those no not so too yet then thus now here how why what what's
    whence thence hence one up down out off forth more most own mine thine o oh ah let once just
    still past round near don't can't won't any every ever very many being having cannot`,
};

export const FUNCTION_WORDS: ReadonlyMap<string, WordKind> = new Map(
  Object.entries(WORDS).flatMap(([kind, words]) =>
    words.split(/\s+/).map((word) => [word, kind as WordKind] as const),
  ),
);
