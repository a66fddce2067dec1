//! Runs rustc.

use std::ffi::OsString;
use std::path::{self, Component, Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use tvm_isa::internal::{read_bytes, read_text, refuse_foreign};

use super::process::{Compilation, Scratch, as_operand};
use super::{dependencies, opaque_rust};
use crate::arguments::CompilerOptions;
use crate::failure::{Failure, Fallible};
use crate::inlined_copies::warn_of_inlined_copies;
use crate::{measure, names};

const FLAGS: [&str; 4] =
    ["-Copt-level=3", "-Clto=fat", "-Cpanic=abort", "-Cdebuginfo=line-tables-only"];
/// The IR is whole only once the program is linked.
const EMIT_PROGRAM: &str = "--emit=llvm-ir,link";
/// The host's linker would refuse a program that is not for the host, and only its IR is wanted.
pub(super) const NO_LINKER: &str = "-Clinker=true";
/// Gives a `no_std` library the panic handler and the allocator that it leaves to others.
const HOLDER: &str = "extern crate program;\n";
pub(super) const HOW_TO_GET: &str = "install Rust, or give a `.ll` file";

fn rustc_command() -> Command {
    let mut command = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    command.args(FLAGS);
    command
}

/// A lone file does not state its edition, so it has the first of 2021 and 2024 that accepts it.
/// If neither does, the one with fewer errors is the likelier.
fn rustc(source: &Path, scratch: &Scratch, flags: &[OsString]) -> Fallible<Compilation> {
    let attempt = |edition: &str| {
        let mut command = rustc_command();
        command.args(["--crate-name=program", "--edition", edition]).args(flags);
        command.arg("--out-dir").arg(scratch.path()).arg(as_operand(source));
        Compilation::run(command, source, scratch, HOW_TO_GET)
    };
    let errors = |compilation: &Compilation| {
        compilation.messages.lines().filter(|line| line.starts_with("error")).count()
    };
    let older = attempt("2021")?;
    if older.has_succeeded {
        return Ok(older);
    }
    let newer = attempt("2024")?;
    let is_newer = newer.has_succeeded
        || errors(&newer) < errors(&older)
        || older.messages.contains("Rust 2024");
    Ok(if is_newer { newer } else { older })
}

/// Writes `program.ll`, with all of the standard library that it needs. A crate without `main` is a
/// library, of which the `#[no_mangle]` functions stay.
fn emit_ir(source: &Path, scratch: &Scratch, flags: &[OsString]) -> Fallible<Compilation> {
    let build = |source: &Path, more: &[&str]| {
        rustc(source, scratch, &[flags, &Vec::from_iter(more.iter().map(OsString::from))].concat())
    };
    let program = build(source, &[EMIT_PROGRAM, NO_LINKER, "--crate-type=bin"])?;
    let has_main = || {
        fs::read_to_string(scratch.path().join("program.ll")).is_ok_and(|ir| ir.contains(" @main("))
    };
    let lacks_runtime = |compilation: &Compilation| {
        ["`#[panic_handler]`", "no global memory allocator"]
            .iter()
            .any(|part| compilation.messages.contains(part))
    };
    let is_library = if program.has_succeeded {
        !has_main()
    } else {
        program.messages.contains("E0601") || lacks_runtime(&program)
    };
    if !is_library {
        return Ok(program);
    }
    let library = build(source, &[EMIT_PROGRAM, "--crate-type=staticlib"])?;
    if library.has_succeeded || !lacks_runtime(&library) {
        return Ok(library);
    }
    let part = build(source, &["--crate-type=rlib"])?;
    let holder = scratch.write("holder.rs", HOLDER.as_bytes())?;
    let mut command = rustc_command();
    command
        .args(["--crate-type=staticlib", "--crate-name=holder", "-L"])
        .arg(scratch.path())
        .arg("--out-dir")
        .arg(scratch.path());
    command
        .arg(
            ["--emit=link,llvm-ir=".as_ref(), scratch.path().join("program.ll").as_os_str()]
                .join("".as_ref()),
        )
        .arg(&holder);
    let whole = Compilation::run(command, source, scratch, HOW_TO_GET)?;
    Ok(if whole.has_succeeded || !part.has_succeeded { part } else { library })
}

/// `quiet` drops the warnings.
pub fn to_ir(source: &Path, options: &CompilerOptions, quiet: bool) -> Fallible<String> {
    let (kept_out_of_line, flags) = (options.kept_out_of_line.as_deref(), chosen_flags(options));
    refuse_foreign(&source.display().to_string(), &read_bytes(source)?)?;
    let scratch = Scratch::new()?;
    let kept = match kept_out_of_line {
        Some(function) => compile_keeping(source, &scratch, function, &flags)?,
        None => None,
    };
    // An error is reported of the user's own text, not of an edited copy.
    kept.map_or_else(|| emit_ir(source, &scratch, &flags), Ok)?.report(quiet)?;
    let ir = read_text(&scratch.path().join("program.ll"))?;
    if let Some(function) = kept_out_of_line {
        warn_of_inlined_copies(source, &ir, function);
    }
    Ok(as_optimized(ir, options))
}

/// They come after the usual ones, and win. A level changes no meaning, so overflow still wraps.
fn chosen_flags(options: &CompilerOptions) -> Vec<OsString> {
    let unoptimized =
        options.is_unoptimized().then_some(["-Copt-level=0", "-Cdebug-assertions=off"]);
    let flags = unoptimized
        .into_iter()
        .flatten()
        .chain(options.has_debug_information.then_some("-Cdebuginfo=2"));
    flags.map(OsString::from).collect()
}

/// At `-O0`, clang marks each function `optnone`, and rustc does not.
pub(super) fn as_optimized(ir: String, options: &CompilerOptions) -> String {
    let mark = |line: &str| {
        if line.starts_with("attributes #") {
            line.replacen("{ ", "{ optnone ", 1)
        } else {
            line.to_owned()
        }
    };
    if options.is_unoptimized() { ir.split_inclusive('\n').map(mark).collect() } else { ir }
}

struct RustFile {
    path: PathBuf,
    text: String,
    /// Of the measured function.
    definitions: Vec<opaque_rust::RustFunction>,
}

/// Compiles a copy of the sources in which `function` is hidden from the optimizer. `None` if they
/// do not define it, or do not compile.
fn compile_keeping(
    source: &Path,
    scratch: &Scratch,
    function: &str,
    flags: &[OsString],
) -> Fallible<Option<Compilation>> {
    // The symbol `main` is the entry, which calls the function `main`.
    if function == "main" {
        return Ok(None);
    }
    let name = &names::name_in_source(function);
    let mut files = Vec::new();
    for path in included_files(source) {
        let text = fs::read_to_string(&path).unwrap_or_default();
        let is_rust = path == source || path.extension().is_some_and(|ending| ending == "rs");
        let definitions = if is_rust { opaque_rust::find(&text, name) } else { Vec::new() };
        files.push(RustFile { path, text, definitions });
    }
    let all: Vec<_> = files.iter().flat_map(|file| &file.definitions).collect();
    let symbol = measure::exported_name(function);
    // Only one function can have the name, and rustc refuses it to a generic one with two instances.
    let symbols = match all[..] {
        [] => return Ok(None),
        [only] if !only.is_exported => vec![Some(symbol.as_str()), None],
        _ => vec![None],
    };
    let mirror = scratch.path().join("sources");
    let copy_all = |symbol| {
        for RustFile { path, text, definitions } in &files {
            let copy = mirrored(&mirror, path)?;
            fs::create_dir_all(copy.parent().unwrap_or(&mirror))?;
            match definitions[..] {
                [] => fs::write(copy, fs::read(path)?)?,
                _ => fs::write(copy, opaque_rust::hide(text, definitions, symbol))?,
            }
        }
        mirrored(&mirror, source)
    };
    for symbol in symbols {
        let copy = copy_all(symbol).map_err(|error| {
            Failure::in_file(source, format_args!("cannot copy this program: {error}"))
        })?;
        // Messages, `file!()` and source lines name the user's files.
        let mut remap = OsString::from("--remap-path-prefix=");
        let folders = [&copy, source].map(|file| file.parent().unwrap_or(file).as_os_str());
        remap.push(folders.join("=".as_ref()));
        // No lint may object to the edits.
        let lints = ["--cap-lints=warn", "-Ano_mangle_generic_items"].map(OsString::from);
        let flags = [flags, &[remap], &lints[..]].concat();
        let compilation = emit_ir(&copy, scratch, &flags)?;
        if compilation.has_succeeded {
            return Ok(Some(compilation));
        }
    }
    Ok(None)
}

/// The whole path is repeated under `mirror`, so that `../` leads where it did.
fn mirrored(mirror: &Path, file: &Path) -> io::Result<PathBuf> {
    let (mut copy, mut depth) = (mirror.to_owned(), 0_usize);
    for part in path::absolute(file)?.components() {
        match part {
            Component::Normal(_) => depth += 1,
            Component::ParentDir if depth > 0 => depth -= 1,
            _ => continue,
        }
        copy.push(part);
    }
    Ok(copy)
}

/// `source`, its modules, and what they include. An error is left for the compilation to report.
pub fn included_files(source: &Path) -> Vec<PathBuf> {
    let scan = || {
        let scratch = Scratch::new()?;
        rustc(source, &scratch, &["--emit=dep-info".into()])?;
        Fallible::Ok(dependencies::read(&scratch.path().join("program.d")))
    };
    scan().unwrap_or_default()
}

/// Builds for the host, and gives the program's path.
pub fn build_native(source: &Path, scratch: &Scratch) -> Fallible<PathBuf> {
    rustc(source, scratch, &[EMIT_PROGRAM.into()])?.report(true)?;
    Ok(scratch.path().join("program"))
}
