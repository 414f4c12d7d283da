const e2e = require("../e2e/playwright.config");

module.exports = { ...e2e, outputDir: "../../target/smoke", use: { ...e2e.use, serviceWorkers: "allow" } };
