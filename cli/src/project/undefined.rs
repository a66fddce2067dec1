//! What a program can reach and nothing defines.

use std::collections::BTreeMap;

use tvm_isa::internal::{Definition, MAX_DIAGNOSTICS, SymbolId};
use tvm_isa::{Diagnostic, Position, Program};
use tvm_vm::internal::is_provided;

use crate::names::readable;

/// What of C++ is left out, by a part of the readable names that it needs.
const LEFT_OUT: [(&[&str], &str); 3] = [
    (
        &["__cxa_throw", "__cxa_rethrow", "_exception", "exception_ptr", "__cxa_begin_catch"],
        "tvm has no exceptions, so a program cannot `throw`; build it with `-fno-exceptions`",
    ),
    (
        &[
            "stream",
            "std::cout",
            "std::cerr",
            "std::clog",
            "std::cin",
            "ios_base",
            "ios_failure",
            "basic_ios",
            "std::locale",
            "std::ctype",
            "facet",
        ],
        "tvm has no `<iostream>`, and no other stream or locale of C++; use `<cstdio>`",
    ),
    (
        &["std::"],
        "tvm lacks this part of the C++ library; if it is a template's, build its user with `tvm c++`",
    ),
];

pub struct Undefined {
    pub error: Diagnostic,
    /// It is a part of C++ that tvm leaves out.
    pub is_left_out: bool,
}

/// In order of name, and each kind of what is left out only once.
pub fn undefined(program: &Program) -> Vec<Undefined> {
    let unit = program.unit();
    let is_missing = |id: SymbolId| {
        matches!(unit.symbols[id].definition, Definition::Import { weak: false })
            && !is_provided(&unit.symbols[id].name)
    };
    let mut users = BTreeMap::new();
    if unit.symbols.keys().any(is_missing) {
        for (user, symbol) in &unit.symbols {
            symbol.definition.clone().visit_symbols_mut(|&mut id| {
                if is_missing(id) {
                    users.entry(readable(&unit.symbols[id].name)).or_insert(user);
                }
            });
        }
    }
    let (mut all, mut told) = (Vec::new(), Vec::new());
    for (name, user) in users {
        let cure = LEFT_OUT.iter().find(|(parts, _)| {
            parts.iter().any(|part| name.contains(part))
                && (name.contains("std::") || name.starts_with("__cxa"))
        });
        if cure.is_some() && told.contains(&cure) {
            continue;
        }
        told.push(cure);
        let mut error = Diagnostic::new(format!(
            "undefined symbol `{name}`, which `{}` uses",
            readable(&unit.symbols[user].name)
        ))
        .with_help(cure.map_or("add the file or the library that defines it", |(_, cure)| cure));
        if let Some(place) = unit.function(user).and_then(|function| {
            function.instructions().find_map(|instruction| instruction.location)
        }) {
            (error.file, error.position) =
                (Some(unit.files[place.file].clone()), Some(Position::new(place.line, 1)));
        }
        all.push(Undefined { error, is_left_out: cure.is_some() });
    }
    all.sort_by_key(|undefined| !undefined.is_left_out);
    all.truncate(MAX_DIAGNOSTICS);
    all
}
