//! `tvm cc` and `tvm c++`.

mod words;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use tvm_compiler::internal::{Log, compile_logged};
use tvm_isa::{Diagnostic, InputError, Machine};

use crate::failure::{Failure, Fallible, warn};
use crate::front_end::c::Dialect;
use crate::front_end::clang::{Clang, HOW_TO_GET, language};
use crate::front_end::process::{Scratch, as_operand};
use crate::inputs::CommandInputs;
use crate::kind::FileKind;
use crate::program_text::ProgramText;
use crate::project::bundle::{self, BundleKind};
use crate::project::libraries;
use crate::project::undefined::undefined;
use crate::reading::{Input, read_inputs};
use crate::{destination, output, streams};
use words::{Invocation, Operand, Stage};

const TOOLCHAIN_FILE: &str = include_str!("../../../tvm.cmake");

#[derive(Args)]
pub struct CcArguments {
    /// Files, and clang's usual options. -m32 or -m64 gives the width of pointers.
    /// --cmake-toolchain prints a toolchain file. --jobs must come before the command's name
    #[arg(verbatim_doc_comment, value_name = "ARG", allow_hyphen_values = true)]
    pub words: Vec<OsString>,
}

/// `source` is what the command takes a `.c` file for.
pub fn cc(CcArguments { words }: &CcArguments, source: FileKind) -> Fallible {
    if words.iter().any(|word| word == "--cmake-toolchain") {
        return output::print(TOOLCHAIN_FILE).map(|()| 0);
    }
    let invocation = Invocation::parse(words)?;
    // With no file it is asked about itself, as by `--version`.
    if invocation.stage == Stage::Clang || invocation.operands.is_empty() {
        return leave_to_clang(&invocation, source);
    }
    let scratch = Scratch::new()?;
    let inputs = inputs(&invocation, source, &scratch)?;
    if invocation.stage != Stage::Objects {
        let output = invocation.output.clone().unwrap_or_else(|| "a.out".into());
        return build(&invocation, &inputs, &output).map(|()| 0);
    }
    if invocation.output.is_some() && inputs.len() > 1 {
        return Err(Failure::plain("`-c` with `-o` takes one file"));
    }
    for input in inputs {
        let beside = || Path::new(input.path.file_name().unwrap_or_default()).with_extension("o");
        let output = invocation.output.clone().unwrap_or_else(beside);
        build(&invocation, &[input], &output)?;
    }
    Ok(0)
}

fn kind_by_name(path: &Path, source: FileKind) -> Option<FileKind> {
    let is_header = path.extension().is_some_and(|ending| ending == "h");
    let is_capital_c = path.extension().is_some_and(|ending| ending == "C");
    match FileKind::by_name(path) {
        _ if is_capital_c => Some(FileKind::Cxx),
        Some(FileKind::C) => Some(source),
        other => other.or(is_header.then_some(source)),
    }
}

fn leave_to_clang(invocation: &Invocation, source: FileKind) -> Fallible {
    let files = invocation.operands.iter().filter_map(|operand| match operand {
        Operand::File(path, given) => {
            Some((path, given.or(kind_by_name(path, source)).unwrap_or(source)))
        }
        _ => None,
    });
    let kind =
        files.clone().map(|(_, kind)| kind).find(|&kind| kind == FileKind::Cxx).unwrap_or(source);
    let clang = Clang::new(kind, invocation.word, &invocation.options)?;
    let mut command = clang.command();
    command
        .arg("-Qunused-arguments")
        .args((invocation.has("-emit-llvm") && !invocation.has("-S")).then_some("-c"));
    for (path, kind) in files {
        command.args(["-x", language(kind)]).arg(if path == Path::new("-") {
            path.clone()
        } else {
            as_operand(path)
        });
    }
    command.args(invocation.output.iter().flat_map(|output| [Path::new("-o"), output]));
    let status = command.status().map_err(|error| {
        Diagnostic::new(format!("cannot start `{}`: {error}", command.get_program().display()))
            .with_help(HOW_TO_GET)
    })?;
    Ok((!status.success()).into())
}

