import type { Plugin } from "vitepress";

const GUARD = "if (!isAsideEnabled.value)";

/**
 * VitePress 1.6.4 moves the marker of "On this page" up to 100 ms after a scroll, and throws if the
 * reader has by then gone to a page with no outline.
 */
export function guardOutlineMarker(): Plugin {
  return {
    name: "guard-outline-marker",
    transform(code, id): string | undefined {
      if (!id.includes("theme-default/composables/outline.js")) return undefined;
      if (!code.includes(GUARD)) this.error("VitePress has changed. Is this plugin still needed?");
      return code.replace(GUARD, "if (!isAsideEnabled.value || !marker.value)");
    },
  };
}
