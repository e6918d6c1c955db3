// `npm run check` runs this from the folder above, so that it covers the player's scripts too.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["*/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["*/web/worker.js"], languageOptions: { sourceType: "script" } },
  { files: ["*/tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
