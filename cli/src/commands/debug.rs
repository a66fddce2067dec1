//! `tvm debug`.

use std::io::{self, BufRead, IsTerminal};
use std::path::PathBuf;
use std::sync::atomic::Ordering;

use clap::Args;
use tvm_isa::Program;
use tvm_isa::internal::read_text;
use tvm_vm::internal::with_session;

use crate::arguments::{GuestOptions, ProgramOptions, hiding};
use crate::debugger::symbols::Symbols;
use crate::debugger::terminal::Terminal;
use crate::debugger::{Debugger, INTERRUPTED};
use crate::failure::{Failure, Fallible, note, warn};
use crate::kind::FileKind;
use crate::loading::{self, Loaded, Purpose};
use crate::names::in_text;
use crate::program_text::ProgramText;
use crate::streams::{self, GuestOutput, with_streams};
use crate::{inputs, interrupt, output, own_function, simulation};

// It is strict unless it is told not to be.
#[derive(Args)]
#[command(mut_args = hiding(&["strict"]))]
pub struct DebugArguments {
    /// Run the commands in this file, and leave
    #[arg(short = 'x', long, value_name = "SCRIPT")]
    script: Option<PathBuf>,
    /// Let the program read registers that hold no value, and run on a quick engine between stops
    #[arg(long, conflicts_with = "strict")]
    no_strict: bool,
    #[command(flatten)]
    pub program: ProgramOptions,
    #[command(flatten)]
    pub guest: GuestOptions,
}

pub struct Debugged {
    pub program: Program,
    pub symbols: Option<Symbols>,
    pub options: tvm_vm::Options,
    pub warnings: Vec<String>,
}

impl DebugArguments {
    pub fn load(&mut self) -> Fallible<Debugged> {
        let named = &mut self.program;
        let is_asked = named.compiler.has_debug_information;
        if is_asked {
            named.compiler.level.get_or_insert_with(|| "0".to_owned());
        }
        // What `tvm cc -g` has built needs no second `-g`.
        let may_have_symbols =
            is_asked || named.files.iter().any(|file| FileKind::of(file) == Some(FileKind::Built));
        let machine = own_function::machine_for(&named.files, &named.machine, &named.compiler)?;
        let Loaded { program, texts, notes } = loading::load_whole(
            named,
            &machine,
            if may_have_symbols { Purpose::Debug } else { Purpose::Run },
        )?;
        let sources: Vec<_> =
            texts.iter().filter(|_| may_have_symbols).map(ProgramText::source).collect();
        let (symbols, mut warnings) = Symbols::new(notes, &sources, program.unit());
        let is_used = symbols.has_variables() || (is_asked && symbols.functions().next().is_some());
        if is_asked && !is_used {
            warnings.push(
                "the program has no debug information, so the debugger goes by packets".to_owned(),
            );
        }
        let mut options = self.guest.for_vm();
        options.strict = !self.no_strict;
        Ok(Debugged { program, symbols: is_used.then_some(symbols), options, warnings })
    }
}

pub fn debug(mut arguments: DebugArguments) -> Fallible {
    inputs::check_outputs(
        &arguments.program,
        [],
        arguments.script.iter().chain(&arguments.guest.stdin),
    )?;
    let script = arguments.script.as_deref().map(read_text).transpose()?;
    let Debugged { program, symbols, options, warnings } = arguments.load()?;
    warnings.into_iter().for_each(warn);
    let DebugArguments { program: named, guest, .. } = &arguments;
    // Piped commands and the guest cannot share standard input.
    let is_piped = script.is_none() && !io::stdin().is_terminal();
    let stdin = if is_piped && guest.stdin.is_none() {
        streams::no_input()
    } else {
        streams::input(guest.stdin.as_deref())?
    };
    let _until_reported = interrupt::postpone();
    let run = with_streams(stdin, GuestOutput::Shown, |streams| {
        with_session(&program, &options, streams, true, |session| {
            let mut debugger = Debugger::new(session, symbols.as_ref());
            match &script {
                Some(script) => execute_all(&mut debugger, script.as_bytes())?,
                None if is_piped => execute_all(&mut debugger, streams::input(None)?)?,
                None => converse(&mut debugger)?,
            }
            Ok(session.run()?)
        })?
    })?;
    simulation::report_statistics(named, &program, &run).map(|()| 0)
}

fn goes_on(debugger: &Debugger) -> bool {
    !debugger.has_quit && !interrupt::is_requested()
}

fn execute_all(debugger: &mut Debugger, commands: impl BufRead) -> Fallible<()> {
    let mut lines = commands.lines();
    while goes_on(debugger)
        && let Some(line) = lines.next()
    {
        execute(debugger, &line.map_err(Failure::plain)?)?;
    }
    Ok(())
}

fn execute(debugger: &mut Debugger, line: &str) -> Fallible<()> {
    let reply = debugger.execute(line.trim_start_matches('\u{feff}'));
    debugger.session.flush()?;
    match reply {
        // Ctrl-C may have ended the reader too, and the counts must still be written.
        _ if interrupt::is_requested() => {}
        Ok(text) => output::print(in_text(&text).as_bytes())?,
        // The guest's output has lost its reader.
        Err(_) if debugger.session.outcome().is_err() => _ = debugger.session.run()?,
        Err(cause) => note(format_args!("error: {cause}")),
    }
    Ok(())
}

fn converse(debugger: &mut Debugger) -> Fallible<()> {
    let mut terminal = Terminal::new()?;
    // Here Ctrl-C stops a command, not tvm. This replaces every other handler of it, even that of
    // the line editor, which reads it as a key.
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(Failure::plain)?;
    output::print("The program is before its first packet. `help` lists the commands.\n")?;
    while goes_on(debugger) {
        let words = debugger.completions();
        let read = interrupt::unless_stuck(move || (terminal.read(words), terminal));
        let Some((line, returned)) = read else { break };
        let Some(line) = line? else { break };
        terminal = returned;
        execute(debugger, &line)?;
    }
    Ok(())
}
