import js from "@eslint/js";
import globals from "globals";

// Paths count from the top of the repository, where `make lint` runs.
export default [
  { ignores: ["web/built/"] },
  js.configs.recommended,
  {
    languageOptions: { sourceType: "script", globals: { ...globals.browser, ...globals.serviceworker } },
    rules: {
      "no-undef": "off", // the scripts share one scope, which tsc checks
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
