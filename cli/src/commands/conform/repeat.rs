//! The command line that repeats one check.

use std::fmt::Display;

use tvm_compiler::{Banks, Library};

use super::arguments::ConformArguments;
use super::cases::Subject;
use super::point::ConformPoint;
use crate::arguments::FunctionInstruction;

struct CommandLine {
    words: Vec<String>,
}

impl CommandLine {
    /// Gives `flag` once for each value.
    fn option(&mut self, flag: &str, values: impl IntoIterator<Item = impl Display>) {
        for value in values.into_iter().map(|value| value.to_string()) {
            if !flag.starts_with("--") {
                self.words.push(format!("{flag}{value}"));
            } else if value.starts_with('-') {
                // By itself it would be taken for an option.
                self.words.push(format!("{flag}={value}"));
            } else {
                self.words.extend([flag.to_owned(), value]);
            }
        }
    }

    fn switch(&mut self, flag: &str, is_given: bool) {
        self.words.extend(is_given.then(|| flag.to_owned()));
    }
}

pub(super) fn command(
    subject: &Subject,
    point: &ConformPoint,
    arguments: &ConformArguments,
) -> String {
    let ConformArguments { compiler, guest, .. } = arguments;
    let mut line = CommandLine { words: vec!["tvm".to_owned(), "conform".to_owned()] };
    match subject {
        Subject::File(path) => {
            let name = path.display().to_string();
            line.words.push(if name.starts_with('-') { format!("./{name}") } else { name });
        }
        Subject::Random(seed) => {
            line.option("--random", [1]);
            line.option("--seed", [seed]);
        }
    }
    line.option("--machine", &point.options.machine);
    line.option("--set", &point.options.settings);
    line.option("--allocator", point.options.allocator);
    line.option("--banks", (point.banks != Banks::Auto).then_some(point.banks));
    let instruction = |own: &FunctionInstruction| {
        own.latency.map_or(own.name.clone(), |cycles| format!("{}={cycles}", own.name))
    };
    line.option("--instruction", compiler.instructions.iter().map(instruction));
    line.switch("--native", arguments.native);
    line.switch("--no-pack", compiler.no_pack);
    line.option("--library", (compiler.library != Library::Guest).then_some(compiler.library));
    line.option("--feedback", compiler.feedback.iter().map(|file| file.path.display()));
    line.switch("-g", compiler.has_debug_information);
    line.option("-O", &compiler.level);
    line.option("-D", compiler.macros.iter().map(|definition| definition.display()));
    line.option("-I", compiler.includes.iter().map(|folder| folder.display()));
    line.option("--target", &compiler.target);
    line.option("--clang-arg", compiler.clang_arguments.iter().map(|argument| argument.display()));
    line.option("-l", &compiler.libraries);
    line.option("-L", compiler.library_folders.iter().map(|folder| folder.display()));
    line.option("--cargo-arg", compiler.cargo_arguments.iter().map(|argument| argument.display()));
    line.option("--max-cycles", guest.max_cycles);
    let is_usual_memory = guest.memory == tvm_vm::Options::default().memory_bytes;
    line.option("--memory", (!is_usual_memory).then_some(guest.memory));
    line.option("--stdin", guest.stdin.iter().map(|file| file.display()));
    line.option("--dir", guest.dir.iter().map(|folder| folder.display()));
    line.switch("--", !guest.arguments.is_empty());
    line.words.extend(guest.arguments.iter().map(|argument| argument.display().to_string()));
    let quote = |word: &String| shlex::try_quote(word).map_or_else(|_| word.clone(), Into::into);
    line.words.iter().map(quote).collect::<Vec<_>>().join(" ")
}
