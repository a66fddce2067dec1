//! Sorts the command line of a C compiler: what to do, with which files, and what clang must be told.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use tvm_isa::Diagnostic;
use tvm_isa::internal::{Word, read_text};

use crate::arguments::CompilerOptions;
use crate::failure::{Failure, Fallible};
use crate::kind::FileKind;

/// clang's options whose value is the next word.
const WITH_VALUE: [&str; 18] = [
    "-I",
    "-D",
    "-U",
    "-include",
    "-imacros",
    "-isystem",
    "-iquote",
    "-idirafter",
    "-iprefix",
    "-isysroot",
    "-MF",
    "-MT",
    "-MQ",
    "-Xclang",
    "-Xpreprocessor",
    "-Xassembler",
    "-mllvm",
    "--param",
];
/// Those for a linker, or for a processor, which is chosen later.
const IGNORED_WITH_VALUE: [&str; 6] = ["-T", "-u", "-z", "-e", "-arch", "-rpath"];
const IGNORED: [&str; 13] = [
    "-s",
    "-pie",
    "-no-pie",
    "-static",
    "-rdynamic",
    "-pthread",
    "-nostdlib",
    "-nostartfiles",
    "-nodefaultlibs",
    "-static-libgcc",
    "-static-libstdc++",
    "-mthumb",
    "-marm",
];
const IGNORED_PREFIXES: [&str; 11] = [
    "-march=",
    "-mcpu=",
    "-mtune=",
    "-mabi=",
    "-mfpu=",
    "-mfloat-abi=",
    "-flto",
    "-fuse-ld=",
    "-stdlib=",
    "--specs=",
    "-specs=",
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    /// clang does it all: it preprocesses, or only checks.
    Clang,
    Objects,
    /// `-shared` or `-r`: one object of all the inputs.
    Library,
    Program,
}

pub(super) enum Operand {
    /// With the language that `-x` gave it.
    File(PathBuf, Option<FileKind>),
    Library(String),
    /// From here on, archives come in whole, or no longer.
    Whole(bool),
}

pub(super) struct Invocation {
    pub stage: Stage,
    pub output: Option<PathBuf>,
    pub operands: Vec<Operand>,
    pub word: Word,
    pub options: CompilerOptions,
}

impl Invocation {
    pub fn has(&self, prefix: &str) -> bool {
        self.options
            .clang_arguments
            .iter()
            .any(|flag| flag.as_encoded_bytes().starts_with(prefix.as_bytes()))
    }

    pub fn parse(words: &[OsString]) -> Fallible<Self> {
        // As clang, it does not optimize unless it is asked to.
        let options = CompilerOptions { level: Some("0".to_owned()), ..CompilerOptions::default() };
        let mut this = Self {
            stage: Stage::Program,
            output: None,
            operands: Vec::new(),
            word: Word::W64,
            options,
        };
        let (mut words, mut language) = (expanded(words)?.into_iter(), None);
        while let Some(word) = words.next() {
            let Some(flag) = word.to_str().filter(|flag| flag.starts_with('-') && *flag != "-")
            else {
                this.operands.push(Operand::File(word.into(), language));
                continue;
            };
            let mut value =
                |option: &str| match flag.strip_prefix(option).filter(|rest| !rest.is_empty()) {
                    Some(joined) => Ok(OsString::from(joined)),
                    None => words
                        .next()
                        .ok_or_else(|| Failure::plain(format_args!("`{flag}` needs a value"))),
                };
            let text = |value: OsString| value.to_string_lossy().into_owned();
            match flag {
                _ if IGNORED.contains(&flag)
                    || IGNORED_PREFIXES.iter().any(|prefix| flag.starts_with(prefix)) => {}
                _ if IGNORED_WITH_VALUE.contains(&flag) => _ = value(flag)?,
                _ if WITH_VALUE.contains(&flag) => {
                    this.options.clang_arguments.extend([word.clone(), value(flag)?])
                }
                "-c" => this.stage = this.stage.min(Stage::Objects),
                "-shared" | "-r" => this.stage = this.stage.min(Stage::Library),
                "-m32" | "-m64" => {
                    (this.word, this.options.has_own_word) =
                        (if flag == "-m32" { Word::W32 } else { Word::W64 }, true)
                }
                "-target" | "--target" => this.options.target = Some(text(value(flag)?)),
                "-Xlinker" => this.linker_options(&text(value(flag)?)),
                _ if let Some(triple) = flag.strip_prefix("--target=") => {
                    this.options.target = Some(triple.to_owned())
                }
                _ if let Some(list) = flag.strip_prefix("-Wl,") => this.linker_options(list),
                _ if let Some(level) = flag.strip_prefix("-O") => {
                    this.options.level = Some(level.to_owned())
                }
                _ if flag.starts_with("-o") => this.output = Some(value("-o")?.into()),
                _ if flag.starts_with("-L") => {
                    this.options.library_folders.push(value("-L")?.into())
                }
                _ if flag.starts_with("-l") => {
                    this.operands.push(Operand::Library(text(value("-l")?)))
                }
                _ if flag.starts_with("-x") => language = language_named(&text(value("-x")?))?,
                _ => this.pass_on(flag),
            }
        }
        if this.has("-S") && !this.has("-emit-llvm") {
            return Err(Diagnostic::new("`-S` needs a machine, and `tvm cc` knows none")
                .with_help("use `tvm compile`, or add `-emit-llvm` for IR")
                .into());
        }
        Ok(this)
    }

