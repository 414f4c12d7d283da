/// The solver's data sets. The build script reads this file too.
const SETS: [&str; 7] = [
    "9x9-17-clue",
    "9x9-top1465",
    "9x9-hardest",
    "9x9-several-solutions",
    "9x9-traps",
    "16x16-top44",
    "25x25-minimal",
];
