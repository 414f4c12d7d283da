// The moment at which the first download makes way for the whole app.
const { test, expect } = require("./app");

/** Keeps the desk from arriving until the result is called. */
async function holdDesk(context) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route("**/desk_bg.wasm", (route) => released.then(() => route.continue()));
  return release;
}

test("play needs only the first download, and goes on if the rest cannot be had", async ({ app, page, context }) => {
  await context.route("**/desk*", (route) => route.abort());
  await app.open("#chart=3x3");
  await app.place("r4c4", 6);
  await app.click("Notes", "Menu");
  await expect(app.status).toContainText("could not be loaded");
  await app.place("r1c2", 5);
  await context.unrouteAll();
  await app.click("Menu", "Close");
  await expect(page.getByRole("button", { name: "Menu" })).toBeFocused();
  await page.locator("[data-key='7']").click();
  await expect(app.cell("r1c2")).toHaveAttribute("data-notes", "5 7");
});

test("a move calls off a slow wish, and a press that spans the handover counts", async ({ app, page, context }) => {
  const release = await holdDesk(context);
  await app.open("#chart=3x3");
  await page.getByRole("button", { name: "Menu" }).click();
  await app.cell("r1c1").click();
  await expect(app.status).toHaveText("One moment…");
  await page.keyboard.press("2");
  await expect(app.status).toContainText("80 cells to go");

  const before = await page.getByRole("grid").elementHandle();
  await page.locator("[data-key='4']").hover();
  await page.mouse.down();
  const arrived = page.waitForEvent("requestfinished", (request) => request.url().endsWith("desk_bg.wasm"));
  release();
  await arrived;
  await page.waitForTimeout(1000);
  await page.mouse.up();
  await expect.poll(() => before.evaluate((grid) => grid.isConnected)).toBe(false);
  await expect(app.cell("r1c1")).toHaveAttribute("data-value", "4");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
