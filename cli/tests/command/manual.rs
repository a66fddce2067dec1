//! The commands in the manual run, and print what it shows.

use crate::support::{files, read, root, scratch, tvm};

struct Example<'a> {
    arguments: &'a str,
    shown: Option<&'a str>,
}

/// In a `console` block a command follows `$`, and its output follows it. A `sh` block shows no
/// output. Commands that are not tvm's, or that need clang, are left to `.ci/run`.
fn examples<'a>(page: &'a str) -> Vec<Example<'a>> {
    let mut examples = Vec::new();
    let mut add = |line: &'a str, shown| {
        let arguments = line.strip_prefix("tvm ").or(line.strip_prefix("cargo run --release -- "));
        examples.extend(arguments.map(|arguments| Example { arguments, shown }));
    };
    for block in page.split("```").skip(1).step_by(2) {
        if let Some(session) = block.strip_prefix("console") {
            for step in session.split("\n$ ").skip(1) {
                let (line, output) = step.split_once('\n').unwrap_or((step, ""));
                add(line, Some(output));
            }
        } else if let Some(lines) = block.strip_prefix("sh\n") {
            for line in lines.lines() {
                add(line, None);
            }
        }
    }
    examples
}

#[test]
fn the_commands_run_and_print_what_is_shown() {
    let mut count = 0;
    for path in files("docs", "md").into_iter().chain([root().join("README.md")]) {
        for Example { arguments: line, shown } in examples(&read(&path)) {
            let ended = tvm(&line.replace("target/tmp/", scratch("").to_str().unwrap()));
            let printed = format!("{}{}", ended.stdout, ended.stderr);
            assert_eq!(ended.status, Some(0), "{path:?}: {line}\n{printed}");
            assert_eq!(
                shown.unwrap_or(&printed).trim_end(),
                printed.trim_end(),
                "{path:?}: {line}"
            );
            count += 1;
        }
    }
    assert!(count >= 10);
}

#[test]
fn the_debugger_page_lists_the_commands_as_help_does() {
    let help = crate::support::tvm_with_input("debug programs/examples/hello.s", "help").ok();
    assert!(help.lines().count() > 20 && read("docs/debugger.md").contains(&help), "{help}");
}

#[test]
fn each_command_has_an_example_and_a_completion() {
    let script = tvm("completions bash").ok();
    for command in [
        "run",
        "compile",
        "debug",
        "sweep",
        "explore",
        "c++",
        "check",
        "dap",
        "report",
        "conform",
        "disasm",
        "machines",
        "completions",
    ] {
        assert!(
            tvm(&format!("{command} --help")).ok().contains(&format!("Example:\n  tvm {command} "))
        );
        assert!(script.contains(&format!("tvm,{command})")), "{command}");
    }
}

#[test]
fn each_help_is_short() {
    let whole = tvm("--help").ok();
    let listed = whole.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let commands = listed.lines().filter_map(|line| line.split_whitespace().next());
    for command in commands.filter(|&command| command != "help") {
        let help = tvm(&format!("{command} --help")).ok();
        assert!(help.lines().count() <= 70 && help.lines().all(|line| line.len() <= 120), "{help}");
        assert_eq!(tvm(&format!("{command} -h")).ok(), help);
    }
}

#[test]
fn the_assembly_on_the_page_of_concepts_assembles() {
    let page = read("docs/concepts.md");
    let blocks: Vec<_> = page.split("```asm").skip(1).collect();
    for block in &blocks {
        let text = format!(".func f(){}ret\n.end", block.split("```").next().unwrap());
        tvm_isa::Program::assemble(tvm_isa::Source::new("concept.s", &text)).unwrap();
    }
    assert_eq!(blocks.len(), 5);
}
