//! One module for each command.

pub mod compile;
pub mod machines;
pub mod run;

use clap::CommandFactory;

use crate::failure::Outcome;

pub fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut crate::arguments::Cli::command(), "tvm", &mut script);
    crate::output::print(script).map(|()| 0)
}
