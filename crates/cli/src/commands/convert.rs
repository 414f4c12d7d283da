//! `convert`: the givens of every puzzle in another format.

use serde::Serialize;
use sudoku_chart_engine::{Chart, format};

use crate::{
    input::Input,
    outcome::{Answer, Verdict},
    output::one_line,
    parallel::Threads,
};

#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    /// The format to write
    #[arg(long, value_name = "FORMAT")]
    to: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// One puzzle a line, after its shape unless the regions are square
    Line,
    /// A ruled diagram
    Grid,
    /// One row a line
    Sdk,
    /// A game ID of Simon Tatham's Solo
    Solo,
    /// The end of an address that opens the puzzle in the page
    Link,
    /// A picture
    Svg,
    /// A script for SQLite or PostgreSQL
    Sql,
}

#[derive(Serialize)]
struct Report {
    text: String,
}

impl Format {
    fn write(self, chart: &Chart) -> String {
        match self {
            Self::Line => one_line(chart),
            Self::Grid => chart.to_string(),
            Self::Sdk => format::sdk(chart),
            Self::Solo => format::solo(chart),
            Self::Link => format::link(chart),
            Self::Svg => format::svg(chart),
            Self::Sql => format::sql(chart),
        }
    }
}

impl Convert {
    pub fn run(self) -> Verdict {
        self.input.answer_each(Threads::ONE, |puzzle, output| {
            let text = self.to.write(&puzzle.givens);
            if self.input.json {
                output.json(&Report { text });
                return Ok(Answer::Yes);
            }
            match self.to {
                Format::Grid | Format::Sdk => output.paragraph(),
                // Every script makes the same tables, so it must clear away those of the last.
                Format::Sql if output.number > 1 => {
                    output.line("\nDROP VIEW allowed;\nDROP TABLE nums;\nDROP TABLE sudoku;\n");
                }
                _ => {}
            }
            output.line(text.trim_end());
            Ok(Answer::Yes)
        })
    }
}
