//! `tvm compile` and `tvm disasm`.

use std::path::{Path, PathBuf};

use clap::Args;
use tvm_isa::Statistics;

use crate::arguments::{CompilerOptions, MachineOptions, StatisticsOptions};
use crate::failure::{Failure, Outcome};
use crate::loading::{self, Assembly, Kind};
use crate::{output, statistics};

#[derive(Args)]
pub struct Arguments {
    /// C, Rust, LLVM IR, assembly or object files, which are linked
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A .s or .tvo file, or - for standard output
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    output: PathBuf,
    /// Take assembly as it is written, rather than allocate and schedule it again
    #[arg(long)]
    keep: bool,
    #[command(flatten)]
    machine: MachineOptions,
    #[command(flatten)]
    compiler: CompilerOptions,
    #[command(flatten)]
    statistics: StatisticsOptions,
}

pub fn compile(arguments: &Arguments) -> Outcome {
    let Arguments { files, output, machine, .. } = arguments;
    let inputs = files.iter().map(PathBuf::as_path).chain(machine.machine.iter().map(Path::new));
    output::check_outputs([output].into_iter().chain(&arguments.statistics.stats_json), inputs)?;
    if matches!(Kind::of(output), Some(Kind::C | Kind::Rust | Kind::Ir)) {
        return Err(Failure::in_file(output, "the output's name must end in .s or .tvo"));
    }
    let is_object = Kind::of(output) == Some(Kind::Object);
    // Assembly that goes to an object file for its own machine is only assembled, if it can be.
    let is_assembling = is_object
        && machine.machine.is_none()
        && machine.settings.is_empty()
        && machine.allocator.is_none();
    let program = loading::load(
        files,
        machine,
        &arguments.compiler,
        if arguments.keep || is_assembling { Assembly::AsWritten } else { Assembly::AllocateAgain },
    )?;
    output::write_file(
        output,
        if is_object { program.to_object() } else { program.to_string().into_bytes() },
    )?;
    statistics::report(&arguments.statistics, &program, &Statistics::emitted(&program), None)
        .map(|()| 0)
}

#[derive(Args)]
pub struct DisasmArguments {
    #[arg(value_name = "FILE.tvo")]
    file: PathBuf,
    /// A file, or - for standard output
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    output: PathBuf,
}

pub fn disassemble(DisasmArguments { file, output }: &DisasmArguments) -> Outcome {
    output::check_outputs([output], [file])?;
    output::write_file(output, loading::read_object(file)?.to_string()).map(|()| 0)
}
