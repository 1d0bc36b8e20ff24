// Bundles each tests/*.test.ts and runs it with Node's own test runner.
// Arguments choose files by name, as in: node tests/run.mjs links

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const wanted = process.argv.slice(2);
const names = readdirSync(here)
  .filter((name) => name.endsWith(".test.ts"))
  .filter((name) => !wanted.length || wanted.some((part) => name.includes(part)));
if (!names.length) throw new Error(`No test file's name contains: ${wanted.join(", ")}`);

const outdir = mkdtempSync(join(tmpdir(), "serai-web-tests-"));
try {
  buildSync({
    entryPoints: names.map((name) => join(here, name)),
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    format: "esm",
    platform: "node",
    sourcemap: "inline",
    jsx: "automatic",
    jsxImportSource: "preact",
  });
  const files = readdirSync(outdir).map((name) => join(outdir, name));
  const options = ["--enable-source-maps", "--test", "--test-reporter=spec"];
  const { status } = spawnSync(process.execPath, [...options, ...files], { stdio: "inherit" });
  process.exitCode = status ?? 1;
} finally {
  rmSync(outdir, { recursive: true });
}
