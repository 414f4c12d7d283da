//! The commands, one to a file.

mod allowed;
mod check;
mod convert;
mod explain;
mod generate;
mod rate;
mod solve;
mod steps;

use crate::outcome::Verdict;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List every conflict
    Check(check::Check),
    /// Show what a cell can take, and what its row, column and region forbid
    Allowed(allowed::Allowed),
    /// Say how hard each puzzle is: a score, a level and the hardest technique
    ///
    /// It rates the givens. Entries and pencil marks count only if the givens alone do not have
    /// exactly one solution.
    Rate(rate::Rate),
    /// Solve each puzzle step by step, as a person would
    Explain(explain::Explain),
    /// List everything that one technique finds in each position
    Steps(steps::Steps),
    /// Solve puzzles, and say whether each has one solution, several or none
    ///
    /// It reads only the givens: entries and pencil marks are ignored.
    Solve(solve::Solve),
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
            Self::Rate(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Steps(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Convert(command) => command.run(),
        }
    }
}
