// Serves the built site from a sub-path on a free loopback port, as any static host would.
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");

const DIST = path.join(__dirname, "../../dist");
const BASE = "/some/sub-path/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

async function serve() {
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.startsWith(BASE) && (pathname.slice(BASE.length) || "index.html");
    if (!name || !fs.readdirSync(DIST).includes(name)) return response.writeHead(404).end();
    response.writeHead(200, {
      "content-type": TYPES[path.extname(name)],
      // These two give the page's clock a resolution of microseconds, for the benchmark.
      ...(process.env.SUDOKU_FINE_CLOCK && {
        "cross-origin-opener-policy": "same-origin",
        "cross-origin-embedder-policy": "require-corp",
      }),
    });
    response.end(fs.readFileSync(path.join(DIST, name)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}${BASE}`, close };
}

const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--no-first-run"],
};

/** The lines of a file under SUDOKU_DATA, or null without that folder. */
function outsideLines(name) {
  const folder = process.env.SUDOKU_DATA;
  if (!folder) console.log(`skipped: ${name} needs SUDOKU_DATA`);
  return folder ? fs.readFileSync(path.join(folder, name), "utf8").trim().split("\n") : null;
}

module.exports = { serve, launchOptions, outsideLines };
