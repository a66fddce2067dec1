//! The commands in the manual run, and print what it shows.

use crate::support::{files, read, root, scratch, tvm};

/// In a `console` block a command follows `$`, and its output follows it. A `sh` block shows no
/// output. Commands that are not tvm's, or that need clang, are left to `.ci/run`.
fn examples(page: &str) -> Vec<(&str, Option<&str>)> {
    let mut examples = Vec::new();
    for block in page.split("```").skip(1).step_by(2) {
        if let Some(session) = block.strip_prefix("console") {
            let steps = session.split("\n$ ").skip(1);
            examples.extend(steps.map(|step| {
                step.split_once('\n').map_or((step, Some("")), |it| (it.0, Some(it.1)))
            }));
        } else if let Some(lines) = block.strip_prefix("sh\n") {
            examples.extend(lines.lines().map(|line| (line, None)));
        }
    }
    let of_tvm = |(line, output): (_, _)| {
        let arguments = ["tvm ", "cargo run --release -- "]
            .iter()
            .find_map(|it| str::strip_prefix(line, it))?;
        Some((arguments, output))
    };
    examples.into_iter().filter_map(of_tvm).collect()
}

#[test]
fn the_commands_run_and_print_what_is_shown() {
    let mut count = 0;
    for path in files("docs", "md").into_iter().chain([root().join("README.md")]) {
        for (line, shown) in examples(&read(&path)) {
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
