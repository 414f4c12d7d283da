const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  // Tests run in Node.js, and hand functions to the page.
  { ignores: ["src/**"], languageOptions: { sourceType: "commonjs", globals: { ...globals.node, ...globals.browser } } },
  // The boot script must parse in the browsers that it turns away.
  {
    files: ["src/**/*.js"],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: "script",
      globals: { ...globals.browser, ...globals.worker, Uint8Array: false },
    },
  },
];
