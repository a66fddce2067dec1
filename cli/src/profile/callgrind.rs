//! `--profile`: the format of KCachegrind and `callgrind_annotate`.

use std::collections::{BTreeMap, HashMap};

use tvm_isa::Program;
use tvm_isa::internal::{Function, SymbolId, Unit};
use tvm_vm::internal::{Cycles, PacketProfile, Profile};

use super::origin::{PacketOrigin, origin_of};
use crate::names::readable;

type Event = (&'static str, fn(&Cycles) -> u64);

/// Those that occur follow the cycles, of which they are parts. A call has only its cycles.
const EVENTS: [Event; 8] = [
    ("UnitCycles", |cycles| cycles.busy_units),
    ("HoldCycles", |cycles| cycles.holds),
    ("MispredictCycles", |cycles| cycles.mispredictions),
    ("FrameCycles", |cycles| cycles.frames),
    ("CodeMissCycles", |cycles| cycles.code_misses.cycles),
    ("DataMissCycles", |cycles| cycles.data_misses.cycles),
    ("CodeMisses", |cycles| cycles.code_misses.count),
    ("DataMisses", |cycles| cycles.data_misses.count),
];

/// Writes each name after a number of its own, so that no name can be taken for a number.
#[derive(Default)]
struct NumberedNames {
    numbers: HashMap<String, usize>,
}

impl NumberedNames {
    fn show(&mut self, name: &str) -> String {
        let next = self.numbers.len() + 1;
        let number = self.numbers.entry(name.to_owned()).or_insert(next);
        // A name cannot hold a line end.
        format!("({number}) {}", name.replace(char::is_control, "?"))
    }
}

fn start_of(unit: &Unit, function: SymbolId) -> PacketOrigin<'_> {
    let mut packets = unit.function(function).into_iter().flat_map(|function| &function.packets);
    packets
        .find_map(|packet| origin_of(unit, packet))
        .unwrap_or(PacketOrigin { file: "???", line: 0 })
}

/// Comments for `--feedback`: the most that any code of each line of `file` ran.
fn runs(unit: &Unit, function: &Function, counts: &[PacketProfile], file: &str) -> String {
    let mut most = BTreeMap::<u32, u64>::new();
    for (packet, counted) in function.packets.iter().zip(counts) {
        let places = packet.instructions.iter().filter_map(|instruction| instruction.location);
        for place in places.filter(|place| unit.files[place.file] == file) {
            let runs = most.entry(place.line).or_default();
            *runs = counted.executions.max(*runs);
        }
    }
    most.iter().map(|(line, runs)| format!("# runs {line} {runs}\n")).collect()
}

pub fn callgrind(program: &Program, profile: &Profile) -> String {
    let unit = program.unit();
    let total: Cycles = profile.packets.values().flatten().map(|packet| packet.cycles).sum();
    let shown: Vec<_> = EVENTS.into_iter().filter(|(_, of)| of(&total) > 0).collect();
    let events: String = shown.iter().map(|(name, _)| format!(" {name}")).collect();
    let costs = |cycles: &Cycles| {
        let others: String = shown.iter().map(|(_, of)| format!(" {}", of(cycles))).collect();
        format!("{}{others}", cycles.total())
    };
    let mut text = format!(
        "# callgrind format\nversion: 1\ncreator: tvm\ndesc: Machine: {}\npositions: line\nevents: Cycles{events}\nsummary: {}\n",
        program.machine(),
        costs(&total)
    );
    let mut names = NumberedNames::default();
    // They are in the order of their packets, as the loops below are.
    let mut calls = profile.calls.iter().peekable();
    for (id, function) in unit.functions() {
        let counts = &profile.packets[id];
        if counts.iter().all(|counted| counted.executions == 0) {
            continue;
        }
        let start = start_of(unit, id);
        let symbol = &unit.symbols[id].name;
        let shown = readable(symbol);
        text += &format!("\nfl={}\nfn={}\n", names.show(start.file), names.show(&shown));
        if shown != symbol.as_str() {
            text += &format!("# symbol {}\n", symbol.replace(char::is_control, "?"));
        }
        text += &runs(unit, function, counts, start.file);
        for (number, (packet, counted)) in function.packets.iter().zip(counts).enumerate() {
            if counted.executions == 0 {
                continue;
            }
            // Inlined lines of other files count at the function's first, so that it stays one entry.
            let line = origin_of(unit, packet)
                .filter(|origin| origin.file == start.file)
                .unwrap_or(start)
                .line;
            text += &format!("{line} {}\n", costs(&counted.cycles));
            while let Some(call) = calls.next_if(|call| (call.caller, call.packet) <= (id, number))
            {
                let callee = start_of(unit, call.callee);
                text += &format!("cfl={}\n", names.show(callee.file));
                text +=
                    &format!("cfn={}\n", names.show(&readable(&unit.symbols[call.callee].name)));
                text += &format!("calls={} {}\n{line} {}\n", call.calls, callee.line, call.cycles);
            }
        }
    }
    text
}
