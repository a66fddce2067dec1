//! Finds in the debug information of IR text where a function has been inlined.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::path::Path;

use crate::failure::warn;

pub fn warn_of_inlined_copies(file: &Path, ir: &str, function: &str) {
    warn_of(file, ir, [function], "`--measure` does not count those calls");
}

pub fn warn_of_inlined_instructions(file: &Path, ir: &str, functions: &[String]) {
    let functions = functions.iter().map(String::as_str);
    warn_of(file, ir, functions, "those calls may not become the instruction");
}

fn warn_of<'f>(
    file: &Path,
    ir: &str,
    functions: impl IntoIterator<Item = &'f str>,
    consequence: &str,
) {
    let nodes = LazyCell::new(|| DebugNodes::of(ir));
    for function in functions.into_iter().filter(|function| ir.contains(function)) {
        let hosts = nodes.hosts_of_copies(function);
        if !hosts.is_empty() {
            warn(format_args!(
                "{}: `{function}` was inlined into `{}`, and {consequence}; mark it \
                 `__attribute__((noinline))` or `#[inline(never)]`",
                file.display(),
                hosts.join("`, `")
            ));
        }
    }
}

/// The lines `!7 = !DILocation(...)` of an IR text, by their `!7`.
struct DebugNodes<'a> {
    by_name: HashMap<&'a str, &'a str>,
}

impl<'a> DebugNodes<'a> {
    fn of(ir: &'a str) -> Self {
        let nodes = ir.lines().map(str::trim).filter(|line| line.starts_with('!'));
        Self { by_name: nodes.filter_map(|line| line.split_once(" = ")).collect() }
    }

    /// `node`, and the nodes that `link` leads to from it. A cycle is cut off.
    fn chain(&self, node: &'a str, link: &'static str) -> impl Iterator<Item = &'a str> {
        const MAX_DEPTH: usize = 1000;
        let next = move |node: &&'a str| self.by_name.get(field(node, link)?).copied();
        std::iter::successors(Some(node), next).take(MAX_DEPTH)
    }

    fn subprogram_of(&self, location: &'a str) -> Option<&'a str> {
        self.chain(location, "scope").find(|node| node.contains("!DISubprogram("))
    }

    /// It has a function of nearly every short name, and the user means none of them.
    fn is_from_rust_library(&self, subprogram: &str) -> bool {
        let file = field(subprogram, "file").and_then(|file| self.by_name.get(file));
        file.is_some_and(|file| {
            ["\"/rustc/", "\"/rust/deps", "/rustlib/src/"].iter().any(|mark| file.contains(mark))
        })
    }

    /// The other functions that hold a copy of `function`, in order of name.
    fn hosts_of_copies(&self, function: &str) -> Vec<&'a str> {
        let is_function = |subprogram: &str| {
            // The name of a generic function's instance ends in its types.
            let name = field(subprogram, "name").and_then(|name| name.split('<').next());
            field(subprogram, "linkageName") == Some(function)
                || (name == Some(function) && !self.is_from_rust_library(subprogram))
        };
        let mut hosts = Vec::new();
        for &location in self.by_name.values().filter(|node| node.contains("inlinedAt: ")) {
            if self.subprogram_of(location).is_some_and(is_function) {
                let outermost = self.chain(location, "inlinedAt").last();
                let host = outermost.and_then(|call| self.subprogram_of(call));
                hosts.extend(
                    host.filter(|host| !is_function(host)).and_then(|host| field(host, "name")),
                );
            }
        }
        hosts.sort_unstable();
        hosts.dedup();
        hosts
    }
}

/// The value of `key: value` in a node, without its quotes.
fn field<'a>(node: &'a str, key: &str) -> Option<&'a str> {
    let rest = node.match_indices(key).find_map(|(at, _)| {
        node[at + key.len()..].strip_prefix(": ").filter(|_| node[..at].ends_with(['(', ' ']))
    })?;
    match rest.strip_prefix('"') {
        Some(quoted) => quoted.split('"').next(),
        None => rest.split([',', ')']).next(),
    }
}
