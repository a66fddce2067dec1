//! `tvm debug`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::atomic::Ordering;

use clap::Args;
use tvm_isa::internal::read_text;
use tvm_vm::Streams;
use tvm_vm::internal::with_session;

use crate::arguments::{GuestOptions, ProgramOptions};
use crate::debugger::terminal::Terminal;
use crate::debugger::{Debugger, INTERRUPTED};
use crate::failure::{Failure, Outcome, note};
use crate::loading::{self, Assembly};
use crate::{output, statistics};

#[derive(Args)]
pub struct Arguments {
    /// Run the commands in this file, and leave
    #[arg(short = 'x', long, value_name = "SCRIPT")]
    script: Option<PathBuf>,
    /// Let the program read registers that hold no value
    #[arg(long, conflicts_with = "strict")]
    no_strict: bool,
    #[command(flatten)]
    program: ProgramOptions,
    #[command(flatten)]
    guest: GuestOptions,
}

pub fn debug(arguments: &Arguments) -> Outcome {
    arguments.program.check_outputs([], arguments.script.iter().chain(&arguments.guest.stdin))?;
    let script = arguments.script.as_deref().map(read_text).transpose()?;
    let program = loading::load(&arguments.program, Assembly::AsWritten)?;
    let mut options = arguments.guest.for_vm();
    options.strict = !arguments.no_strict;
    // Piped commands and the guest cannot share standard input.
    let is_piped = script.is_none() && !io::stdin().is_terminal();
    let mut input = if is_piped && arguments.guest.stdin.is_none() {
        Box::new(io::empty())
    } else {
        super::run::guest_input(&arguments.guest)?
    };
    let streams =
        Streams { stdin: &mut input, stdout: &mut io::stdout(), stderr: &mut io::stderr() };
    with_session(&program, &options, streams, true, |session| {
        let mut debugger = Debugger::new(session);
        match &script {
            Some(script) => script.lines().try_for_each(|line| execute(&mut debugger, line))?,
            None if is_piped => {
                let mut lines = io::stdin().lines();
                while let Some(line) = (!debugger.has_quit).then(|| lines.next()).flatten() {
                    execute(&mut debugger, &line.map_err(Failure::plain)?)?;
                }
            }
            None => converse(&mut debugger)?,
        }
        let run = session.run()?;
        statistics::report(
            &arguments.program.statistics,
            &program,
            &run.statistics,
            Some(&run.outcome),
        )
        .map(|()| 0)
    })?
}

fn execute(debugger: &mut Debugger, line: &str) -> Outcome<()> {
    if debugger.has_quit {
        return Ok(());
    }
    let reply = debugger.execute(line.trim_start_matches('\u{feff}'));
    debugger.session.flush()?;
    output::print(
        reply.inspect_err(|cause| note(format_args!("error: {cause}"))).unwrap_or_default(),
    )
}

fn converse(debugger: &mut Debugger) -> Outcome<()> {
    let mut terminal = Terminal::new()?;
    // The line editor has just taken this signal for itself, though it reads Ctrl-C as a key.
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(Failure::plain)?;
    output::print("The program is before its first packet. `help` lists the commands.\n")?;
    while !debugger.has_quit {
        let Some(line) = terminal.read(debugger)? else { break };
        execute(debugger, &line)?;
    }
    Ok(())
}
