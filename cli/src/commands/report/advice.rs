//! `--advise`: runs the program with each single change, and with each likely new instruction.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indicatif::HumanCount;
use maud::{Markup, html};
use tvm_compiler::internal::Candidate;
use tvm_isa::Program;
use tvm_isa::internal::{Meaning, OwnInstruction, TimingClass};

use super::changes::changes;
use crate::design::costs::Costs;
use crate::design::results::SweepRow;
use crate::design::space::Design;
use crate::design::trials::Trials;
use crate::failure::Fallible;
use crate::names::readable;
use crate::{output, own_function};

/// Of the candidates that would save most instructions, so many are priced.
const PRICED: usize = 300;
/// So many are tried for their saving, and as many for their saving over their cost.
const TRIED: usize = 6;
const SHOWN: usize = 5;

/// A machine that differs from the report's in one thing.
struct Idea {
    what: String,
    design: Design,
    instruction: Option<OwnInstruction>,
}

/// What came of one.
struct Finding {
    idea: Idea,
    /// Or why there is no good run.
    saved: Result<i64, String>,
    added: i64,
}

pub(super) fn advise(trials: &mut Trials, base: &Design, costs: &Costs) -> Fallible<Markup> {
    let (program, log) = trials.compile_knowing_heat(base)?;
    let mut ideas = Vec::new();
    for change in changes(&base.machine) {
        let settings = change.settings(&base.machine);
        if let Ok(machine) = base.machine.with_settings(&settings) {
            let mut what = format!("{} = {} → {}", change.key, change.old, change.new);
            what.extend(settings[1..].iter().map(|setting| format!(", {setting}")));
            ideas.push(Idea { what, design: Design { machine, ..*base }, instruction: None });
        }
    }
    ideas.extend(instructions(log.candidates, base, &program, costs));
    let designs: Vec<_> = [base].into_iter().chain(ideas.iter().map(|idea| &idea.design)).collect();
    let bar = output::progress_bar(designs.len());
    let mut rows = trials
        .run_all(&designs, &bar)?
        .into_iter()
        .map(|trial| SweepRow::new(Vec::new(), None, trial));
    bar.finish_and_clear();
    let first = rows.next().expect("the machine itself has run");
    let Some(cycles) = first.cycles() else {
        return Ok(
            html! { p { "There is no advice, since the run did not end well: " (first.problem.unwrap_or_default()) "." } },
        );
    };
    let finding = |(idea, mut row): (Idea, SweepRow)| {
        row.compare_with(first.behaviour);
        let saved = row
            .cycles()
            .map(|own| cycles as i64 - own as i64)
            .ok_or(row.problem.unwrap_or_default());
        Finding {
            saved,
            added: costs.of(&idea.design.machine) as i64 - costs.of(&base.machine) as i64,
            idea,
        }
    };
    let mut findings: Vec<_> = ideas.into_iter().zip(rows).map(finding).collect();
    findings.sort_by_key(|finding| (Reverse(finding.saved.clone().ok()), finding.added));
    Ok(section(&findings, cycles))
}

