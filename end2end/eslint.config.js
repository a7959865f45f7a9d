// `npm run lint` runs this from the project's root, so that it covers `public` too.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // The syntax that the oldest supported browsers know.
  { files: ["public/**"], languageOptions: { ecmaVersion: 2022, globals: globals.browser } },
  {
    files: ["public/scripts/support.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Uint8Array: "readonly" } },
    rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  {
    files: ["end2end/**"],
    // Callbacks given to `page.evaluate` run in the browser.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its pattern, even an empty one.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
