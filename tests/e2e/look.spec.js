// The page fits its screen, holds still, and passes the accessibility rules of axe.
const { test, expect, CONFLICTS } = require("./app");

async function violations(page) {
  await page.addScriptTag({ path: require.resolve("axe-core") });
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

for (const viewport of [{ width: 1280, height: 720 }, { width: 360, height: 640 }]) {
  for (const shape of ["3x3", "4x4", "5x5"]) {
    test(`${shape} fits ${viewport.width}×${viewport.height}, and a message moves nothing`, async ({ app, page }) => {
      await page.setViewportSize(viewport);
      await app.open(`#chart=${shape}`);
      const parts = [page.getByRole("grid"), app.status, page.locator("[data-key]").last()];
      const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
      const before = await boxes();
      await app.place("r1c1", 5);
      await app.place("r1c2", 5);
      await expect(app.status).toContainText("5 is already in row 1");
      expect(await boxes()).toEqual(before);
      for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
      const { scrollWidth, scrollHeight } = await page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return { scrollWidth, scrollHeight };
      });
      expect({ width: scrollWidth, height: scrollHeight }).toEqual(viewport);
    });
  }
}

for (const colorScheme of ["light", "dark"]) {
  test(`each screen is accessible in ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await app.open(`#chart=3x3:${CONFLICTS}`);
    await app.cell("r1c1").click();
    expect(await violations(page)).toEqual([]);
    for (const buttons of [["New game"], ["Paste a puzzle"], ["Close", "Menu"], ["Settings"], ["Close", "Check"]]) {
      await app.click(...buttons);
      expect(await violations(page)).toEqual([]);
    }
    await app.open("#learn=xy-wing");
    await expect(page.locator(".picture")).toBeVisible();
    expect(await violations(page)).toEqual([]);
  });
}
