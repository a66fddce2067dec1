//! Runs clang and rustc.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use tempfile::TempDir;
use tvm_isa::Diagnostic;
use tvm_isa::internal::{Word, read_bytes, read_text, refuse_foreign};
use tvm_vm::internal::HEADERS;

use crate::arguments::CompilerOptions;
use crate::failure::{Failure, Outcome};

const CLANG_FLAGS: [&str; 4] =
    ["-ffp-contract=off", "-fno-vectorize", "-fno-slp-vectorize", "-gline-tables-only"];
const RUSTC_FLAGS: [&str; 6] = [
    "-O",
    "-Clto=fat",
    "-Cpanic=abort",
    "-Cdebuginfo=line-tables-only",
    "--edition=2021",
    "--crate-name=program",
];

pub fn scratch_folder() -> Outcome<TempDir> {
    tempfile::tempdir()
        .map_err(|error| Failure::plain(format_args!("cannot make a temporary folder: {error}")))
}

/// `$TVM_CLANG`, else `clang`, else the newest `clang-NN` on `PATH`.
fn clang() -> OsString {
    let path = env::var_os("PATH").unwrap_or_default();
    let version = |name: &OsString| match name
        .to_str()?
        .trim_end_matches(env::consts::EXE_SUFFIX)
        .strip_prefix("clang")?
    {
        "" => Some(u32::MAX),
        rest => rest.strip_prefix('-')?.parse().ok(),
    };
    let names = || {
        env::split_paths(&path)
            .filter_map(|folder| folder.read_dir().ok())
            .flatten()
            .flatten()
            .map(|entry| entry.file_name())
    };
    let found =
        || names().filter_map(|name| Some((version(&name)?, name))).max().map(|(_, name)| name);
    env::var_os("TVM_CLANG")
        .filter(|name| !name.is_empty())
        .or_else(found)
        .unwrap_or_else(|| "clang".into())
}

/// A path that no program takes for an option, or for a file of options.
fn as_operand(path: &Path) -> PathBuf {
    if matches!(path.as_os_str().as_encoded_bytes().first(), Some(b'-' | b'@')) {
        Path::new(".").join(path)
    } else {
        path.to_owned()
    }
}

/// `hint` says how to get the program. Its warnings are passed on unless it is `quiet`.
fn execute(mut command: Command, source: &Path, hint: &str, quiet: bool) -> Outcome<()> {
    refuse_foreign(&source.display().to_string(), &read_bytes(source)?)?;
    let (program, refuse) = (command.get_program().display().to_string(), |message| {
        Diagnostic::new(message).in_file(source.display().to_string())
    });
    let output = command.stdin(Stdio::null()).output().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => {
            refuse(format!("this file needs `{program}`, which was not found")).with_help(hint)
        }
        _ => refuse(format!("cannot start `{program}`: {error}")),
    })?;
    let messages = String::from_utf8_lossy(&output.stderr);
    if !output.status.success() {
        return Err(refuse(format!(
            "`{program}` could not compile this file:\n{}",
            messages.trim_end()
        ))
        .into());
    }
    if !quiet && !messages.is_empty() {
        crate::failure::note(messages.trim_end());
    }
    Ok(())
}

const GET_CLANG: &str = "install clang 14 or newer, set TVM_CLANG to one, or give a `.ll` file";
const GET_RUSTC: &str = "install Rust, or give a `.ll` file";

fn clang_command(options: &CompilerOptions) -> Command {
    let mut command = Command::new(clang());
    command.arg(format!("-O{}", options.level.as_deref().unwrap_or("2"))).args(CLANG_FLAGS);
    for (flag, value) in options
        .macros
        .iter()
        .map(|it| ("-D", it))
        .chain(options.includes.iter().map(|it| ("-I", it)))
    {
        command.arg([flag.into(), value.clone()].join(&OsString::new()));
    }
    command
}

fn write_headers(folder: &Path) -> io::Result<()> {
    fs::create_dir(folder.join("sys"))?;
    HEADERS.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))
}

pub fn c_to_ir(
    source: &Path,
    word: Word,
    options: &CompilerOptions,
    quiet: bool,
) -> Outcome<String> {
    let (folder, mut command) = (scratch_folder()?, clang_command(options));
    match (options.target.as_deref(), word) {
        (Some("host"), _) => &mut command,
        (Some(triple), _) => command.arg(format!("--target={triple}")),
        (None, Word::W32) => {
            command.args(["--target=riscv32-unknown-elf", "-march=rv32gc", "-mabi=ilp32d"])
        }
        (None, Word::W64) => {
            command.args(["--target=riscv64-unknown-elf", "-march=rv64gc", "-mabi=lp64d"])
        }
    };
    if options.target.as_deref() != Some("host") {
        write_headers(folder.path()).map_err(|error| {
            Failure::in_file(folder.path(), format_args!("cannot write tvm's headers: {error}"))
        })?;
        command.args(["-nostdlibinc", "-fno-math-errno", "-isystem"]).arg(folder.path());
    }
    let output = folder.path().join("program.ll");
    command
        .args(&options.clang_arguments)
        .args(["-S", "-emit-llvm", "-x", "c"])
        .arg(as_operand(source))
        .arg("-o")
        .arg(&output);
    execute(command, source, GET_CLANG, quiet)?;
    Ok(read_text(&output)?)
}

/// Leaves the native program in `folder`, and with it the IR, which is whole only once it is linked.
fn rustc(source: &Path, folder: &Path, quiet: bool) -> Outcome<()> {
    let mut command = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    command
        .args(RUSTC_FLAGS)
        .arg("--emit=llvm-ir,link")
        .arg("--out-dir")
        .arg(folder)
        .arg(as_operand(source));
    execute(command, source, GET_RUSTC, quiet)
}

pub fn rust_to_ir(source: &Path, quiet: bool) -> Outcome<String> {
    let folder = scratch_folder()?;
    rustc(source, folder.path(), quiet)?;
    Ok(read_text(&folder.path().join("program.ll"))?)
}

/// Builds C, Rust or IR for the host, and gives the program's path in `folder`.
pub fn build_native(
    source: &Path,
    is_rust: bool,
    folder: &Path,
    options: &CompilerOptions,
) -> Outcome<PathBuf> {
    let program = folder.join("program");
    if is_rust {
        return rustc(source, folder, true).map(|()| program);
    }
    let mut command = clang_command(options);
    command
        .args(&options.clang_arguments)
        .arg(as_operand(source))
        .args(["-lm", "-o"])
        .arg(&program);
    execute(command, source, GET_CLANG, true).map(|()| program)
}
