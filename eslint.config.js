import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-shadow": "error",
      // Text from a URL or a field must stay text.
      "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }))],
    },
  },
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  { files: ["wasm/**"], languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } } },
  { files: ["tests/**", "bench/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
