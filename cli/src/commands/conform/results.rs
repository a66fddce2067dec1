//! The results of a campaign, for people and for CI servers.

use maud::{PreEscaped, html};
use tvm_compiler::Allocator;
use tvm_conformance::internal::Verdict;

use crate::output;

pub(super) struct Finding {
    pub subject: String,
    pub machine: String,
    pub allocator: Option<Allocator>,
    pub verdict: Verdict,
    pub command: String,
}

impl Finding {
    /// A refusal for want of registers is what `spill = false` asks for.
    pub fn is_failure(&self) -> bool {
        !matches!(self.verdict, Verdict::Pass | Verdict::Refused(_))
    }

    fn allocator_name(&self) -> &'static str {
        self.allocator.map_or("default", Allocator::name)
    }

    fn problem(&self) -> Option<(&'static str, &str)> {
        Some(match &self.verdict {
            Verdict::Pass => return None,
            Verdict::Wrong(cause) => ("wrong result", cause),
            Verdict::Undefined(cause) => ("undefined behaviour", cause),
            Verdict::Endless => (
                "over budget",
                "it did not end in time; raise `--max-cycles`, or give a .out file for a long run",
            ),
            Verdict::Invalid(cause) => ("not accepted", cause),
            Verdict::Refused(cause) => ("refused for want of registers", cause),
        })
    }
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    names.fold(Vec::new(), |mut seen, name| {
        seen.extend((!seen.contains(&name)).then_some(name));
        seen
    })
}

pub(super) fn summary(findings: &[Finding]) -> String {
    let describe = |it: &Finding| {
        it.problem().map(|(kind, cause)| {
            format!("{} on {}: {kind}: {cause}\n    {}\n", it.subject, it.machine, it.command)
        })
    };
    let allocators = distinct(findings.iter().map(Finding::allocator_name));
    let mut rows =
        vec![["passed"].iter().chain(&allocators).map(ToString::to_string).collect::<Vec<_>>()];
    for machine in distinct(findings.iter().map(|it| it.machine.as_str())) {
        let cell = |allocator: &&str| {
            let here = || {
                findings
                    .iter()
                    .filter(|it| it.machine == machine && it.allocator_name() == *allocator)
            };
            format!(
                "{}/{}",
                here().filter(|it| it.verdict == Verdict::Pass).count(),
                here().count()
            )
        };
        rows.push([machine.to_owned()].into_iter().chain(allocators.iter().map(cell)).collect());
    }
    let (passed, failed) = (
        findings.iter().filter(|it| it.verdict == Verdict::Pass).count(),
        findings.iter().filter(|it| it.is_failure()).count(),
    );
    let refused = Some(findings.len() - passed - failed)
        .filter(|&count| count > 0)
        .map(|count| format!(", {count} refused"))
        .unwrap_or_default();
    format!(
        "{}{}{passed} passed, {failed} failed{refused}\n",
        findings.iter().filter_map(describe).collect::<String>(),
        output::table(&rows, |column| column == 0)
    )
}

pub(super) fn junit(findings: &[Finding]) -> String {
    // XML has no way to write most control characters.
    let text = |text: &str| text.replace(|letter: char| letter.is_control() && letter != '\n', "?");
    let failures = findings.iter().filter(|it| it.is_failure()).count();
    let skipped = findings.iter().filter(|it| matches!(it.verdict, Verdict::Refused(_))).count();
    let page = html! {
        (PreEscaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"))
        testsuite name="tvm conform" tests=(findings.len()) failures=(failures) skipped=(skipped) {
            @for finding in findings {
                testcase classname=(text(&format!("{}.{}", finding.machine, finding.allocator_name()))) name=(text(&finding.subject)) {
                    @match finding.problem() {
                        Some((kind, cause)) if finding.is_failure() => failure type=(kind) message=(text(cause)) { (text(&finding.command)) },
                        Some((_, cause)) => skipped message=(text(cause)) {},
                        None => {}
                    }
                }
            }
        }
    };
    page.into_string() + "\n"
}
