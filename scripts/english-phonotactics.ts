// Learns the shipped grammar of English again, in about half a minute.
// Run it from the repository's root: npx tsx scripts/english-phonotactics.ts
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import {
  createLexicon,
  englishWords,
  learnPhonotactics,
  phonotacticsToJson,
} from "@harmonia/learner-phonotactic";

const FILE = "packages/learner-phonotactic/src/english/grammar.json";

// Every option is the default but the cap, which only saves the user's time.
const { grammar } = learnPhonotactics(createLexicon(await englishWords()), { maxConstraints: 600 });
const learned = grammar.learned && { ...grammar.learned, words: [] };
writeFileSync(FILE, phonotacticsToJson({ ...grammar, learned }));
execFileSync("npx", ["biome", "format", "--write", FILE]);
console.log(`${grammar.constraints.length} constraints are in ${FILE}.`);