    fn pass_on(&mut self, flag: &str) {
        if matches!(flag, "-E" | "-M" | "-MM" | "-S" | "-emit-llvm" | "-fsyntax-only") {
            self.stage = Stage::Clang;
        }
        if let Some(file) = flag.strip_prefix("-Wp,-MMD,").or(flag.strip_prefix("-Wp,-MD,")) {
            return self.options.clang_arguments.extend(["-MMD", "-MF", file].map(OsString::from));
        }
        // tvm's headers last only for the command, so no rule for make may name them.
        let flag = match flag {
            "-M" => "-MM",
            "-MD" => "-MMD",
            other => other,
        };
        self.options.clang_arguments.push(flag.into());
    }

    fn linker_options(&mut self, list: &str) {
        for option in list.split(',') {
            match option.trim_start_matches('-') {
                "whole-archive" => self.operands.push(Operand::Whole(true)),
                "no-whole-archive" => self.operands.push(Operand::Whole(false)),
                _ => {}
            }
        }
    }
}

fn language_named(name: &str) -> Fallible<Option<FileKind>> {
    match name {
        "c" | "c-header" | "cpp-output" => Ok(Some(FileKind::C)),
        "c++" | "c++-header" | "c++-cpp-output" => Ok(Some(FileKind::Cxx)),
        "none" => Ok(None),
        _ => Err(Failure::plain(format_args!(
            "`tvm cc` knows the languages `c` and `c++`, not `{name}`"
        ))),
    }
}

/// `@FILE` stands for the words in that file.
fn expanded(words: &[OsString]) -> Fallible<Vec<OsString>> {
    let mut all = Vec::new();
    for word in words {
        let Some(file) = word
            .to_str()
            .and_then(|word| word.strip_prefix('@'))
            .map(Path::new)
            .filter(|file| file.is_file())
        else {
            all.push(word.clone());
            continue;
        };
        let more =
            shlex::split(&read_text(file)?.trim_start_matches('\u{feff}').replace("\r\n", "\n"));
        all.extend(
            more.ok_or_else(|| Failure::in_file(file, "a quotation in this file has no end"))?
                .into_iter()
                .map(OsString::from),
        );
    }
    Ok(all)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clang_gets_only_what_is_for_it() {
        let line = "-c -Os -m32 -march=native -I inc -MD -MT a.o -oa.o a.c -L lib -lz -Wl,--gc-sections -Wall";
        let words: Vec<_> = line.split(' ').map(OsString::from).collect();
        let Ok(Invocation { stage: Stage::Objects, word: Word::W32, output, operands, options }) =
            Invocation::parse(&words)
        else {
            panic!()
        };
        assert_eq!(options.clang_arguments.join(" ".as_ref()), "-I inc -MMD -MT a.o -Wall");
        assert_eq!(
            (options.level.as_deref(), output, operands.len()),
            (Some("s"), Some("a.o".into()), 2)
        );
    }
}
