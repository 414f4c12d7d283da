// Script time for a click on a cell and a click on a key, on half-filled charts with notes in every
// empty cell, and on empty charts with every note.
const quantile = require("./quantile");
const stopwatch = require("./stopwatch");

const SIDES = [3, 4, 5, 6];
const ROUNDS = 6;

/** Runs in the page: opens a chart and makes 36 placements, every sixth of them a conflict. */
async function play({ side, filled, round }) {
  const size = side * side;
  const right = (index) => {
    const row = Math.floor(index / size);
    return ((side * (row % side) + Math.floor(row / side) + (index % size) + round) % size) + 1;
  };
  const indices = [...Array(size * size).keys()];
  const given = (index) => (filled ? (Math.imul(index + 1, 2654435761) >>> 16) % 2 === 0 : index === 0);
  location.hash = `#chart=${side}x${side}:${indices.map((index) => (given(index) ? right(index) : 0))}`;
  for (const label of ["Notes", "Fill all", "Notes"]) {
    await new Promise((resolve) => setTimeout(resolve, 300));
    [...document.querySelectorAll("button")].find((button) => button.textContent === label).click();
  }
  await new Promise((resolve) => setTimeout(resolve, 600));

  const time = window.timeClick;
  const cells = document.querySelectorAll("[role=gridcell]");
  const open = indices.filter((index) => !given(index));
  const samples = [];
  for (let move = 0; move < 36; move++) {
    const index = open[Math.floor((move * open.length) / 36)];
    const cell = cells[index];
    const select = await time(cell, () => cell.ariaSelected);
    const values = move % 6 === 5 ? [(right(index) % size) + 1, right(index)] : [right(index)];
    for (const value of values) {
      const key = document.querySelector(`[data-key="${value}"]`);
      samples.push({ select, place: await time(key, () => cell.dataset.value === String(value)) });
    }
  }
  return samples;
}

async function placement(page, filled) {
  await page.evaluate(stopwatch);
  const samples = new Map(SIDES.map((side) => [side, []]));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const side of SIDES) {
      const played = await page.evaluate(play, { side, filled, round });
      // Each round has other givens, or it would resume the last. The first warms the compiler.
      if (round > 0) samples.get(side).push(...played);
    }
  }
  const median = (side, pick) => quantile(samples.get(side).map(pick), 0.5);
  const ratio = (side, pick) => Number((median(side, pick) / median(3, pick)).toFixed(2));
  const [place, both] = [({ place }) => place, ({ select, place }) => select + place];
  return Object.fromEntries(
    SIDES.map((side) => [
      `${side * side}×${side * side}`,
      {
        "placement, ms": median(side, place),
        "to 9×9": ratio(side, place),
        "with selecting, ms": median(side, both),
        "both to 9×9": ratio(side, both),
      },
    ]),
  );
}

module.exports = { placement: (page) => placement(page, true), notes: (page) => placement(page, false) };
