//! The `--budget` argument of every command that searches.

use sudoku_chart_engine::Budget;

#[derive(Clone, Copy, clap::Args)]
pub struct Limit {
    /// Give up a search after this many steps [default: 1 to 4 billion, 10 to 60 seconds]
    #[arg(long = "budget", value_name = "STEPS")]
    pub steps: Option<u64>,
}

impl Limit {
    pub fn budget(self) -> Budget {
        self.steps.map_or_else(Budget::default, Budget::steps)
    }
}
