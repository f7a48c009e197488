import js from "@eslint/js";
import globals from "globals";

const NO_DOM = "static/js/run/**/*.js";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["static/js/**/*.js"],
    ignores: [NO_DOM],
    languageOptions: { globals: { ...globals.browser, htmx: "readonly" } },
  },
  // What runs in Node too may use only what Node has.
  { files: [NO_DOM], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["tests/js/**/*.js"], languageOptions: { globals: globals.node } },
];
