//! `tvm report`.

use std::io;
use std::path::PathBuf;

use clap::Args;
use tvm_vm::Streams;

use super::run::{explain, guest_input};
use crate::arguments::{GuestOptions, ProgramOptions};
use crate::failure::Outcome;
use crate::loading::{self, Assembly};
use crate::profile::page::page;
use crate::{output, statistics};

#[derive(Args)]
pub struct Arguments {
    /// The page to write
    #[arg(short, long, value_name = "OUT", default_value = "report.html")]
    output: PathBuf,
    /// Count only this function and its callees
    #[arg(long, value_name = "FUNC")]
    measure: Option<String>,
    #[command(flatten)]
    program: ProgramOptions,
    #[command(flatten)]
    guest: GuestOptions,
}

pub fn report(arguments: &Arguments) -> Outcome {
    let (files, guest) = (&arguments.program.files, &arguments.guest);
    arguments.program.check_outputs([&arguments.output], &guest.stdin)?;
    let program = loading::load(&arguments.program, Assembly::AsWritten)?;
    let mut options = guest.for_vm();
    (options.measure, options.profile) = (arguments.measure.clone(), true);
    let streams = Streams {
        stdin: &mut guest_input(guest)?,
        stdout: &mut io::sink(),
        stderr: &mut io::stderr(),
    };
    let run = tvm_vm::internal::run_with_progress(
        &program,
        &options,
        streams,
        &mut output::cycle_counter(),
    )?;
    explain(&run.outcome, guest);
    let names: Vec<_> = files
        .iter()
        .map(|file| file.display().to_string())
        .chain(arguments.measure.iter().map(|it| format!("in {it}")))
        .collect();
    output::write_file(
        &arguments.output,
        page(&names.join(" "), &program, &run, run.profile.as_ref().expect("it was asked for")),
    )?;
    statistics::report(&arguments.program.statistics, &program, &run.statistics, Some(&run.outcome))
        .map(|()| 0)
}
