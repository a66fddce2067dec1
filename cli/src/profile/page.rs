//! `tvm report`: one page that needs no other file.

use std::cmp::Reverse;
use std::collections::HashMap;

use indicatif::HumanCount;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use tvm_isa::Program;
use tvm_isa::internal::{Class, Function, Printer, SymbolId, Unit};
use tvm_vm::Run;
use tvm_vm::internal::{Cycles, PacketProfile, Profile};

use super::loops::loops;
use super::pressure::pressure;
use super::source_of;

/// How many functions and loops are listed, and how many functions are shown in full.
const LISTED: usize = 30;
const SHOWN: usize = 8;

struct Page<'a> {
    unit: &'a Unit,
    profile: &'a Profile,
    total: u64,
    /// Those that ran, the dearest first.
    functions: Vec<(SymbolId, &'a Function, u64)>,
}

fn cycles(packets: &[PacketProfile]) -> u64 {
    packets.iter().map(|packet| packet.cycles.total()).sum()
}

pub fn page(title: &str, program: &Program, run: &Run, profile: &Profile) -> String {
    let unit = program.unit();
    let mut functions: Vec<_> = unit
        .functions()
        .map(|(id, function)| (id, function, cycles(&profile.packets[id])))
        .filter(|it| it.2 > 0)
        .collect();
    functions.sort_by_key(|it| Reverse(it.2));
    let (counts, page) = (
        run.statistics.total,
        Page { unit, profile, total: run.statistics.total.cycles, functions },
    );
    let markup = html! {
        (DOCTYPE)
        html lang="en" {
            head { meta charset="utf-8"; title { (title) } style { (PreEscaped(include_str!("page.css"))) } }
            body {
                h1 { (title) }
                p { "On " b { (program.machine()) } ": " b { (HumanCount(counts.cycles)) " cycles" } ", " (HumanCount(counts.instructions)) " instructions, "
                    (HumanCount(counts.spill_stores + counts.spill_loads)) " spills, " (HumanCount(counts.extenders)) " extenders. Outcome: " (run.outcome.name()) "." }
                h2 { "What the cycles were spent on" } (page.causes())
                h2 { "Functions" } (page.shares(["function", "cycles"], page.functions.iter().take(LISTED).map(|it| (page.link(it.0), it.2)), page.total))
                h2 { "Loops" } p.note { "Each with the loops inside it, but without the functions that it calls." } (page.loops())
                h2 { "Slot use" } (page.slots(counts.packets))
                h2 { "The hot code" }
                p.note { "Rows are shaded by cost. The columns of numbers on the right count the live registers. " span.spill { "Spills" } " and " span.extender { "extenders" } " are marked. Code that never ran is left out." }
                @for &(id, function, _) in page.functions.iter().take(SHOWN) { (page.listing(id, function)) }
            }
        }
    };
    markup.into_string()
}

