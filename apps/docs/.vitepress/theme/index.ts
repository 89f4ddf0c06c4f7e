import type { EnhanceAppContext, Theme } from "vitepress";
import DefaultTheme from "vitepress/theme-without-fonts";
import { defineAsyncComponent, h, type VNode } from "vue";
import { LiveTableaux } from "../../src/live/live-tableaux.js";
import { TryIt } from "../../src/live/try-it.js";
import { Footer } from "../../src/ui/footer.js";
import { IpaKeys } from "../../src/ui/ipa-keys.js";
import "../../src/style/site.css";
import "../../src/style/constraints.css";
import "../../src/style/controls.css";
import "../../src/style/home.css";
import "../../src/style/ipa-keys.css";
import "../../src/style/menu.css";
import "../../src/style/notices.css";
import "../../src/style/results.css";
import "../../src/style/narrow-tables.css";
import "../../src/style/grid.css";
import "../../src/style/workbench.css";
import "../../src/style/comparatives.css";

export default {
  extends: DefaultTheme,
  Layout: (): VNode => h(DefaultTheme.Layout, null, { "layout-bottom": Footer }),
  enhanceApp({ app }: EnhanceAppContext): void {
    app.component("LiveTableaux", LiveTableaux);
    app.component("TryIt", TryIt);
    app.component("IpaKeys", IpaKeys);
    app.component(
      "Workbench",
      defineAsyncComponent(
        async () => (await import("../../src/workbench/workbench.js")).Workbench,
      ),
    );
    app.component(
      "Comparatives",
      defineAsyncComponent(
        async () => (await import("../../src/comparatives/comparatives.js")).Comparatives,
      ),
    );
  },
} satisfies Theme;
