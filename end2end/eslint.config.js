// `npm run lint` runs this from the project's root, so that it covers `public` too.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["public/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["end2end/**"],
    // Callbacks given to `page.evaluate` run in the browser.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its pattern, even an empty one.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
