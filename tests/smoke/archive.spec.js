// The archive plays from a real web server, in Chromium.
const { App } = require("../e2e/app");
const { test, expect } = require("./nginx");

test("the archive is named for the version", () => {
  expect(process.env.SUDOKU_ARCHIVE).toMatch(/\/sudoku-chart-site-\d+\.\d+\.\d+[\w.-]*\.tar\.gz$/);
});

for (const slash of ["/", ""]) {
  test(`the archive plays under a sub-path ${slash ? "with" : "without"} its slash, then offline`, async ({ page, context, nginx }) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    // A refusal by the policy, a missing file and a wrong media type are all told here.
    context.on("console", (message) => /error|warning/.test(message.type()) && faults.push(message.text()));
    context.on("request", (request) => `${request.url()}/`.startsWith(nginx.url) || faults.push(request.url()));

    const app = new App(page, nginx.url.slice(0, -1) + slash);
    await app.open("#chart=3x2");
    await app.place("r1c1", 5);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await app.newGame("9×9", "Hard");
    expect(faults).toEqual([]);

    await nginx.stop();
    await page.reload();
    await app.click("Hint");
    await expect(app.card).toContainText(/Where to look/);
  });
}
