// A `ninefold serve` and a file host of the tests' own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const ROOT = resolve(import.meta.dirname, "../..");
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const BINARY = process.env.NINEFOLD ?? join(TARGET, "debug/ninefold");
export const SITE = process.env.NINEFOLD_SITE ?? join(TARGET, "site");

/** What the command prints. */
export function run(...args) {
  return execFileSync(BINARY, args, { encoding: "utf8", maxBuffer: Infinity }).trim();
}

export async function serve(port = 0) {
  const child = spawn(BINARY, ["serve", "--no-open", "--port", port], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const failed = exited.then(() => Promise.reject(new Error("the server did not start")));
  const [url] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
  return { url, pid: child.pid, stop: () => (child.kill(), exited) };
}

const TYPES = { html: "text/html", js: "text/javascript", css: "text/css", svg: "image/svg+xml" };

/** A plain file host with the static site in a folder. It knows few types, and compresses nothing. */
export async function host(port = 0) {
  const folder = "/some/path/";
  /** `requests` are the files that it has sent, and `edit` may change them. */
  const site = { requests: [], edit: (_name, bytes) => bytes };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const name = pathname.slice(folder.length) || "index.html";
    const bytes =
      pathname.startsWith(folder) && (await readFile(join(SITE, name)).catch(() => false));
    if (!bytes) return response.writeHead(404).end();
    site.requests.push(name);
    const type = TYPES[name.split(".").at(-1)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "max-age=600" });
    response.end(site.edit(name, bytes));
  });
  await once(server.listen(Number(port), "127.0.0.1"), "listening");
  const stop = () => (server.close(), server.closeAllConnections());
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${folder}`, stop });
}
