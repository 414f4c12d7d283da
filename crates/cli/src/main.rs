//! The `sudoku-chart` command: arguments in, the engine's answers out.

mod commands;
mod deduction;
mod input;
mod limit;
mod marks;
mod outcome;
mod output;
mod parallel;
mod progress;
mod source;

use std::process::ExitCode;

use clap::Parser;

/// Check, solve, rate, explain, generate and convert Sudoku puzzles of any shape.
#[derive(Parser)]
#[command(
    name = "sudoku-chart",
    version,
    after_help = "Exit status: 0 done, 1 the answer is no, 2 bad input or usage."
)]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    outcome::exit_code(Arguments::parse().command.run())
}