/// The likeliest of `candidates`, each on a machine of its own.
fn instructions(
    candidates: Vec<Candidate>,
    base: &Design,
    program: &Program,
    costs: &Costs,
) -> Vec<Idea> {
    let mut by_body = BTreeMap::new();
    for candidate in candidates {
        let known = by_body
            .entry(candidate.body.clone())
            .or_insert_with(|| Promising { saved: 0.0, hottest: candidate.clone() });
        known.saved += candidate.saved;
        if candidate.saved > known.hottest.saved {
            known.hottest = candidate;
        }
    }
    let mut best: Vec<_> = by_body.into_values().collect();
    best.sort_by(|a, b| b.saved.total_cmp(&a.saved));
    let is_free = |name: &String| {
        base.machine.description().own_named(name).is_none()
            && program.unit().symbols.values().all(|symbol| symbol.name != *name)
    };
    let mut names = (1..).map(|number| format!("new{number}")).filter(is_free);
    let idea = |name: &str, Candidate { body, function, place, .. }: &Candidate| {
        let meaning =
            Meaning::parse(name, TimingClass::Alu, &format!(".func {name}{body}.end")).ok()?;
        let instruction = own_function::with_likely_timing(meaning, None, &base.machine);
        let machine = base.machine.with_instruction(instruction.clone()).ok()?;
        let place =
            place.as_ref().map(|(file, line)| format!(", {file}:{line}")).unwrap_or_default();
        Some(Idea {
            what: format!("{name}, from {}{place}", readable(function)),
            design: Design { machine, ..*base },
            instruction: Some(instruction),
        })
    };
    best.truncate(PRICED);
    let (mut tried, mut rest) = first_few(best, 2);
    let any_name = names.clone().next().expect("the names have no end");
    let worth = |Promising { saved, hottest }: &Promising| {
        let added = idea(&any_name, hottest).map_or(u64::MAX, |idea| {
            costs.of(&idea.design.machine).saturating_sub(costs.of(&base.machine))
        });
        Reverse((1e3 * saved / (added as f64 + 1.0)) as u64)
    };
    rest.sort_by_cached_key(worth);
    tried.extend(first_few(rest, 1).0);
    tried
        .iter()
        .zip(&mut names)
        .filter_map(|(promising, name)| idea(&name, &promising.hottest))
        .collect()
}

/// The candidates that have one body.
struct Promising {
    /// In all their places.
    saved: f64,
    hottest: Candidate,
}

/// The first [`TRIED`], and the rest. Pieces of one function are mostly variants, so each gives only a few.
fn first_few(all: Vec<Promising>, of_each: usize) -> (Vec<Promising>, Vec<Promising>) {
    let mut taken = Vec::new();
    all.into_iter().partition(|Promising { hottest: Candidate { function, .. }, .. }| {
        let is_taken = taken.len() < TRIED
            && taken.iter().filter(|&other| other == function).count() < of_each;
        taken.extend(is_taken.then(|| function.clone()));
        is_taken
    })
}

fn signed(number: i64) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, HumanCount(number.unsigned_abs()))
}

fn table<'a>(findings: impl Iterator<Item = &'a Finding>, cycles: u64) -> Markup {
    html! { table {
        tr { th.text { "change" } th { "cycles saved" } th { "share" } th { "cost added" } th {} }
        @for Finding { idea, saved, added } in findings {
            tr {
                td.text { (idea.what) }
                @match saved {
                    Ok(saved) => {
                        @let share = 100.0 * *saved as f64 / cycles.max(1) as f64;
                        td { (signed(*saved)) } td { (format!("{share:.1}%").replace('-', "−")) } td { (signed(*added)) }
                        td.bar { div style=(format!("width:{:.1}%", share.max(0.0))) {} }
                    }
                    Err(problem) => { td.text colspan="4" { (problem) } }
                }
            }
        }
    } }
}

fn section(findings: &[Finding], cycles: u64) -> Markup {
    let (new, changes): (Vec<_>, Vec<_>) =
        findings.iter().partition(|finding| finding.idea.instruction.is_some());
    let gains = |finding: &&Finding| finding.saved.as_ref().is_ok_and(|&saved| saved > 0);
    let (gaining, others): (Vec<_>, Vec<_>) = changes
        .into_iter()
        .partition(|finding| gains(finding) || (finding.saved == Ok(0) && finding.added < 0));
    let best: Vec<_> = new.iter().copied().filter(gains).take(SHOWN).collect();
    html! {
        p.note {
            "Each change was compiled and run by itself, and is compared with " (HumanCount(cycles)) " cycles. "
            "Savings do not add up, and one of a few percent may be the scheduler's luck."
        }
        (table(gaining.into_iter(), cycles))
        details { summary { (others.len()) " more changes save nothing" } (table(others.into_iter(), cycles)) }
        h3 { "New instructions" }
        p.note { (new.len()) " pieces of the hot code were tried as instructions. Each latency is a guess." }
        @if best.is_empty() { p { "None saved any cycles." } } @else { (table(best.iter().copied(), cycles)) }
        div.instructions { @for instruction in best.iter().flat_map(|finding| &finding.idea.instruction) { pre { (instruction.table()) } } }
    }
}
