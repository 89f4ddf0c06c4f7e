import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

export const built = join(import.meta.dirname, "../../apps/docs/dist");

export interface Site {
  /** The address of the home page, which ends in a slash. */
  home: string;
  browser: Browser;
  close(): Promise<void>;
}

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".txt": "text/plain",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

/** The path that the site was built to be served under. */
export function basePath(): string {
  const index = join(built, "index.html");
  if (!existsSync(index)) throw new Error("The site is not built. Run `npm run test:browser`.");
  return /href="([^"]*\/)assets\//.exec(readFileSync(index, "utf8"))?.[1] ?? "/";
}

/** The built file at a path of the site, if there is one. */
export function fileAt(pathname: string, base: string): string | undefined {
  if (!pathname.startsWith(base)) return undefined;
  const file = join(built, decodeURIComponent(pathname.slice(base.length)));
  const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
  return [file, join(file, "index.html")].find(isFile);
}

/** Serves the built site on localhost as plain files. */
export async function serveSite(): Promise<{ home: string; close(): void }> {
  const base = basePath();
  const server = createServer(({ url = "/" }, response) => {
    const file = fileAt(new URL(url, "http://localhost").pathname, base);
    const type = TYPES[extname(file ?? "")] ?? "application/octet-stream";
    response.writeHead(file ? 200 : 404, { "content-type": type, "cache-control": "max-age=600" });
    response.end(file && readFileSync(file));
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    home: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    close: (): void => void server.close(),
  };
}

/** Serves the site, and starts the Chromium on PATH. */
export async function startSite(): Promise<Site> {
  const server = await serveSite();
  const executablePath = findProgram("chromium", "chromium-browser", "google-chrome");
  const browser = await chromium.launch({ executablePath });
  return {
    home: server.home,
    browser,
    async close(): Promise<void> {
      await browser.close();
      server.close();
    },
  };
}

export function findProgram(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error(`The browser tests need ${names[0]} on PATH.`);
  return found;
}
