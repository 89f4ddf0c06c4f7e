import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  Application,
  type ParameterReflection,
  type ProjectReflection,
  ReflectionKind,
  type TypeDocOptions,
} from "typedoc";
import type { PluginOptions } from "typedoc-plugin-markdown";
import { repository } from "./paths.js";

interface Manifest {
  name: string;
  description: string;
  exports: Record<string, unknown>;
}

/** Writes a page for each entry point of each package, and an index of them. */
export async function generateApi(out: string): Promise<void> {
  const entries = readdirSync(join(repository, "packages")).flatMap((folder) => {
    const root = join(repository, "packages", folder);
    const manifest: Manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    return Object.keys(manifest.exports).map((subpath) => ({
      name: manifest.name + subpath.slice(1),
      description: subpath === "." ? manifest.description : "",
      file: join(root, "src", subpath, "index.ts").replaceAll("\\", "/"),
    }));
  });
  const options: TypeDocOptions & PluginOptions = {
    plugin: [import.meta.resolve("typedoc-plugin-markdown")],
    entryPoints: entries.map(({ file }) => file),
    tsconfig: join(import.meta.dirname, "tsconfig.api.json"),
    out,
    readme: "none",
    router: "module",
    entryFileName: "index",
    disableSources: true,
    // Otherwise each error class lists all that it inherits from JavaScript's own.
    excludeExternals: true,
    // Types are checked by `typecheck`, and doing it again would double the time.
    skipErrorChecking: true,
    validation: false,
    logLevel: "Error",
    hidePageHeader: true,
    hideBreadcrumbs: true,
    useCodeBlocks: true,
    expandParameters: true,
    useHTMLAnchors: true,
    sanitizeComments: true,
    parametersFormat: "table",
    interfacePropertiesFormat: "table",
    classPropertiesFormat: "table",
    typeAliasPropertiesFormat: "table",
    typeDeclarationFormat: "table",
    tableColumnSettings: { hideInherited: true, hideOverrides: true },
  };
  const typedoc = await Application.bootstrapWithPlugins(options);
  const project = await typedoc.convert();
  if (!project) throw new Error("The API reference could not be generated.");
  nameParameters(project);
  const rows = (project.children ?? []).map((module) => {
    const path = module.name.replace("/src", "");
    const entry = entries.find(({ name }) => name === `@harmonia/${path}`);
    module.name = path.replace("/", "-");
    const job = entry?.description ? `: ${entry.description}` : "";
    return `- [\`@harmonia/${path}\`](${module.name}.md)${job}\n`;
  });
  await typedoc.generateOutputs(project);
  for (const { name } of entries) {
    const page = join(out, `${name.replace("@harmonia/", "").replace("/", "-")}.md`);
    const title = `---\noutline: [2, 3]\n---\n\n# ${name}`;
    writeFileSync(page, readFileSync(page, "utf8").replace(/^# .*/, title));
  }
  const head = "# API\n\nEverything that the packages export, generated from their source.\n\n";
  writeFileSync(join(out, "index.md"), head + rows.join(""));
}

/** A destructured parameter has no name in the source, so it takes the last word of its type's. */
function nameParameters(project: ProjectReflection): void {
  const parameters = project.getReflectionsByKind(
    ReflectionKind.Parameter,
  ) as ParameterReflection[];
  for (const parameter of parameters.filter(({ name }) => name === "__namedParameters")) {
    const typeName = parameter.type?.type === "reference" ? parameter.type.name : "";
    const word = /^(Pick|Omit|Partial|Required)$/.test(typeName)
      ? undefined
      : /[A-Z][a-z]+$/.exec(typeName)?.[0];
    parameter.name = word?.toLowerCase() ?? "options";
  }
}
