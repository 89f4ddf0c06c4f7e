import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commands } from "../../apps/cli/src/commands/index.js";
import { builtInLearners } from "../../packages/analyses/src/inputs/learners.js";
import { harmonia } from "../cli/harmonia.js";
import { root } from "./pages.js";

const MARK = "<!-- The rest is made from --help. To renew it: npx vitest run flags --update -->\n";

test("the page of commands lists the flags that --help does", async () => {
  const firstSeen = new Map();
  const section = (title, words, keep = (_group) => true) => {
    const groups = harmonia([...words, "--help"])
      .stdout.trim()
      .split("\n\n");
    const shown = groups.filter(keep).flatMap((group) => {
      const key = group.replace(/\s+/g, " ");
      if (key.startsWith("Options: -h")) return [];
      if (firstSeen.has(key) && group.split("\n").length > 4) {
        return `${group.split("\n")[0]} as for ${firstSeen.get(key)}`;
      }
      firstSeen.set(key, title);
      return group;
    });
    if (shown.length === 0) return "";
    return `\n### ${title}\n\n\`\`\`text\n${shown.join("\n\n")}\n\`\`\`\n`;
  };
  const notALearner = (group) => !group.startsWith("Options of");
  const sections = [
    "\n## Flags by command\n",
    ...commands.map(({ id }) => section(id, [id], notALearner)),
    "\n## Flags by learner\n",
    ...builtInLearners.map(({ id }) =>
      section(id, ["learn", "--learner", id], (group) => !notALearner(group)),
    ),
  ];
  const page = join(root, "docs/reference/commands.md");
  const [written] = readFileSync(page, "utf8").split(MARK);
  await expect(written + MARK + sections.join("")).toMatchFileSnapshot(page);
});
