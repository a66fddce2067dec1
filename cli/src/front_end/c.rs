//! Turns C, C++ and bitcode into the text of IR.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use tvm_isa::Machine;
use tvm_isa::internal::{Word, read_bytes, read_text, refuse_foreign};

use super::clang::{Clang, HOW_TO_GET, host_command, language, more_arguments, plain_command};
use super::opaque_ir::Calls;
use super::process::{Compilation, Scratch, as_operand};
use super::{bitcode, dependencies, opaque_ir};
use crate::arguments::CompilerOptions;
use crate::failure::Fallible;
use crate::kind::FileKind;
use crate::names;

/// What the IR of a source depends on, of a machine.
#[derive(Clone, PartialEq, Eq)]
pub struct Dialect {
    pub word: Word,
    /// Calls of these functions must stay, to become instructions.
    pub instructions: Vec<String>,
}

impl Dialect {
    pub fn of(machine: &Machine) -> Self {
        let enabled = machine.description().own.iter().filter(|own| own.is_enabled);
        Self {
            word: machine.description().word,
            instructions: enabled.map(|own| own.meaning.name.clone()).collect(),
        }
    }
}

/// The word for which `triple` is the usual target, if it is one.
pub fn word_of(triple: &str) -> Option<Word> {
    [("riscv32", Word::W32), ("riscv64", Word::W64)]
        .into_iter()
        .find_map(|(name, word)| triple.starts_with(name).then_some(word))
}

/// Refuses a source that is empty, or no text.
pub fn check_source(source: &Path) -> Fallible<()> {
    Ok(refuse_foreign(&source.display().to_string(), &read_bytes(source)?)?)
}

struct Translation<'a> {
    clang: Clang<'a>,
    source: &'a Path,
}

impl Translation<'_> {
    fn emit_ir(&self, flags: &[&str], input: &Path, quiet: bool) -> Fallible<String> {
        let (mut command, output) =
            (self.clang.command(), self.clang.scratch.path().join("program.ll"));
        command
            .args(["-S", "-emit-llvm"])
            .args(flags)
            .arg(as_operand(input))
            .arg("-o")
            .arg(&output);
        let mut compilation =
            Compilation::run(command, self.source, &self.clang.scratch, HOW_TO_GET)?;
        if compilation.messages.contains("with exceptions disabled") {
            compilation.messages += "\ntvm has no exceptions, so a program cannot `throw` or `try`";
        }
        compilation.report(quiet)?;
        Ok(read_text(&output)?)
    }

    fn plain(&self, quiet: bool) -> Fallible<String> {
        self.emit_ir(&["-x", language(self.clang.kind)], self.source, quiet)
    }

    /// Stops clang before its optimizer, hides `functions` from that, and lets clang go on.
    fn keeping(&self, functions: &[(&str, Calls)], quiet: bool) -> Fallible<String> {
        let flags = ["-Xclang", "-disable-llvm-passes", "-x", language(self.clang.kind)];
        let (mut text, mut hidden) = (self.emit_ir(&flags, self.source, quiet)?, Vec::new());
        for &(function, calls) in functions {
            let is_meant =
                |symbol: &&str| calls == Calls::Stay && names::is_called(symbol, function);
            let mangled: Vec<_> =
                opaque_ir::functions(&text).filter(is_meant).map(str::to_owned).collect();
            for symbol in mangled.iter().map(String::as_str).chain([function]) {
                hidden.extend(opaque_ir::hide(&mut text, symbol, calls));
            }
        }
        if hidden.is_empty() {
            return self.plain(true);
        }
        let path = self.clang.scratch.write("opaque.ll", text.as_bytes())?;
        let optimized = self.emit_ir(&["-Qunused-arguments", "-x", "ir"], &path, true)?;
        Ok(hidden.iter().fold(optimized, |text, opaque| opaque.restore_linkage(&text)))
    }
}

/// `quiet` drops the warnings.
pub fn to_ir(
    source: &Path,
    kind: FileKind,
    dialect: &Dialect,
    options: &CompilerOptions,
    quiet: bool,
) -> Fallible<String> {
    let translation = Translation { clang: Clang::new(kind, dialect.word, options)?, source };
    // No call of `main` is there for the optimizer to see.
    let measured = options.kept_out_of_line.as_deref().filter(|&name| name != "main");
    let instructions =
        dialect.instructions.iter().map(String::as_str).filter(|&name| Some(name) != measured);
    let functions: Vec<_> = measured
        .map(|name| (name, Calls::Stay))
        .into_iter()
        .chain(instructions.map(|name| (name, Calls::ArePure)))
        .collect();
    if functions.is_empty() {
        translation.plain(quiet)
    } else {
        translation.keeping(&functions, quiet)
    }
}

/// The same module as text. `name` is the file's, for messages.
pub fn from_bitcode(name: &str, bytes: &[u8]) -> Fallible<String> {
    let scratch = Scratch::new()?;
    let (input, output) = (scratch.write("module.bc", bytes)?, scratch.path().join("module.ll"));
    let (mut command, triple) = (plain_command(), bitcode::triple(bytes));
    command.args(["-cc1", "-triple", triple.as_deref().unwrap_or("riscv64")]);
    command
        .args(["-emit-llvm", "-disable-llvm-passes", "-x", "ir"])
        .arg(&input)
        .arg("-o")
        .arg(&output);
    Compilation::run(command, Path::new(name), &scratch, HOW_TO_GET)?.report(true)?;
    Ok(read_text(&output)?)
}

/// The headers that `source` includes, for a machine of either word. An error in it is left for
/// its compilation to report.
pub fn included_files(source: &Path, kind: FileKind, options: &CompilerOptions) -> Vec<PathBuf> {
    let scan = |word| {
        let clang = Clang::new(kind, word, options)?;
        let (mut command, rule) = (clang.command(), clang.scratch.path().join("program.d"));
        command
            .args(["-M", "-MG", "-MF"])
            .arg(&rule)
            .args(["-x", language(kind)])
            .arg(as_operand(source));
        Compilation::run(command, source, &clang.scratch, HOW_TO_GET)?;
        Fallible::Ok(dependencies::read(&rule))
    };
    let mut files: Vec<_> = [Word::W32, Word::W64]
        .into_par_iter()
        .flat_map_iter(|word| scan(word).unwrap_or_default())
        .collect();
    // `@FILE` holds more arguments.
    let arguments = options.clang_arguments.iter();
    files.extend(
        arguments.filter_map(|argument| Some(argument.to_str()?.strip_prefix('@')?.into())),
    );
    files
}

/// Builds C, C++ or IR for the host, and gives the program's path.
pub fn build_native(
    source: &Path,
    kind: FileKind,
    scratch: &Scratch,
    options: &CompilerOptions,
) -> Fallible<PathBuf> {
    let (mut command, program) = (host_command(kind, options), scratch.path().join("program"));
    command
        .args(more_arguments(kind, options))
        .arg(as_operand(source))
        .args(["-lm", "-o"])
        .arg(&program);
    command.args((kind == FileKind::Cxx).then_some("-lstdc++"));
    Compilation::run(command, source, scratch, HOW_TO_GET)?.report(true)?;
    Ok(program)
}
