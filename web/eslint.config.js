import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["page/**"], languageOptions: { globals: globals.browser } },
  {
    ignores: ["page/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    // So that another engine can stand in for the server by replacing one file.
    files: ["page/**"],
    ignores: ["page/engine.js"],
    rules: { "no-restricted-globals": ["error", "fetch", "XMLHttpRequest", "WebSocket"] },
  },
];
