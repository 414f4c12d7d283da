const js = require("@eslint/js");
const globals = require("globals");

const language = (files, sourceType, globals) => ({ files, languageOptions: { sourceType, globals } });

module.exports = [
  js.configs.recommended,
  // Tests run in Node.js, and hand functions to the page.
  { ignores: ["src/**", "site/**"], languageOptions: { sourceType: "commonjs", globals: { ...globals.node, ...globals.browser } } },
  language(["src/**/*.js"], "module", globals.browser),
  language(["src/platform/worker_loader.js"], "script", globals.worker),
  language(["site/*.js"], "script", globals.serviceworker),
  // The boot script must parse in the browsers that it turns away.
  {
    files: ["src/platform/boot.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Uint8Array: false } },
  },
];
