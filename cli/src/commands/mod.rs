//! One module for each command.

pub mod compile;
pub mod conform;
pub mod debug;
pub mod machines;
pub mod report;
pub mod run;
pub mod sweep;

use std::io::{self, IsTerminal, Read};

use clap::CommandFactory;

use crate::arguments::GuestOptions;
use crate::failure::{Failure, Outcome};

/// The guest's standard input, for a command that runs it more than once. Without `--stdin` it is
/// empty, unless the command `takes_piped` input.
fn whole_input(guest: &GuestOptions, takes_piped: bool) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    if guest.stdin.is_some() || (takes_piped && !io::stdin().is_terminal()) {
        run::guest_input(guest)?
            .read_to_end(&mut bytes)
            .map_err(|error| Failure::plain(format_args!("cannot read the input: {error}")))?;
    }
    Ok(bytes)
}

pub fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut crate::arguments::Cli::command(), "tvm", &mut script);
    crate::output::print(script).map(|()| 0)
}
