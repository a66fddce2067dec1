//! The command line that repeats one check.

use super::cases::Subject;
use super::{Arguments, Point};
use std::path::Path;
use tvm_compiler::Banks;

pub(super) fn command(subject: &Subject, point: &Point, arguments: &Arguments) -> String {
    let Arguments { compiler, guest, .. } = arguments;
    let mut words = match subject {
        Subject::File(path) => vec![
            if path.to_string_lossy().starts_with('-') {
                Path::new(".").join(path)
            } else {
                path.clone()
            }
            .display()
            .to_string(),
        ],
        Subject::Random(seed) => {
            vec!["--random".to_owned(), "1".to_owned(), "--seed".to_owned(), seed.to_string()]
        }
    };
    let mut add = |flag: &str, values: Vec<String>| {
        words.extend(values.into_iter().flat_map(|value| {
            flag.strip_suffix('=').filter(|_| !value.starts_with('-')).map_or_else(
                || vec![format!("{flag}{value}")],
                |flag| vec![flag.to_owned(), value.clone()],
            )
        }))
    };
    let shown =
        |values: &[std::ffi::OsString]| values.iter().map(|it| it.display().to_string()).collect();
    add("--machine=", Vec::from_iter(point.options.machine.clone()));
    add("--set=", point.options.settings.clone());
    add("--allocator=", Vec::from_iter(point.options.allocator.map(|it| it.to_string())));
    add("--banks=", Vec::from_iter((point.banks != Banks::Auto).then(|| point.banks.to_string())));
    add(
        "--",
        [(arguments.native, "native"), (compiler.no_pack, "no-pack")]
            .iter()
            .filter(|it| it.0)
            .map(|it| it.1.to_owned())
            .collect(),
    );
    add("-O", Vec::from_iter(compiler.level.clone()));
    add("-D", shown(&compiler.macros));
    add("-I", shown(&compiler.includes));
    add("--target=", Vec::from_iter(compiler.target.clone()));
    add("--clang-arg=", shown(&compiler.clang_arguments));
    add("--max-cycles=", Vec::from_iter(guest.max_cycles.map(|it| it.to_string())));
    add(
        "--memory=",
        Vec::from_iter(
            (guest.memory != tvm_vm::Options::default().memory_bytes)
                .then(|| guest.memory.to_string()),
        ),
    );
    add("--stdin=", Vec::from_iter(guest.stdin.as_ref().map(|it| it.display().to_string())));
    add("--dir=", Vec::from_iter(guest.dir.as_ref().map(|it| it.display().to_string())));
    add(
        "",
        guest
            .arguments
            .first()
            .map(|_| "--".to_owned())
            .into_iter()
            .chain(shown(&guest.arguments) as Vec<String>)
            .collect(),
    );
    let quoted =
        words.iter().map(|word| shlex::try_quote(word).map_or_else(|_| word.clone(), Into::into));
    ["tvm conform".to_owned()].into_iter().chain(quoted).collect::<Vec<_>>().join(" ")
}
