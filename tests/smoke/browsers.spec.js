// A short game in Firefox and in WebKit. Playwright drives only its own builds of them, so these
// are the system's, through WebDriver. Screenshots are left in target/smoke/.
const fs = require("node:fs");
const { Builder, By } = require("selenium-webdriver");
const { DriverService } = require("selenium-webdriver/remote");
const { findFreePort } = require("selenium-webdriver/net/portprober");
const { test, expect } = require("./nginx");

const BROWSERS = {
  Firefox: ["geckodriver", { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } }],
  // With no options the driver starts the MiniBrowser that it came with.
  WebKit: ["WebKitWebDriver", { browserName: "MiniBrowser" }],
};

async function play(driver, nginx) {
  const read = (selector, name) =>
    driver.executeScript((selector, name) => {
      const found = document.querySelector(selector);
      return name ? found?.getAttribute(name) : found?.textContent;
    }, selector, name);
  // The element may not be drawn yet, or be drawn anew.
  const click = (locator) => expect(() => driver.findElement(locator).click()).toPass({ timeout: 30_000 });
  const press = (name, within = "") =>
    click(By.xpath(`${within}//button[normalize-space()="${name}" or @aria-label="${name}"]`));
  // Firefox's driver refreshes as Shift+Reload does, past the service worker.
  const reload = async () => {
    const address = await driver.getCurrentUrl();
    await driver.get("about:blank");
    await driver.get(address);
  };
  const photograph = async (name) => {
    await driver.executeScript("return Promise.allSettled(document.getAnimations().map((motion) => motion.finished))");
    fs.writeFileSync(test.info().outputPath(`${name}.png`), await driver.takeScreenshot(), "base64");
  };

  await driver.manage().window().setRect({ width: 1280, height: 800 });
  await driver.get(nginx.url);
  await expect.poll(() => read("[role=grid]")).toMatch(/\d/);

  // A blank cell gets a value that its row has already.
  const row = "[role=row]:has([data-value]):has([role=gridcell]:not([data-value]))";
  const value = await read(`${row} [data-value]`, "data-value");
  const cell = `[data-cell=${await read(`${row} [role=gridcell]:not([data-value])`, "data-cell")}]`;
  await click(By.css(cell));
  await click(By.css(`[data-key="${value}"]`));
  await expect.poll(() => read(cell, "data-conflict")).toContain("row");
  expect(await read("[role=status]")).toContain(`${value} is already in row`);
  await photograph("conflict");

  await reload();
  await expect.poll(() => read(cell, "data-value")).toBe(value);
  await press("Undo");
  await press("Hint");
  await expect.poll(() => read(".card")).toMatch(/Where to look/);
  await photograph("hint");

  await expect.poll(() => driver.executeScript("return !!navigator.serviceWorker.controller")).toBe(true);
  await nginx.stop();
  await reload();
  await press("New game");
  await press("6×6", "//dialog");
  await photograph("new-game");
  await press("Medium", "//dialog");
  await expect.poll(() => read("header")).toContain("Medium · 6×6");
  await driver.manage().window().setRect({ width: 450, height: 760 });
  await photograph("narrow");
}

for (const [name, [program, capabilities]] of Object.entries(BROWSERS)) {
  test(`${name} places, shows a conflict, keeps the move, hints, and makes a puzzle offline`, async ({ nginx }) => {
    const port = await findFreePort("127.0.0.1");
    const service = new DriverService(program, { port, hostname: "127.0.0.1", args: [`--port=${port}`] });
    let driver;
    try {
      driver = await new Builder().usingServer(await service.start()).withCapabilities(capabilities).build();
      console.log(name, (await driver.getCapabilities()).getBrowserVersion());
      await play(driver, nginx);
    } finally {
      await driver?.quit();
      await service.kill();
    }
  });
}
