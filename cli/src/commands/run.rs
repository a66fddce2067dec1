//! `tvm run`.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::PathBuf;

use clap::Args;
use tvm_vm::internal::{run_with_progress, with_session};
use tvm_vm::{Outcome as Ending, Streams};

use crate::arguments::{GuestOptions, ProgramOptions};
use crate::failure::{Failure, Outcome, note};
use crate::loading::{self, Assembly};
use crate::profile::callgrind::callgrind;
use crate::profile::trace::trace;
use crate::{output, statistics};

#[derive(Args)]
pub struct Arguments {
    /// Count only this function and its callees
    #[arg(long, value_name = "FUNC")]
    measure: Option<String>,
    /// Write where the cycles went, in callgrind's format
    #[arg(long, value_name = "FILE")]
    profile: Option<PathBuf>,
    /// Print each packet with its cycle, its stalls and its writes to standard error
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    program: ProgramOptions,
    #[command(flatten)]
    guest: GuestOptions,
}

/// Remembers whether its reader has gone.
struct Watched<W> {
    inner: W,
    is_closed: bool,
}

impl<W: Write> Watched<W> {
    fn watch<T>(&mut self, result: io::Result<T>) -> io::Result<T> {
        result.inspect_err(|error| self.is_closed |= error.kind() == io::ErrorKind::BrokenPipe)
    }
}

impl<W: Write> Write for Watched<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.inner.write(bytes);
        self.watch(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.inner.flush();
        self.watch(flushed)
    }
}

pub fn guest_input(guest: &GuestOptions) -> Outcome<Box<dyn Read>> {
    let Some(path) = &guest.stdin else { return Ok(Box::new(io::stdin())) };
    let opened =
        if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    Ok(Box::new(
        opened.map_err(|error| {
            Failure::in_file(path, format_args!("cannot read this file: {error}"))
        })?,
    ))
}

/// Says how a run ended, unless the guest chose that itself.
pub fn explain(ending: &Ending, guest: &GuestOptions) {
    match ending {
        Ending::Exit(_) => {}
        Ending::Trap(trap) => note(format_args!("trap: {trap}")),
        Ending::Abort => note("the program called `abort`"),
        Ending::Limit => note(format_args!(
            "stopped at the limit of {} cycles",
            guest.max_cycles.unwrap_or_default()
        )),
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    let guest = &arguments.guest;
    arguments.program.check_outputs(&arguments.profile, &guest.stdin)?;
    let program = loading::load(&arguments.program, Assembly::AsWritten)?;
    let mut options = guest.for_vm();
    (options.measure, options.profile) = (arguments.measure.clone(), arguments.profile.is_some());
    // A terminal gets each line at once, and has no room for a counter among them.
    let is_interactive = io::stdout().is_terminal();
    let capacity = if is_interactive { 0 } else { 1 << 16 };
    let mut stdout =
        Watched { inner: BufWriter::with_capacity(capacity, io::stdout()), is_closed: false };
    let streams =
        Streams { stdin: &mut guest_input(guest)?, stdout: &mut stdout, stderr: &mut io::stderr() };
    let run = match arguments.trace {
        true => with_session(&program, &options, streams, false, trace)
            .map_err(Failure::from)
            .and_then(|run| run),
        false => run_with_progress(&program, &options, streams, &mut output::cycle_counter())
            .map_err(Failure::from),
    };
    let run =
        run.map_err(|failure| if stdout.is_closed { Failure::PipeClosed } else { failure })?;
    if let Some((path, profile)) = arguments.profile.as_ref().zip(run.profile.as_ref()) {
        output::write_file(path, callgrind(&program, profile))?;
    }
    explain(&run.outcome, guest);
    statistics::report(
        &arguments.program.statistics,
        &program,
        &run.statistics,
        Some(&run.outcome),
    )?;
    Ok(run.outcome.status())
}
