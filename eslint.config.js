import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", ".tools", "test-results", "fuzz/target"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.worker, ...globals.serviceworker } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    // It must parse in browsers that are too old for the rest.
    files: ["web/trouble.js"],
    languageOptions: { ecmaVersion: 2015 },
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  { files: ["tests/**", "bench/**", "*.config.js"], languageOptions: { globals: globals.node } },
];
