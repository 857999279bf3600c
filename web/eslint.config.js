import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["page/**", "site/**"], languageOptions: { globals: globals.browser } },
  { files: ["site/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  {
    ignores: ["page/**", "site/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    // So that another engine can stand in for the server by replacing one file.
    files: ["page/**"],
    ignores: ["page/engine.js"],
    rules: { "no-restricted-globals": ["error", "fetch", "XMLHttpRequest", "WebSocket"] },
  },
];
