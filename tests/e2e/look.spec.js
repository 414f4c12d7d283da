// The page fits its screen and holds still.
const { test, expect } = require("./app");

// The third is also 1280×720 at a zoom of 200%.
for (const viewport of [{ width: 1280, height: 720 }, { width: 360, height: 640 }, { width: 640, height: 360 }]) {
  for (const shape of ["3x3", "4x4", "5x5"]) {
    test(`${shape} fits ${viewport.width}×${viewport.height}, and a message moves nothing`, async ({ app, page }) => {
      await page.setViewportSize(viewport);
      await app.open(`#chart=${shape}`);
      const parts = [page.getByRole("grid"), app.status, page.locator("[data-key]").last(), page.locator(".tools")];
      const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
      const before = await boxes();
      await app.place("r1c1", 5);
      await app.place("r1c2", 5);
      await expect(app.status).toContainText("5 is already in row 1");
      expect(await boxes()).toEqual(before);
      for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
      await expect(page.locator("[data-allowed]")).toBeVisible();
      const key = before[2];
      expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(shape === "3x3" ? 44 : 30);
      const { scrollWidth, scrollHeight } = await page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return { scrollWidth, scrollHeight };
      });
      expect({ width: scrollWidth, height: scrollHeight }).toEqual(viewport);
    });
  }
}
