//! Runs the files of `tests/passes/PASS/`: an input, a line `---`, and what the pass makes of it.
//!
//! `TVM_UPDATE=1` rewrites what follows that line. Lines that start with `//` say what the file
//! shows, or set it up:
//!
//! | Line | Meaning |
//! |---|---|
//! | `// machine: dsp registers.int=8` | A built-in machine, or a file of `programs/machines`, and settings |
//! | `// allocator: basic`, `// banks: never` | As on the command line |
//! | `// before: blocks simplify` | Passes to run first |
//! | `// then: dead-code` | Passes to run afterwards |
//!
//! A `.mir` file is one function of machine IR. If its name starts with `keeps_`, the pass must leave
//! it as it is, and it has no second part. A `.ll` or `.s` file goes through the whole compiler, and
//! expects what `--print-after PASS` shows. An error is shown in place of the code.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tvm_isa::{Machine, Source};

use super::job::Job;
use crate::allocator_choice::choose_allocator;
use crate::context::Context;
use crate::driver::compile_logged;
use crate::error::CompileError;
use crate::log::Log;
use crate::mir::{Parsed, parse_for};
use crate::options::Options;
use crate::pass::Pass;

const RULE: &str = "---\n";

struct Case<'a> {
    path: &'a Path,
    pass: Pass,
    input: &'a str,
}

impl Case<'_> {
    fn setting(&self, key: &str) -> Vec<&str> {
        let prefix = format!("// {key}:");
        let lines = self.input.lines().filter_map(|line| line.strip_prefix(&prefix));
        lines.flat_map(str::split_whitespace).collect()
    }

    fn passes(&self, key: &str) -> Vec<Pass> {
        self.setting(key).iter().map(|name| name.parse().unwrap()).collect()
    }

    fn machine(&self) -> Machine {
        let words = self.setting("machine");
        let (name, settings) = words.split_first().unwrap_or((&"infinite", &[]));
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../programs/machines").join(name);
        Machine::builtin(name)
            .or_else(|_| Machine::from_file(file))
            .unwrap()
            .with_settings(settings)
            .unwrap()
    }

    fn options(&self) -> Options {
        let mut options = Options { verify: true, ..Options::default() };
        options.allocator = self.setting("allocator").first().map(|name| name.parse().unwrap());
        if let Some(name) = self.setting("banks").first() {
            options.banks = name.parse().unwrap();
        }
        options
    }

    fn output(&self) -> String {
        let output = if has_ending(self.path, "mir") {
            self.through(&[self.passes("before"), vec![self.pass], self.passes("then")].concat())
        } else {
            self.through_compiler()
        };
        output.unwrap_or_else(|error| match error {
            CompileError::Internal(cause) => panic!("{}: {cause}", self.path.display()),
            other => format!("error: {other}\n"),
        })
    }

    fn through(&self, passes: &[Pass]) -> Result<String, CompileError> {
        let Parsed { function, symbols, machine } = parse_for(self.input, self.machine())
            .unwrap_or_else(|cause| panic!("{}: {cause}", self.path.display()));
        let options = self.options();
        let symbols = Mutex::new(symbols);
        let symbol_named = |name: &str| {
            let mut symbols = symbols.lock().unwrap();
            let known = symbols.keys().find(|&symbol| symbols[symbol] == name);
            known.unwrap_or_else(|| symbols.push(name.to_owned()))
        };
        let context = Context {
            machine: machine.description(),
            options: &options,
            allocator: &choose_allocator(machine.description(), options.allocator)?,
            has_outside_allocator: false,
            unbounded: None,
            names: &|symbol| symbols.lock().unwrap()[symbol].clone(),
            symbol_named: &symbol_named,
            file_names: &|_| String::new(),
        };
        let mut job = Job::new(function, context);
        for &pass in passes {
            job.run(pass, &mut Log::default())?;
        }
        let text = job.function.show(context.names);
        assert_eq!(
            parse_for(&text, machine.clone()).map(|parsed| parsed.show()).as_ref(),
            Ok(&text)
        );
        Ok(text)
    }

    fn through_compiler(&self) -> Result<String, CompileError> {
        let lines = self.input.lines().map(|line| if line.starts_with("//") { "" } else { line });
        let text = lines.collect::<Vec<_>>().join("\n");
        let source = Source::new(self.path.file_name().unwrap().to_str().unwrap(), &text);
        let options = Options { print_after: vec![self.pass], ..self.options() };
        let mut log = Log::default();
        compile_logged(&[source], &self.machine(), &options, &mut log)?;
        let heading = format!("// after {}\n", self.pass);
        Ok(log.listing.replace(&heading, "").trim_end().to_owned() + "\n")
    }
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found == ending)
}

fn must_not_act(path: &Path) -> bool {
    path.file_name().unwrap().to_string_lossy().starts_with("keeps_")
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let found = fs::read_dir(folder).into_iter().flatten();
    let mut paths: Vec<_> = found.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/passes")
}

/// What is wrong with the file, if anything.
fn judge(path: &Path, pass: Pass) -> Option<String> {
    let text = fs::read_to_string(path).unwrap();
    let (input, expected) = text.split_once(RULE).unwrap_or((&text, ""));
    let case = Case { path, pass, input };
    let output = case.output();
    if has_ending(path, "mir") {
        let has_acted = case.through(&[case.passes("before"), case.passes("then")].concat()).ok()
            != Some(output.clone());
        match (must_not_act(path), has_acted) {
            (true, false) => return None,
            (true, true) => return Some(format!("the pass must not act, but gives\n{output}")),
            (false, false) => return Some("the pass does nothing".to_owned()),
            (false, true) => {}
        }
    }
    if std::env::var_os("TVM_UPDATE").is_some() {
        fs::write(path, [input, RULE, &output].concat()).unwrap();
        return None;
    }
    (output != expected).then(|| format!("the pass gives\n{output}"))
}

#[test]
fn each_pass_gives_what_its_files_expect() {
    let mut faults = String::new();
    for folder in entries(&root()) {
        let pass = folder.file_name().unwrap().to_string_lossy().parse().unwrap();
        for path in entries(&folder) {
            if let Some(fault) = judge(&path, pass) {
                faults += &format!("{}: {fault}\n", path.display());
            }
        }
    }
    assert!(faults.is_empty(), "{faults}\n`TVM_UPDATE=1` rewrites what the files expect");
}

#[test]
fn each_pass_has_files_that_show_what_it_does_and_where_it_must_not() {
    // These act on everything, or on nothing.
    let is_total = |pass: Pass| {
        pass.parts().next().is_some()
            || matches!(pass, Pass::Parse | Pass::Select | Pass::Check | Pass::Frame)
    };
    let lacks_files = |&&pass: &&Pass| {
        let files = entries(&root().join(pass.name()));
        let idle = files.iter().filter(|path| must_not_act(path)).count();
        let is_own = pass != Pass::Check && pass.parts().next().is_none();
        (is_own && files.len() - idle < 2) || (!is_total(pass) && idle == 0)
    };
    let lacking: Vec<_> = Pass::ALL.iter().filter(lacks_files).collect();
    assert!(lacking.is_empty(), "{lacking:?}");
}
