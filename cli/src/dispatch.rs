//! From the command line to a command, and from its outcome to an exit status.

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::arguments::{Cli, Command};
use crate::{commands, failure};

/// The status of `tvm run` for input that it refuses. Lower ones are the guest's.
const REFUSED: u8 = 125;
/// The compiler recurses over nested types and constants, up to their limit.
const STACK_BYTES: usize = 8 << 20;

pub fn main() -> ExitCode {
    let lenient = Cli::command().ignore_errors(true).try_get_matches();
    let is_run = lenient.is_ok_and(|matches| matches.subcommand_name() == Some("run"));
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(usage) => {
            let _ = usage.print();
            return ExitCode::from(if is_run && usage.use_stderr() {
                REFUSED
            } else {
                usage.exit_code() as u8
            });
        }
    };
    let failed = if is_run { REFUSED } else { 1 };
    std::panic::set_hook(Box::new(failure::report_panic));
    let pool =
        rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).num_threads(cli.jobs.unwrap_or(0));
    let status = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        pool.build_global().map_err(failure::Failure::plain)?;
        match cli.command {
            Command::Run(arguments) => commands::run::run(&arguments),
            Command::Compile(arguments) => commands::compile::compile(&arguments),
            Command::Conform(arguments) => commands::conform::conform(arguments),
            Command::Debug(arguments) => commands::debug::debug(&arguments),
            Command::Sweep(arguments) => commands::sweep::sweep(&arguments),
            Command::Report(arguments) => commands::report::report(&arguments),
            Command::Disasm(arguments) => commands::compile::disassemble(&arguments),
            Command::Machines(arguments) => commands::machines::machines(&arguments),
            Command::Completions { shell } => commands::completions(shell),
        }
    }));
    ExitCode::from(match status {
        Ok(Ok(status)) => status,
        Ok(Err(failure)) => failure.report(failed),
        Err(_) => failed,
    })
}
