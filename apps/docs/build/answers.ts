import { type Demonstration, demonstrate } from "../src/engine/demonstrations.js";

const FIELD = /<TryIt analysis="(\w+)" text="([^"]+)"/g;

/** Runs the analysis of each field of the home page, so that its answer is there with no script. */
export async function addAnswers(markdown: string): Promise<string> {
  let page = markdown;
  for (const [tag, id, text] of markdown.matchAll(FIELD)) {
    const answers = JSON.stringify(await demonstrate(id as Demonstration, text));
    page = page.replace(tag, () => `${tag} answers="${encodeURIComponent(answers)}"`);
  }
  return page;
}
