//! `tvm report`.

use std::io;
use std::path::PathBuf;

use clap::Args;
use tvm_vm::Streams;

use super::run::{explain, guest_input};
use crate::arguments::{CompilerOptions, GuestOptions, MachineOptions, StatisticsOptions};
use crate::failure::Outcome;
use crate::loading::{self, Assembly};
use crate::profile::page::page;
use crate::{output, statistics};

#[derive(Args)]
pub struct Arguments {
    /// C, Rust, LLVM IR, assembly or object files, which are linked
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The page to write
    #[arg(short, long, value_name = "OUT", default_value = "report.html")]
    output: PathBuf,
    /// Count only this function and its callees
    #[arg(long, value_name = "FUNC")]
    measure: Option<String>,
    #[command(flatten)]
    machine: MachineOptions,
    #[command(flatten)]
    compiler: CompilerOptions,
    #[command(flatten)]
    statistics: StatisticsOptions,
    #[command(flatten)]
    guest: GuestOptions,
}

pub fn report(arguments: &Arguments) -> Outcome {
    let Arguments { files, guest, .. } = arguments;
    output::check_outputs(
        [&arguments.output].into_iter().chain(&arguments.statistics.stats_json),
        files.iter().chain(&guest.stdin),
    )?;
    let program =
        loading::load(files, &arguments.machine, &arguments.compiler, Assembly::AsWritten)?;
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
    statistics::report(&arguments.statistics, &program, &run.statistics, Some(&run.outcome))
        .map(|()| 0)
}
