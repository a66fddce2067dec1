//! `tvm compile` and `tvm disasm`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;
use tvm_isa::{Diagnostic, Statistics};

use crate::arguments::ProgramOptions;
use crate::failure::{Fallible, warn};
use crate::inputs::{self, CommandInputs};
use crate::kind::FileKind;
use crate::loading::{self, Purpose};
use crate::{destination, own_function, reading, statistics};

#[derive(Args)]
pub struct CompileArguments {
    /// What `--allocator none` becomes, since only this command takes it.
    #[arg(long, hide = true, conflicts_with_all = ["keep", "allocator"])]
    allocator_none: bool,
    /// A .s or .tvo file, or - for standard output
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    output: PathBuf,
    /// Take assembly as it is written if it fits, rather than allocate and schedule it again
    #[arg(long, conflicts_with = "reallocate")]
    keep: bool,
    #[command(flatten)]
    program: ProgramOptions,
}

/// Makes one word of `--allocator none`.
pub fn with_allocator_none(mut words: Vec<OsString>) -> Vec<OsString> {
    let is_none = |word: &OsString| word.eq_ignore_ascii_case("none");
    if let Some(at) =
        words.windows(2).position(|pair| pair[0] == "--allocator" && is_none(&pair[1]))
    {
        words.splice(at..at + 2, ["--allocator=none".into()]);
    }
    words
        .iter_mut()
        .filter(|word| word.eq_ignore_ascii_case("--allocator=none"))
        .for_each(|word| *word = "--allocator-none".into());
    words
}

pub fn compile(mut arguments: CompileArguments) -> Fallible {
    arguments.program.compiler.leaves_unallocated = arguments.allocator_none;
    let CompileArguments { program: options, output, keep, allocator_none } = &arguments;
    let ProgramOptions { machine, statistics, .. } = options;
    inputs::check_outputs(options, [output], [])?;
    if FileKind::by_name(output) == Some(FileKind::Built) {
        let error = Diagnostic::new(
            "`tvm compile` writes assembly or a `.tvo` file, and this name says otherwise",
        );
        return Err(error
            .in_file(output.display().to_string())
            .with_help("end it in `.s` or `.tvo`, or make an object with `tvm cc -c`")
            .into());
    }
    if options.compiler.has_debug_information {
        warn(
            "a `.s` or `.tvo` file keeps only lines; for variables, give `tvm debug -g` the sources, or build with `tvm cc -g`",
        );
    }
    let is_object = FileKind::by_name(output) == Some(FileKind::Object);
    // Assembly that goes to an object file for its own machine is only assembled, if it can be.
    let is_assembling = is_object
        && !allocator_none
        && machine.machine.is_none()
        && machine.settings.is_empty()
        && machine.allocator.is_none();
    let target = own_function::machine_for(&options.files, machine, &options.compiler)?;
    let program =
        loading::load(options, &target, Purpose::Output { keep: *keep || is_assembling })?;
    destination::write_file(
        output,
        if is_object { program.to_object() } else { program.to_string().into_bytes() },
    )?;
    if statistics.are_wanted() {
        statistics::report(statistics, &program, &Statistics::emitted(&program), None)?;
    }
    Ok(0)
}

#[derive(Args)]
pub struct DisasmArguments {
    /// An object file of `tvm compile`
    #[arg(value_name = "FILE.tvo")]
    file: PathBuf,
    /// A file, or - for standard output
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    output: PathBuf,
}

pub fn disassemble(DisasmArguments { file, output }: &DisasmArguments) -> Fallible {
    CommandInputs { sources: vec![file], ..CommandInputs::default() }.check_outputs([output])?;
    destination::write_file(output, reading::read_object(file)?.to_string()).map(|()| 0)
}
