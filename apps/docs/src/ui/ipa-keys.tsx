import { useEventListener } from "@vueuse/core";
import { defineComponent, type VNode } from "vue";

const ROWS = {
  Consonants:
    "ʈ ɖ ɟ ɡ ɢ ʔ ɱ ɳ ɲ ŋ ɴ ʙ ʀ ɾ ɽ ɸ β θ ð ʃ ʒ ʂ ʐ ɕ ʑ ç ʝ ɣ χ ʁ ħ ʕ ɦ ɬ ɮ ʋ ɹ ɻ ɰ ɥ ʍ ɫ ɭ ʎ ʟ t͡ʃ d͡ʒ t͡s d͡z ɓ ɗ ɠ ʘ ǀ ǃ ǂ ǁ",
  Vowels: "ɨ ʉ ɯ ɪ ʏ ʊ ø ɘ ɵ ɤ ə ɚ ɛ œ ɜ ɝ ɞ ʌ ɔ æ ɐ ɶ ɑ ɒ",
  Marks: "ˈ ˌ ː ʰ ʷ ʲ ˠ ˤ ʼ ⁿ ◌̃ ◌̥ ◌̩ ◌̯ ◌̪ ◌̤ ◌̰ ◌͡ ◌́ ◌̀ ◌̄ ◌̂ ◌̌ ˥ ˦ ˧ ˨ ˩",
  Notation: "σ μ α ∅ → ≫ ☞",
};

/** Keys for symbols that a keyboard lacks. They type into the field that has, or last had, the focus. */
export const IpaKeys = defineComponent(
  (props: { symbols?: string; shown?: boolean }) => {
    // Someone who reaches a key with Tab has left the field, so it is remembered.
    let field: HTMLElement | undefined;
    useEventListener("focusout", ({ target }) => {
      if (isField(target)) field = target;
    });

    function type(symbol: string): void {
      if (!isField(document.activeElement)) field?.focus();
      // The one way to insert text that the field's own undo knows about.
      document.execCommand("insertText", false, symbol);
    }

    return (): VNode => (
      <section class="ipa-keys" aria-label="IPA keys" hidden={props.shown === false}>
        {Object.entries(props.symbols ? { IPA: props.symbols } : ROWS).map(([heading, symbols]) => (
          <div key={heading}>
            <span class="quiet">{heading}</span>
            {symbols.split(" ").map((symbol) => (
              <button
                type="button"
                key={symbol}
                onMousedown={(event): void => event.preventDefault()}
                onClick={(): void => type(symbol.replace("◌", ""))}
              >
                {symbol}
              </button>
            ))}
          </div>
        ))}
      </section>
    );
  },
  { props: ["symbols", "shown"] },
);

function isField(target: unknown): target is HTMLElement {
  return target instanceof HTMLElement && target.matches("textarea, input");
}
