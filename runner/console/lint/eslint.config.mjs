import js from "@eslint/js";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML", "createContextualFragment", "srcdoc"];

export default [
  js.configs.recommended,
  {
    rules: {
      "no-undef": "off", // The type check knows the browser's globals.
      "no-restricted-properties": ["error", ...MARKUP_SINKS.map((property) => ({property, message: "Use dom.js."}))],
      "no-eval": "error",
      "no-new-func": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "eqeqeq": "error",
      "semi": "error",
      "quotes": ["error", "double", {avoidEscape: true}],
      "max-len": ["error", 120],
    },
  },
];