impl Page<'_> {
    fn link(&self, id: SymbolId) -> Markup {
        let is_shown = self.functions.iter().take(SHOWN).any(|it| it.0 == id);
        html! { a href=[is_shown.then(|| format!("#{id}"))] { (self.unit.symbols[id].name) } }
    }

    fn shares(
        &self,
        [what, unit]: [&str; 2],
        rows: impl Iterator<Item = (Markup, u64)>,
        total: u64,
    ) -> Markup {
        html! { table {
            tr { th.text { (what) } th { (unit) } th { "share" } th {} }
            @for (name, count) in rows {
                @let share = format!("{:.1}%", 100.0 * count as f64 / total.max(1) as f64);
                tr { td.text { (name) } td { (HumanCount(count)) } td { (share) } td.bar { div style={ "width:" (share) } {} } }
            }
        } }
    }

    fn causes(&self) -> Markup {
        let all: Cycles = self.profile.packets.values().flatten().map(|packet| packet.cycles).sum();
        let stalls = all.stalls.by_cause().filter(|it| it.1 > 0).map(|(cause, cycles)| {
            (format!("stalls for {}", cause.key().replace('_', " ")), cycles)
        });
        let rest = [
            ("waits at the end of a block", all.block_end),
            ("taken branches", all.taken_branches),
            ("host calls", all.host_calls),
        ];
        let rows = [("issue".to_owned(), all.issue)]
            .into_iter()
            .chain(stalls)
            .chain(rest.map(|(name, cycles)| (name.to_owned(), cycles)));
        self.shares(
            ["cause", "cycles"],
            rows.map(|(name, cycles)| (html! { (name) }, cycles)),
            self.total,
        )
    }

    fn loops(&self) -> Markup {
        let of_function = |&(id, function, _): &(SymbolId, &Function, u64)| {
            let row = |range: std::ops::RangeInclusive<usize>| {
                let (first, counted) = (*range.start(), &self.profile.packets[id][range]);
                let label = function
                    .labels
                    .values()
                    .find(|label| label.packet == first)
                    .map_or("", |label| &label.name);
                let source = source_of(self.unit, &function.packets[first])
                    .map(|(file, line)| format!(", {file}:{line}"))
                    .unwrap_or_default();
                (
                    html! { (self.link(id)) " at " (label) (source) ": " (HumanCount(counted[0].executions)) " times round" },
                    cycles(counted),
                )
            };
            loops(function).into_iter().map(row).filter(|row| row.1 > 0).collect::<Vec<_>>()
        };
        let mut rows: Vec<_> = self.functions.iter().flat_map(of_function).collect();
        rows.sort_by_key(|row| Reverse(row.1));
        self.shares(["loop", "cycles"], rows.into_iter().take(LISTED), self.total)
    }

    fn slots(&self, packets: u64) -> Markup {
        let mut by_slots = std::collections::BTreeMap::<u32, u64>::new();
        for (packet, counted) in self
            .functions
            .iter()
            .flat_map(|it| it.1.packets.iter().zip(&self.profile.packets[it.0]))
        {
            *by_slots.entry(packet.demand().slots()).or_default() += counted.executions;
        }
        let available = self.unit.machine.description().packet.slots;
        self.shares(
            ["slots filled", "packets"],
            by_slots
                .into_iter()
                .map(|(slots, count)| (html! { (slots) " of " (available) }, count)),
            packets,
        )
    }

    fn listing(&self, id: SymbolId, function: &Function) -> Markup {
        let (printer, counted, live) =
            (Printer { unit: self.unit, function }, &self.profile.packets[id], pressure(function));
        let hottest = counted.iter().map(|it| it.cycles.total()).max().unwrap_or(0).max(1);
        let classes: Vec<_> =
            Class::ALL.into_iter().filter(|&class| live.iter().any(|it| it[class] > 0)).collect();
        let labels: HashMap<_, _> =
            function.labels.values().map(|label| (label.packet, &label.name)).collect();
        let (mut files, mut shown) = (HashMap::new(), None);
        let mut source = |packet| {
            let (file, line) =
                source_of(self.unit, packet).filter(|&it| shown.replace(it) != Some(it))?;
            let lines = files.entry(file).or_insert_with(|| crate::loading::source_lines(file));
            Some(format!(
                "{line}: {}",
                lines.get((line as usize).wrapping_sub(1)).map_or(file, |it| it.trim())
            ))
        };
        html! {
            h3 id=(id) { (self.unit.symbols[id].name) }
            table.code {
                tr { th { "cycles" } th { "runs" } th.text { "assembly" } th.text { "source" } @for class in &classes { th { (class.name()) } } }
                @for (at, packet) in function.packets.iter().enumerate().filter(|it| counted[it.0].executions > 0) {
                    @if let Some(label) = labels.get(&at) { tr { td {} td {} td.text.label { (label) ":" } } }
                    tr style=(format!("background:rgba(255,140,40,{:.2})", 0.6 * counted[at].cycles.total() as f64 / hottest as f64)) {
                        td { (HumanCount(counted[at].cycles.total())) } td { (HumanCount(counted[at].executions)) }
                        td.text { @for (slot, it) in packet.instructions.iter().enumerate() {
                            @if slot > 0 { " ; " }
                            span.spill[it.spill].extender[it.needs_extender()] { (printer.instruction(it)) }
                        } }
                        td.text.source { (source(packet).unwrap_or_default()) }
                        @for &class in &classes { td { (live[at][class]) } }
                    }
                }
            }
        }
    }
}
