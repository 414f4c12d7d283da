//! `completions`: a script with which a shell completes commands, options and names.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use crate::{
    Arguments,
    outcome::{Answer, Failure, Verdict},
};

#[derive(clap::Args)]
pub struct Completions {
    /// The shell that will read the script
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Verdict {
        // Gathered first, as `generate` would panic on a closed pipe.
        let mut script = Vec::new();
        let name = env!("CARGO_BIN_NAME");
        clap_complete::generate(self.shell, &mut Arguments::command(), name, &mut script);
        io::stdout().write_all(&script).map_err(Failure::Output)?;
        Ok(Answer::Yes)
    }
}
