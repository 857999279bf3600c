// A `ninefold serve` of the tests' own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

export const ROOT = resolve(import.meta.dirname, "../..");
export const BINARY =
  process.env.NINEFOLD ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/ninefold");

export async function serve(port = 0) {
  const child = spawn(BINARY, ["serve", "--no-open", "--port", port], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const failed = exited.then(() => Promise.reject(new Error("the server did not start")));
  const [url] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
  return { url, pid: child.pid, stop: () => (child.kill(), exited) };
}
