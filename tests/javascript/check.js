// Checks the JavaScript. From the top of the checkout: node tests/javascript/check.js [CHECK...]

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { LIST, unchecked } from "./unchecked.js";

const SOURCES = ["engine", "service"];

const CHECKS = {
  // A line that outlived its file would exempt the next file of that name.
  list() {
    const gone = unchecked.filter((file) => !fs.existsSync(file));
    for (const file of gone) console.log(`${file} is gone. Remove its line from ${LIST}.`);
    return gone.length === 0;
  },

  eslint: () => run("eslint/bin/eslint.js", ["--config", here("eslint.config.js"), "."]),

  // tsc reports on every file that is imported, whatever its settings exclude. So it reads a copy
  // of the source, in which the unchecked files opt out and still give their types.
  types() {
    const copy = fs.mkdtempSync(path.join(tmpdir(), "fleetlog-types-"));
    try {
      for (const file of SOURCES.flatMap(scriptsIn)) {
        const optOut = unchecked.includes(file) ? "// @ts-nocheck\n" : "";
        fs.mkdirSync(path.join(copy, path.dirname(file)), { recursive: true });
        fs.writeFileSync(path.join(copy, file), optOut + fs.readFileSync(file, "utf8"));
      }
      fs.copyFileSync(here("tsconfig.json"), path.join(copy, "tsconfig.json"));
      return run("typescript/bin/tsc", [], copy);
    } finally {
      fs.rmSync(copy, { recursive: true });
    }
  },

  cycles: () =>
    run("dependency-cruiser/bin/dependency-cruise.mjs", [
      ...["--config", here("cycles.json")],
      ...SOURCES.flatMap(scriptsIn),
    ]),
};

function here(name) {
  return fileURLToPath(new URL(name, import.meta.url));
}

function scriptsIn(folder) {
  return fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => /\.([cm]?js|d\.ts)$/.test(name))
    .map((name) => [folder, ...name.split(path.sep)].join("/"));
}

function run(tool, args, cwd) {
  const command = [here(`node_modules/${tool}`), ...args];
  return spawnSync(process.execPath, command, { cwd, stdio: "inherit" }).status === 0;
}

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);
const unknown = asked.find((name) => !Object.hasOwn(CHECKS, name));
if (unknown) {
  console.error(`There is no check "${unknown}". Choose from: ${Object.keys(CHECKS).join(", ")}.`);
  process.exit(2);
}
const failed = asked.filter((name) => !CHECKS[name]());
if (failed.length) {
  console.error(`These JavaScript checks failed: ${failed.join(", ")}.`);
  process.exit(1);
}
