import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

const suite = (name: string, ...include: string[]): TestProjectInlineConfiguration => ({
  extends: true,
  test: { name, include },
});

export default defineConfig({
  resolve: {
    // Tests run on the source, as tsc does through `paths`.
    alias: [
      {
        find: /^@harmonia\/([^/]+)(\/.+)?$/,
        replacement: `${import.meta.dirname}/packages/$1/src$2/index.ts`,
      },
    ],
  },
  test: {
    // A guard against hangs only: speed is measured in bench/.
    testTimeout: 300_000,
    hookTimeout: 600_000,
    // The command notes there what it has written.
    env: { XDG_CACHE_HOME: `${import.meta.dirname}/node_modules/.cache` },
    setupFiles: ["tests/seed-properties.ts"],
    projects: [
      suite("unit", "{packages,apps}/*/src/**/*.test.ts", "tests/{cli,docs,project}/*.test.ts"),
      suite("conformance", "tests/conformance/*.test.ts"),
      suite("browser", "tests/browser/*.test.ts"),
      suite("install", "tests/install/*.test.ts"),
    ],
  },
});
