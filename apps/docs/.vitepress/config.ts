import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type DefaultTheme,
  defineConfigWithTheme,
  type MarkdownRenderer,
  type PageData,
  type Plugin,
  type SiteConfig,
} from "vitepress";
import { catalogueOnly } from "../build/catalogue-only.js";
import { licences, noteBundledFiles } from "../build/licences.js";
import { guardOutlineMarker } from "../build/outline.js";
import { catalogue, repository, staged } from "../build/paths.js";
import type { Example } from "../src/examples.js";

type Theme = DefaultTheme.Config & { examples: Example[] };

const { sidebar, examples } = JSON.parse(readFileSync(catalogue, "utf8"));

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#0b6a8f"/><path d="M11 7v18M21 7v18M6 16h20" stroke="#fff" stroke-width="3" stroke-linecap="round"/></svg>`;

export default defineConfigWithTheme<Theme>({
  title: "Harmonia",
  description: "Weighted-constraint grammars: MaxEnt, Harmonic Grammar and Optimality Theory",
  lang: "en",
  srcDir: staged,
  outDir: "dist",
  cacheDir: "node_modules/.cache/vitepress",
  metaChunk: true,
  head: [["link", { rel: "icon", href: `data:image/svg+xml,${encodeURIComponent(ICON)}` }]],
  transformPageData({ relativePath, frontmatter }: PageData): void {
    // These pages are outside the manual's order.
    if (/^(?:api|source)\//.test(relativePath))
      Object.assign(frontmatter, { prev: false, next: false });
  },
  buildEnd({ outDir }: SiteConfig): void {
    writeFileSync(join(outDir, "licences.txt"), licences());
  },
  markdown: {
    // Braces are text here, as in {WordA}.
    attrs: { disable: true },
    theme: { light: "github-light-high-contrast", dark: "github-dark-default" },
    languageAlias: { mjs: "js" },
    config(markdown: MarkdownRenderer): void {
      markdown.renderer.rules.code_inline = (tokens, at): string => {
        const code = markdown.utils.escapeHtml(tokens[at].content);
        return `<code v-pre>${code.replace(/(?<!\S)-[\w-]+/g, '<span class="flag">$&</span>')}</code>`;
      };
    },
  },
  themeConfig: {
    examples,
    sidebar,
    nav: [
      { text: "Workbench", link: "/workbench" },
      { text: "Comparatives", link: "/comparatives/" },
      {
        text: "Manual",
        link: sidebar.flatMap(({ items }: DefaultTheme.SidebarItem) => items)[0].link,
        activeMatch: "^/(tutorial|guides|reference|api|source|comparatives/.)",
      },
    ],
    notFound: { quote: "No candidate wins here.", linkLabel: "Home", linkText: "Home" },
    search: {
      provider: "local",
      options: {
        // Of the API, only the names are indexed: its tables would swamp the manual.
        _render: (source, env, markdown): string => {
          const isApi = env.relativePath.startsWith("api/");
          const html = markdown.render(
            isApi ? (source.match(/^(?:#|###) .*/gm) ?? []).join("\n\nAPI\n\n") : source,
            env,
          );
          return env.frontmatter?.search === false ? "" : html;
        },
      },
    },
  },
  vite: {
    resolve: {
      alias: [
        {
          find: /^@harmonia\/([^/]+)(\/.+)?$/,
          replacement: `${join(repository, "packages")}/$1/src$2/index.ts`,
        },
      ],
    },
    esbuild: { jsx: "automatic", jsxImportSource: "vue", legalComments: "eof" },
    plugins: [noteBundledFiles(), guardOutlineMarker(), catalogueOnly()],
    worker: { format: "es", plugins: (): Plugin[] => [noteBundledFiles()] },
    // The dictionary is one large chunk, fetched only for a word that the corpus lacks.
    build: { target: "es2022", chunkSizeWarningLimit: 6000 },
  },
});
