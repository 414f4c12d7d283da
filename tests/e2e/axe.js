// The accessibility rules of axe, run on the page as it stands.
const { source } = require("axe-core");

/** Each broken rule, with the first element that breaks it. */
async function violations(page) {
  await page.evaluate(source);
  const { violations } = await page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

module.exports = { violations };
