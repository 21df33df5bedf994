import js from "@eslint/js";
import globals from "globals";

import { unchecked } from "./unchecked.js";

// Paths start at the top of the checkout, where check.js runs ESLint.
export default [
  { ignores: [...unchecked, "**/.*/", "**/dist/", "kit/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "docs/**"], languageOptions: { globals: globals.node } },
  { files: ["**/old-browser.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
