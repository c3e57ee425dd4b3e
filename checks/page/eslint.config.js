import js from "@eslint/js";

// TypeScript finds the names that are not defined, and knows the browser's.
export default [js.configs.recommended, { rules: { "no-undef": "off", eqeqeq: "error" } }];
