//! `--measure`: which function is meant, and warnings where its counts would mislead.

use std::path::PathBuf;

use tvm_isa::internal::read_text;
use tvm_isa::{Diagnostic, Program, Statistics};

use crate::failure::Fallible;
use crate::inlined_copies::warn_of_inlined_copies;
use crate::kind::FileKind;
use crate::names::{MEASURED_PREFIX, is_called, name_in_source, readable};

/// The symbol that a Rust function is given to be measured. Its bare name might be the C library's.
pub fn exported_name(function: &str) -> String {
    if readable(function) == function && !function.starts_with(MEASURED_PREFIX) {
        format!("{MEASURED_PREFIX}{}", name_in_source(function))
    } else {
        function.to_owned()
    }
}

fn function_names(program: &Program) -> impl Iterator<Item = &str> {
    let unit = program.unit();
    unit.functions().map(|(id, _)| unit.symbols[id].name.as_str())
}

/// The symbol that `function` means: itself, or else the one Rust or C++ function of that name. The VM
/// reports a name that means nothing.
pub fn symbol(program: &Program, function: Option<&str>) -> Fallible<Option<String>> {
    let Some(function) = function else { return Ok(None) };
    for name in [exported_name(function), function.to_owned()] {
        if function_names(program).any(|defined| defined == name) {
            return Ok(Some(name));
        }
    }
    let namesakes: Vec<_> =
        function_names(program).filter(|name| is_called(name, function)).collect();
    match namesakes[..] {
        [] => Ok(Some(function.to_owned())),
        [only] => Ok(Some(only.to_owned())),
        _ => Err(Diagnostic::new(format!("{} functions are called `{function}`", namesakes.len()))
            .with_help(format!(
                "measure one of them: {}",
                namesakes
                    .iter()
                    .map(|&name| format!("{name} ({})", readable(name)))
                    .collect::<Vec<_>>()
                    .join(", ")
            ))
            .into()),
    }
}

pub fn never_entered(function: &str) -> String {
    format!("`{function}` was never entered, so nothing was counted")
}

/// What is misleading in the counts of `symbol` after a run.
pub fn doubts(symbol: &str, statistics: &Statistics) -> Vec<String> {
    let mut doubts = Vec::new();
    for function in statistics.functions.iter().filter(|function| function.calls == 0) {
        let name = &function.name;
        if name == symbol {
            doubts.push(never_entered(&readable(symbol)));
        } else if name.strip_prefix(symbol).is_some_and(|ending| ending.starts_with('.')) {
            doubts.push(format!(
                "`{name}` is a copy of `{symbol}`, or a `static` function of the same name, and is not counted"
            ));
        }
    }
    doubts
}

/// Warns of each IR file among `files` in which `function` has been inlined.
pub fn check_given_ir(files: &[PathBuf], function: Option<&str>) {
    let Some(function) = function else { return };
    for path in
        files.iter().filter(|path| FileKind::of(path) == Some(FileKind::Ir) && path.is_file())
    {
        // A file that cannot be read is reported when it is compiled.
        warn_of_inlined_copies(path, &read_text(path).unwrap_or_default(), function);
    }
}
