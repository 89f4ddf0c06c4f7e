import type { Grammar } from "@harmonia/core";
import { refDebounced, useLocalStorage } from "@vueuse/core";
import { defineComponent, type VNode } from "vue";
import type { Engine } from "../engine/client.js";
import { Button, Notice } from "../ui/controls.js";
import { useLatest } from "../ui/latest.js";
import { valueIn } from "../ui/text.js";
import { WordCard } from "./word-card.js";

const SUGGESTIONS = ["happy", "likely", "real", "simple", "clever", "intelligent"];

const WUG = { word: "wuggy", said: "ˈwʌɡi" };

export const WordSearch = defineComponent(
  (props: { engine: Engine; grammar?: Grammar }) => {
    const typed = useLocalStorage("harmonia-adjective", { word: SUGGESTIONS[0], said: "" });
    // Half a word is not in the corpus, and would fetch the dictionary for nothing.
    const asked = refDebounced(typed, 350);
    const { answer, failure, pending } = useLatest(
      () => ({ ...asked.value, grammar: props.grammar }),
      async ({ word, said, grammar }) =>
        grammar && word.trim()
          ? props.engine.ask((jobs) => jobs.compareWord(word, said, grammar))
          : undefined,
    );
    const type = (word: string, said = ""): void => {
      typed.value = { word, said };
    };
    const ownPronunciation = (): string =>
      typed.value.word === WUG.word && typed.value.said === WUG.said ? "" : typed.value.said;
    const plain = { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false };

    return (): VNode => (
      <div class="word-search">
        <div class="asking">
          <label>
            Adjective
            <input
              {...plain}
              value={typed.value.word}
              onInput={(event): void => type(valueIn(event), ownPronunciation())}
            />
          </label>
          <label>
            Pronunciation, if you made it up
            <input
              {...plain}
              placeholder="ˈwʌɡi or W AH1 G IY0"
              value={typed.value.said}
              onInput={(event): void => type(typed.value.word, valueIn(event))}
            />
          </label>
        </div>
        <div class="toolbar small">
          <span class="quiet">Try</span>
          {SUGGESTIONS.map((word) => (
            <Button label={word} press={(): void => type(word)} />
          ))}
          <Button label="wuggy" press={(): void => type(WUG.word, WUG.said)} />
          <span class="quiet" role="status">
            {!props.grammar ? "Learning…" : pending.value ? "Looking it up…" : ""}
          </span>
        </div>
        {typed.value.said.trim() && (
          <p class="quiet">Your pronunciation is used. Clear it to have the dictionary's.</p>
        )}
        {failure.value && <Notice tone="error" text={failure.value} />}
        {answer.value === null && !pending.value && (
          <Notice
            text={`The dictionary has no “${asked.value.word.trim()}”. Give its pronunciation above.`}
          />
        )}
        <div class={{ outdated: pending.value && answer.value?.word !== asked.value.word }}>
          {answer.value && <WordCard view={answer.value} />}
        </div>
      </div>
    );
  },
  { props: ["engine", "grammar"] },
);
