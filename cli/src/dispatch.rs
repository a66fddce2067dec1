//! From the command line to a command, and from its outcome to an exit status.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::failure::{self, Failure, Fallible};
use crate::kind::FileKind;
use crate::{c_flags, commands, interrupt, output};

/// The status of `tvm run` for input that it refuses. Lower ones are the guest's.
const REFUSED: u8 = 125;
/// The compiler recurses over nested types and constants, up to their limit.
const STACK_BYTES: usize = 8 << 20;

/// Compiles C, C++, Rust or LLVM IR for a machine that you describe, runs it, and counts its cycles.
#[derive(Parser)]
#[command(name = "tvm", version, after_help = "Example:\n  tvm run kernel.c --machine dsp --stats")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// How many threads to use [default: one for each core]
    #[arg(long, short, global = true, value_name = "N")]
    #[arg(value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..=1024))]
    jobs: Option<usize>,
}

#[derive(Subcommand)]
enum Command {
    /// Run a program, compiling it as needed
    #[command(
        after_help = "Example:\n  tvm run kernel.c --machine dsp --set registers.int=16 --stats -- first second"
    )]
    Run(commands::run::RunArguments),
    /// Write a program as assembly or as an object file
    #[command(after_help = "Example:\n  tvm compile kernel.c --machine risc -o kernel.s")]
    Compile(commands::compile::CompileArguments),
    /// Stand in for a C compiler in a project's build
    #[command(after_help = "Example:\n  make CC='tvm cc'")]
    Cc(commands::cc::CcArguments),
    /// Stand in for a C++ compiler
    #[command(name = "c++", after_help = "Example:\n  tvm c++ -O2 -m32 main.cpp -o main")]
    Cxx(commands::cc::CcArguments),
    /// Stop a program, look inside it, and step forwards or backwards
    #[command(after_help = "Example:\n  tvm debug -g kernel.c --machine dsp")]
    Debug(commands::debug::DebugArguments),
    /// Serve an editor's debugger, by the Debug Adapter Protocol on standard input and output
    #[command(after_help = "Example:\n  tvm dap   (the editor starts it, and names the program)")]
    Dap,
    /// Run a program on many machines, and compare their cycles
    #[command(
        after_help = "Example:\n  tvm sweep kernel.c --machine dsp --vary registers.int=8,16,32 --vary packet.slots=1,2,4"
    )]
    Sweep(commands::sweep::SweepArguments),
    /// Search for the cheapest machine that runs a program within a budget of cycles
    #[command(
        after_help = "Example:\n  tvm explore kernel.c --machine dsp --budget 50000 --vary registers.int=8,16,32 --vary packet.slots=1,2,4 -o best.toml"
    )]
    Explore(commands::explore::ExploreArguments),
    /// Explain the cycles of one run in a web page
    #[command(after_help = "Example:\n  tvm report kernel.c --machine dsp -o report.html")]
    Report(commands::report::ReportArguments),
    /// Compare compiled runs with the reference interpreter
    #[command(
        after_help = "Example:\n  tvm conform programs/cases --random 100 --machine dsp,mine.toml --allocator greedy,pbqp"
    )]
    Conform(commands::conform::ConformArguments),
    /// Prove that an allocation of registers made elsewhere is right
    #[command(after_help = "Example:\n  tvm check before.s after.s --machine dsp")]
    Check(commands::check::CheckArguments),
    /// Print an object file as assembly
    #[command(after_help = "Example:\n  tvm disasm kernel.tvo")]
    Disasm(commands::compile::DisasmArguments),
    /// List the built-in machines, or show every key of one
    #[command(after_help = "Example:\n  tvm machines dsp --set packet.slots=2 > mine.toml")]
    Machines(commands::machines::MachinesArguments),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  tvm completions bash > ~/.local/share/bash-completion/completions/tvm"
    )]
    Completions { shell: clap_complete::Shell },
}

/// The words after `cc` are a C compiler's, and none of them is tvm's but a lone `--help` or `-h`.
fn as_compiler(words: &[OsString]) -> Option<Cli> {
    let arguments = commands::cc::CcArguments { words: words.get(2..)?.to_vec() };
    let asks_for_help = arguments.words == ["--help"] || arguments.words == ["-h"];
    let command = match words[1].to_str()? {
        _ if arguments.words.is_empty() || asks_for_help => return None,
        "cc" => Command::Cc(arguments),
        "c++" => Command::Cxx(arguments),
        _ => return None,
    };
    Some(Cli { command, jobs: None })
}

pub fn main() -> ExitCode {
    let given: Vec<_> = std::env::args_os().collect();
    let mut words = c_flags::for_clang(given.clone());
    // Wrong usage of `run` must not look like a status of the guest, so find the command first.
    let lenient = Cli::command().ignore_errors(true).try_get_matches_from(&words);
    let name = lenient.as_ref().ok().and_then(|matches| matches.subcommand_name());
    let is_run = name == Some("run");
    match name {
        Some("compile") => words = commands::compile::with_allocator_none(words),
        // Their flags are clang's already.
        Some("cc" | "c++") => words.clone_from(&given),
        _ => {}
    }
    let cli = match as_compiler(&given).map_or_else(|| Cli::try_parse_from(words), Ok) {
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
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| execute(cli)));
    ExitCode::from(match outcome {
        Ok(Ok(status)) => status,
        Ok(Err(failure)) => failure.report(failed),
        // The hook has reported the panic.
        Err(_) => failed,
    })
}

fn execute(cli: Cli) -> Fallible {
    interrupt::listen().map_err(Failure::plain)?;
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES);
    pool.num_threads(cli.jobs.unwrap_or(0)).build_global().map_err(Failure::plain)?;
    match cli.command {
        Command::Run(arguments) => commands::run::run(arguments),
        Command::Compile(arguments) => commands::compile::compile(arguments),
        Command::Cc(arguments) => commands::cc::cc(&arguments, FileKind::C),
        Command::Cxx(arguments) => commands::cc::cc(&arguments, FileKind::Cxx),
        Command::Conform(arguments) => commands::conform::conform(arguments),
        Command::Check(arguments) => commands::check::check(arguments),
        Command::Debug(arguments) => commands::debug::debug(arguments),
        Command::Dap => commands::dap::serve(),
        Command::Sweep(arguments) => commands::sweep::sweep(arguments),
        Command::Explore(arguments) => commands::explore::explore(arguments),
        Command::Report(arguments) => commands::report::report(arguments),
        Command::Disasm(arguments) => commands::compile::disassemble(&arguments),
        Command::Machines(arguments) => commands::machines::machines(&arguments),
        Command::Completions { shell } => completions(shell),
    }
}

fn completions(shell: clap_complete::Shell) -> Fallible {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "tvm", &mut script);
    output::print(script).map(|()| 0)
}
