// The site's own worker, timed from request to answer as the page sees it.
const quantile = require("./quantile");

const LEVELS = ["easy", "medium", "hard", "expert", "extreme"];

/** Runs in the page: starts a worker, and defines `ask`, which returns an answer and its time. */
async function connect() {
  const worker = new Worker(`${document.documentElement.dataset.files}worker_loader.js`);
  await new Promise((resolve) => (worker.onmessage = resolve));
  window.ask = (request) =>
    new Promise((resolve, reject) => {
      const start = performance.now();
      worker.onerror = (error) => reject(new Error(error.message));
      worker.onmessage = ({ data }) => {
        const { Answer } = JSON.parse(data);
        if (Answer) resolve({ ...Answer, took: performance.now() - start });
      };
      worker.postMessage(JSON.stringify(request));
    });
  window.generate = (shape, level, seed) => window.ask({ Generate: { shape, level, seed, symmetry: "half-turn" } });
}

/** Runs in the page: rates a new puzzle, then plays it by hints alone. */
async function playByHints([shape, level, seed]) {
  const givens = (await window.generate(shape, level, seed)).Generated.Ok?.givens;
  if (!givens) return { ratings: [], hints: [] };
  const ratings = [(await window.ask({ Rate: givens })).took];
  const code = (number) => (number ? number.toString(36).toUpperCase() : ".");
  const [hints, moves, board] = [[], [], [...givens.cells]];
  for (;;) {
    // The save of docs/storage.md.
    const head = `sudoku-chart 2\nshape ${shape}\norigin own\ngivens ${givens.cells.map(code).join("")}`;
    const counts = `pen 0\ntime 0\nhints 0\nplayed 0\nseen ${moves.length + 1}:0`;
    const game = `${head}\nboard ${board.map(code).join("")}\n${counts}\ndone\n${moves.join("")}undone\nend\n`;
    const { Hint, took } = await window.ask({ Hint: game });
    if (Hint === "Solved") return { ratings, hints };
    if (!Hint?.Step) throw new Error(`no hint for ${shape} ${level}, seed ${seed}`);
    hints.push(took);
    const { place, eliminate } = Hint.Step[1];
    const edit = (letter) => ({ cell, value }) => {
      const [row, column] = cell.match(/\d+/g).map(Number);
      if (letter === "P") board[(row - 1) * Math.sqrt(board.length) + column - 1] = value;
      return letter + [row, column, value].map(code).join("");
    };
    moves.push(`${[...eliminate.map(edit("S")), ...place.map(edit("P"))].join("")}\n`);
  }
}

async function hints(page) {
  await page.evaluate(connect);
  await page.evaluate(playByHints, ["3x3", "extreme", 0]);
  const table = {};
  for (const [shape, puzzles] of [["3x3", 20], ["4x4", 3]]) {
    for (const level of LEVELS) {
      const games = [];
      for (let seed = 1; seed <= puzzles; seed++) games.push(await page.evaluate(playByHints, [shape, level, seed]));
      const [hints, ratings] = [games.flatMap((game) => game.hints), games.flatMap((game) => game.ratings)];
      table[`${shape} ${level}`] = {
        puzzles: ratings.length,
        "hint median, ms": quantile(hints, 0.5),
        "hint 99%": quantile(hints, 0.99),
        "hint worst": quantile(hints, 1),
        "rating median": quantile(ratings, 0.5),
        "rating 99%": quantile(ratings, 0.99),
      };
    }
  }
  return table;
}

async function generate(page) {
  await page.evaluate(connect);
  await page.evaluate(() => window.generate("3x3", "extreme", 0));
  const cases = [
    ...LEVELS.map((level) => ["3x3", level, 40]),
    ...LEVELS.map((level) => ["4x4", level, 9]),
    ["5x5", "medium", 5],
    ["6x6", "easy", 5],
  ];
  const table = {};
  for (const [shape, level, seeds] of cases) {
    const runs = [];
    for (let seed = 1; seed <= seeds; seed++) runs.push(await page.evaluate((args) => window.generate(...args), [shape, level, seed]));
    const times = runs.map((run) => run.took);
    const gaveUp = runs.filter((run) => !run.Generated.Ok).length;
    table[`${shape} ${level}`] = { seeds, "median, ms": quantile(times, 0.5), worst: quantile(times, 1), "gave up": gaveUp };
  }
  return table;
}

module.exports = { hints, generate };