fn inputs(invocation: &Invocation, source: FileKind, scratch: &Scratch) -> Fallible<Vec<Input>> {
    let (mut inputs, mut is_whole) = (Vec::<Input>::new(), false);
    for operand in &invocation.operands {
        let (path, kind) = match operand {
            Operand::Whole(from_here) => {
                is_whole = *from_here;
                continue;
            }
            Operand::Library(_) if invocation.stage == Stage::Objects => continue,
            Operand::Library(name) => {
                match libraries::find(name, &invocation.options.library_folders)? {
                    Some(path) => (path, FileKind::Built),
                    None => continue,
                }
            }
            Operand::File(path, given) if path == Path::new("-") => {
                (scratch.write("-", &streams::whole_input(None, true)?)?, given.unwrap_or(source))
            }
            Operand::File(path, given) => (
                path.clone(),
                given
                    .or(kind_by_name(path, source))
                    .map_or_else(|| FileKind::required(path), Ok)?,
            ),
        };
        // A shared library may be named twice, and is there once.
        let is_shared = path.file_name().is_some_and(|name| name.to_string_lossy().contains(".so"));
        if !is_shared
            || !inputs
                .iter()
                .any(|known| same_file::is_same_file(&known.path, &path).unwrap_or(false))
        {
            inputs.push(Input { path, kind, is_whole });
        }
    }
    Ok(inputs)
}

fn build(invocation: &Invocation, inputs: &[Input], output: &PathBuf) -> Fallible<()> {
    let sources = inputs.iter().map(|input| input.path.as_path()).collect();
    CommandInputs { sources, ..CommandInputs::default() }.check_outputs([output])?;
    let mut options = invocation.options.clone();
    // clang would name the rule after the temporary file that it writes.
    if invocation.has("-MMD") && !invocation.has("-MF") {
        options.clang_arguments.extend(["-MF".into(), output.with_extension("d").into()]);
    }
    if invocation.has("-MMD") && !invocation.has("-MT") && !invocation.has("-MQ") {
        options.clang_arguments.extend(["-MQ".into(), output.into()]);
    }
    let dialect = Dialect { word: invocation.word, instructions: Vec::new() };
    let texts = read_inputs(inputs, &dialect, &options, false)?;
    if invocation.stage != Stage::Program {
        return destination::write_file(output, bundle::write(BundleKind::Object, &texts));
    }
    check_link(&texts)?;
    destination::write_file(output, bundle::write(BundleKind::Program, &texts))?;
    make_executable(output).map_err(|error| {
        Failure::in_file(output, format_args!("cannot make this file executable: {error}"))
    })
}

/// The program is compiled once, so that all that would stop a run stops the link.
fn check_link(texts: &[ProgramText]) -> Fallible<()> {
    let (sources, mut log) =
        (Vec::from_iter(texts.iter().map(ProgramText::source)), Log::default());
    let program = compile_logged(&sources, &Machine::default(), &Default::default(), &mut log)?;
    log.warnings.into_iter().for_each(warn);
    let unit = program.unit();
    if unit.entry.is_none() && unit.find("main").and_then(|main| unit.function(main)).is_none() {
        return Err(Diagnostic::new("undefined symbol `main`")
            .with_help("add the file that defines it, or give `-c` for an object")
            .into());
    }
    Ok(InputError::check(
        undefined(&program).into_iter().map(|undefined| undefined.error).collect(),
    )?)
}

#[cfg(unix)]
fn make_executable(path: &Path) -> std::io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    let Some(file) = fs::metadata(path).ok().filter(fs::Metadata::is_file) else { return Ok(()) };
    // Whoever may read it may run it.
    let mode = file.permissions().mode();
    fs::set_permissions(path, fs::Permissions::from_mode(mode | (mode & 0o444) >> 2))
}

#[cfg(not(unix))]
fn make_executable(_: &Path) -> std::io::Result<()> {
    Ok(())
}
