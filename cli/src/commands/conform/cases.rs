//! Finds the programs to check, and the opinions on each beside the reference's.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use tvm_conformance::internal::{Behaviour, Opinion, Witness, random_ir};
use tvm_isa::Machine;
use tvm_isa::internal::{Word, read_text};

use super::arguments::ConformArguments;
use crate::arguments::CompilerOptions;
use crate::failure::{Failure, Fallible};
use crate::front_end::c::Dialect;
use crate::front_end::process::{self, Scratch};
use crate::front_end::{c, rust};
use crate::kind::FileKind;
use crate::program_text::ProgramText;
use crate::reading::read_all;

const NATIVE_TIME: Duration = Duration::from_secs(20);

pub(super) enum Subject {
    File(PathBuf),
    Random(u64),
}

/// A folder gives its programs in order of name. IR beside C of the same name stands for that C.
pub(super) fn find(paths: &[PathBuf]) -> Fallible<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in paths {
        if !path.is_dir() {
            found.push(path.clone());
            continue;
        }
        let before = found.len();
        for entry in walkdir::WalkDir::new(path).sort_by_file_name() {
            let file = entry
                .map_err(|error| {
                    Failure::in_file(path, format_args!("cannot read this folder: {error}"))
                })?
                .into_path();
            let is_program = FileKind::by_name(&file).is_some_and(|kind| match kind {
                FileKind::C | FileKind::Cxx => !file.with_extension("ll").exists(),
                _ => !matches!(kind, FileKind::Built | FileKind::Cargo),
            });
            if is_program && file.is_file() {
                found.push(file);
            }
        }
        if found.len() == before {
            return Err(Failure::in_file(
                path,
                "this folder holds no .c, .cpp, .rs, .ll, .s or .tvo file",
            ));
        }
    }
    Ok(found)
}

pub(super) fn expected_output(program: &Path) -> PathBuf {
    program.with_extension("out")
}

impl Subject {
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Random(seed) => format!("random-{seed}"),
        }
    }

    /// As much of the machine as its text depends on.
    pub fn dialect(&self, machine: &Machine, options: &CompilerOptions) -> Dialect {
        let is_c = matches!(self, Self::File(path) if FileKind::of(path).is_some_and(FileKind::is_for_clang));
        let mut dialect = Dialect::of(&if is_c { machine.clone() } else { Machine::default() });
        if options.target.is_some() {
            dialect.word = Word::W64;
        }
        dialect
    }

    pub fn texts(
        &self,
        dialect: &Dialect,
        options: &CompilerOptions,
    ) -> Fallible<Vec<ProgramText>> {
        match self {
            Self::File(path) => read_all(std::slice::from_ref(path), dialect, options, true),
            Self::Random(seed) => Ok(vec![ProgramText {
                name: self.name() + ".ll",
                text: random_ir(*seed),
                origin: FileKind::Ir,
            }]),
        }
    }

    /// That of its `.out` file.
    pub fn stated_opinion(&self, options: &CompilerOptions) -> Option<Opinion> {
        let Self::File(path) = self else { return None };
        // A program that is given macros need not print what it prints without them.
        if !options.macros.is_empty() && FileKind::of(path).is_some_and(FileKind::is_for_clang) {
            return None;
        }
        let stdout = fs::read(expected_output(path)).ok()?;
        Some(Opinion { witness: Witness::OutFile, behaviour: Behaviour { status: None, stdout } })
    }

    /// `None` unless it is asked for, and the program is of a kind that the host's compilers take.
    pub fn native_opinion(
        &self,
        stdin: &[u8],
        arguments: &ConformArguments,
    ) -> Fallible<Option<Opinion>> {
        use FileKind::{C, Cxx, Ir, Rust};
        match self {
            Self::File(path)
                if arguments.native && matches!(FileKind::of(path), Some(C | Cxx | Rust | Ir)) =>
            {
                let behaviour = run_native(path, stdin, arguments)?;
                Ok(Some(Opinion { witness: Witness::Native, behaviour }))
            }
            _ => Ok(None),
        }
    }

    /// Of IR that states another processor than the host's, the C or C++ of the same name.
    pub fn source_of_foreign_ir(&self) -> Option<Self> {
        let Self::File(path) = self else { return None };
        let origin = FileKind::of(path).filter(|&kind| kind == FileKind::Ir)?;
        let ir = ProgramText { name: self.name(), text: read_text(path).ok()?, origin };
        if ir.triple()?.starts_with(std::env::consts::ARCH) {
            return None;
        }
        let sources = ["c", "cpp"].map(|ending| path.with_extension(ending));
        sources.into_iter().find(|source| source.is_file()).map(Self::File)
    }
}

fn run_native(path: &Path, stdin: &[u8], arguments: &ConformArguments) -> Fallible<Behaviour> {
    let folder = Scratch::new()?;
    let program = match FileKind::of(path) {
        Some(FileKind::Rust) => rust::build_native(path, &folder)?,
        kind => c::build_native(path, kind.unwrap_or(FileKind::C), &folder, &arguments.compiler)?,
    };
    let [input, output] = ["input", "output"].map(|name| folder.path().join(name));
    let run = || {
        fs::write(&input, stdin)?;
        let mut command = Command::new(&program);
        command
            .args(&arguments.guest.arguments)
            .current_dir(arguments.guest.dir.as_deref().unwrap_or(folder.path()));
        let child = command
            .stdin(File::open(&input)?)
            .stdout(File::create(&output)?)
            .stderr(Stdio::null())
            .spawn()?;
        let Some(status) = process::wait(child, NATIVE_TIME)? else {
            return Err(std::io::Error::other(format!(
                "it ran for over {} seconds",
                NATIVE_TIME.as_secs()
            )));
        };
        // What a signal leaves in the buffers is lost, so it says only that the run did not end well.
        Ok(Behaviour {
            status: Some(status.code().map_or(tvm_vm::Outcome::Abort.status(), |code| code as u8)),
            stdout: fs::read(&output)?,
        })
    };
    run().map_err(|error| {
        Failure::in_file(path, format_args!("the native binary gave no answer: {error}"))
    })
}
