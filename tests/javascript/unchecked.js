import { readFileSync } from "node:fs";

export const LIST = "tests/javascript/unchecked.txt";

/** The files that ESLint and tsc leave alone, as paths from the top of the checkout. */
export const unchecked = readFileSync(LIST, "utf8")
  .split(/\r?\n/)
  .filter((line) => line && !line.startsWith("#"));
