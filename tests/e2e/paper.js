// What comes out of the printer, read back with Poppler's and ZBar's programs.
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const { test } = require("./app");

const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });

/** The text of each QR code in a picture. */
const scan = (picture) => run("zbarimg", "--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", picture).trim().split("\n");

/** Poppler's arguments for a page, or for a part of it given as left, top, width and height in millimetres. */
const part = (number, dpi, box = []) => [
  ...["-f", number, "-l", number, "-r", dpi],
  ...box.flatMap((length, index) => [`-${"xyWH"[index]}`, Math.round((length * dpi) / 25.4)]),
];

/** Prints the page, as Ctrl+P would. */
async function print(page, options = { preferCSSPageSize: true }) {
  const file = test.info().outputPath("printed.pdf");
  await page.pdf({ path: file, ...options });
  return {
    /** The text of each page. */
    pages: run("pdftotext", "-layout", file, "-").split("\f").slice(0, -1),
    text: (number, box) => run("pdftotext", ...part(number, 72, box), "-raw", file, "-"),
    paper: run("pdfinfo", file).match(/Page size:.*\((\w+)\)/)?.[1],
    /** How many pictures made of pixels it holds. */
    bitmaps: run("pdfimages", "-list", file).trim().split("\n").length - 2,
    /** The links on a page, as a camera sees it. */
    links(number, box) {
      run("pdftoppm", ...part(number, 200, box), "-singlefile", "-png", file, file);
      return scan(`${file}.png`);
    },
    /** The pixels of a page, to compare with another's. */
    pixels(number) {
      run("pdftoppm", ...part(number, 60), "-singlefile", file, file);
      return fs.readFileSync(`${file}.ppm`);
    },
  };
}

module.exports = { print, scan };
