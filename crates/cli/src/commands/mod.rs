//! The commands, one to a file.

mod allowed;
mod check;
mod convert;
mod generate;

use crate::outcome::Verdict;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List every conflict
    Check(check::Check),
    /// Show what a cell can take, and what its row, column and region forbid
    Allowed(allowed::Allowed),
    /// Make new puzzles, each with exactly one solution
    Generate(generate::Generate),
    /// Write puzzles in another format
    Convert(convert::Convert),
}

impl Command {
    pub fn run(self) -> Verdict {
        match self {
            Self::Check(command) => command.run(),
            Self::Allowed(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Convert(command) => command.run(),
        }
    }
}
