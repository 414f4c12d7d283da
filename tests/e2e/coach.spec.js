// What the worker does for the player: checks, hints, lessons and new puzzles.
const fs = require("node:fs");
const { test, expect, solutions, nameOf, VALID } = require("./app");

const advisor = fs.readFileSync(`${__dirname}/../../crates/advisor/src/lib.rs`, "utf8");
/** How a mock worker says that it is listening. */
const READY = `postMessage('{"Ready":${advisor.match(/PROTOCOL: u32 = (\d+)/)[1]}}');`;

/** The first empty cell, its value, and another. */
async function firstOpen(app) {
  const givens = await app.numbers();
  const index = givens.indexOf(0);
  const right = solutions(givens)[0][index];
  return { name: nameOf(index), right, wrong: (right % 9) + 1 };
}

test("the first example is valid but has no solution", async ({ app }) => {
  await app.open(`#chart=3x3:${VALID}`);
  await app.click("Check");
  await expect(app.card).toContainText("No solution");
  await expect(app.card).toContainText("breaks no rule");
  expect((await app.cells(".wrong")).length).toBeGreaterThan(1);
});

test("a wrong entry is found, gone back from and revealed", async ({ app }) => {
  await app.open();
  const { name, right, wrong } = await firstOpen(app);
  await app.place(name, wrong);
  await app.click("Check", "Go back 1 move");
  await expect(app.cell(name)).not.toHaveAttribute("data-value");
  await app.click("Menu", "Reveal this cell");
  await expect(app.cell(name)).toHaveAttribute("data-value", String(right));
});

test("a puzzle is typed in, judged as it grows, and played", async ({ app, page }) => {
  await app.open();
  const givens = await app.numbers();
  await app.click("New game", "Enter a puzzle");
  await page.keyboard.type(givens.slice(0, 27).join(""));
  await expect(app.card).toContainText("Several solutions");
  await page.keyboard.type(givens.slice(27).join(""));
  await expect(app.card).toContainText("One solution");
  await app.click("Play it");
  await expect(page.locator("header")).toContainText("Your chart");
  expect(await app.numbers()).toEqual(givens);
});

for (const [death, script] of [
  ["throws", `addEventListener('message', () => { throw new Error('crash'); }); ${READY}`],
  ["goes silent", `${READY} close();`],
]) {
  test(`a worker that ${death} is replaced, and the question is answered`, async ({ app, page }) => {
    let served = 0;
    await page.route("**/worker_loader.js", (route) =>
      served++ < 2 ? route.fulfill({ contentType: "text/javascript", body: script }) : route.continue(),
    );
    await app.open();
    await app.click("Check");
    await expect(app.card).toContainText("Still solvable");
    expect(served).toBeGreaterThan(2);
    app.faults = app.faults.filter((fault) => !fault.includes("crash"));
  });
}

test("a worker that cannot be downloaded is reported, and tried again later", async ({ app, page, context }) => {
  await context.route("**/worker_bg.wasm", (route) => route.abort());
  await app.open();
  await app.click("Check");
  await expect(app.card).toContainText("could not be loaded");
  await context.unrouteAll();
  await app.click("Check");
  await expect(app.card).toContainText("Still solvable");
  await page.close();
  app.faults = app.faults.filter((fault) => !fault.includes("Failed to fetch"));
});

test("a worker of another version asks for a reload", async ({ app, page }) => {
  const body = "postMessage('{\"Ready\":0}');";
  await page.route("**/worker_loader.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
  await app.open();
  await app.click("Hint");
  await expect(app.card).toContainText("reload the page");
});

test("slow work shows progress, leaves the page alive and can be cancelled", async ({ app, page }) => {
  const body = `onmessage = () => { for (postMessage('{"Progress":0.25}'); ; ); }; ${READY}`;
  await page.route("**/worker_loader.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
  await app.open();
  await app.click("Check");
  await expect(page.getByRole("progressbar")).toHaveJSProperty("value", 25);
  await app.cell("r5c5").click();
  await expect(app.cell("r5c5")).toHaveAttribute("aria-selected", "true");
  await page.unrouteAll();
  await app.click("Cancel");
  await expect(app.status).toHaveText("Cancelled.");
  await app.click("Check");
  await expect(app.card).toContainText("Still solvable");
});

test("a hint comes in stages, and on a phone leaves the board in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open();
  const [before, box] = [await app.numbers(), await page.getByRole("grid").boundingBox()];
  await app.click("Hint", "Which technique?");
  await expect(page.locator(".picture")).toHaveCount(0);
  await app.click("Show me");
  await expect(page.locator(".picture .in")).toBeVisible();
  await expect(app.card).toBeInViewport({ ratio: 1 });
  expect(await page.getByRole("grid").boundingBox()).toEqual(box);
  await app.click("Apply it");
  const [solution] = solutions(before);
  const placed = (await app.numbers()).flatMap((value, index) => (value === before[index] ? [] : [value === solution[index]]));
  expect(placed).toEqual([true]);
});

test("a walkthrough reaches the solution and leaves the game alone", async ({ app, page }) => {
  await app.open();
  await app.newGame("9×9", "Expert");
  const givens = await app.numbers();
  await app.click("Menu", "Walk me through it", "Next", "Next", "Back");
  await expect(app.card).toContainText("2 of");
  await page.getByRole("slider").press("End");
  await expect(app.card).toContainText("Solved");
  expect([await app.numbers()]).toEqual(solutions(givens));
  await app.click("Close");
  expect(await app.numbers()).toEqual(givens);
});

test("every technique has words and a drawn example", async ({ app, page }) => {
  await app.open("#learn");
  const links = await page.locator(".families a").all();
  expect(links.length).toBeGreaterThan(41);
  for (const link of links) {
    await link.click();
    await expect(link).toHaveAttribute("aria-current", "page");
    await expect(page.locator(".introduction p")).toHaveText(/\w+.*\./);
    await expect(page.locator(".picture :is(.in, .out)").first()).toBeVisible();
  }
  await page.getByRole("link", { name: "My game" }).click();
  await expect(app.status).toContainText("to go");
});

test("a new game takes a shape and a level, which are remembered, and keeps the old one", async ({ app, page }) => {
  await app.open("#chart=2x2");
  await app.place("r1c1", 4);
  await app.newGame("12×12", "Medium");
  await page.reload();
  await app.click("New game");
  await expect(page.getByRole("button", { name: "12×12" })).toHaveAttribute("aria-pressed", "true");
  await app.click("4×4");
  await expect(page.getByRole("group", { name: "Level" }).getByRole("button")).toHaveText(["Easy"]);
  await app.click("Your games");
  await page.getByRole("button", { name: /^Your chart · 4×4/ }).click();
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await expect(app.cell("r1c1")).toHaveAttribute("data-value", "4");
});
