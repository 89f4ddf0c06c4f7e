import { parseArgs } from "node:util";
import { build, createServer, serve } from "vitepress";
import { app } from "./paths.js";
import { freePort } from "./port.js";
import { restageOnChange, stage } from "./stage.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { base: { type: "string" }, out: { type: "string" }, port: { type: "string" } },
});
const { base } = values;
const port = values.port === undefined ? undefined : Number(values.port);

const commands: Record<string, () => Promise<unknown>> = {
  async build(): Promise<void> {
    await stage();
    await build(app, { base, outDir: values.out });
  },
  async dev(): Promise<void> {
    await stage();
    const server = await createServer(app, { base, port });
    restageOnChange(server.watcher);
    (await server.listen()).printUrls();
  },
  serve: async (): Promise<unknown> => serve({ root: app, base, port: await freePort(port) }),
};

for (const name of positionals) {
  if (!Object.hasOwn(commands, name)) throw new Error(`Say build, dev or serve, not "${name}".`);
  await commands[name]();
}
