//! `--profile`: the format of KCachegrind and `callgrind_annotate`.

use std::fmt::Write;

use tvm_isa::Program;
use tvm_isa::internal::SymbolId;
use tvm_vm::internal::Profile;

use super::source_of;

pub fn callgrind(program: &Program, profile: &Profile) -> String {
    let unit = program.unit();
    let total: u64 = profile.packets.values().flatten().map(|packet| packet.cycles.total()).sum();
    let mut text = format!(
        "# callgrind format\nversion: 1\ncreator: tvm\ndesc: Machine: {}\npositions: line\nevents: Cycles\nsummary: {total}\n",
        program.machine()
    );
    // With a number before it, no name can be taken for a number. A name cannot hold a line end.
    let mut numbers = std::collections::HashMap::new();
    let mut named = |name: &str| {
        let next = numbers.len() + 1;
        format!(
            "({}) {}",
            numbers.entry(name.to_owned()).or_insert(next),
            name.replace(char::is_control, "?")
        )
    };
    let start = |id: SymbolId| {
        unit.function(id)
            .and_then(|it| it.packets.iter().find_map(|it| source_of(unit, it)))
            .unwrap_or(("???", 0))
    };
    let mut calls = profile.calls.iter().peekable();
    for (id, function) in
        unit.functions().filter(|(id, _)| profile.packets[*id].iter().any(|it| it.executions > 0))
    {
        let _ = writeln!(text, "\nfl={}\nfn={}", named(start(id).0), named(&unit.symbols[id].name));
        for (number, (packet, counted)) in function
            .packets
            .iter()
            .zip(&profile.packets[id])
            .enumerate()
            .filter(|it| it.1.1.executions > 0)
        {
            // Inlined lines of other files count at the function's first, so that it stays one entry.
            let line =
                source_of(unit, packet).filter(|it| it.0 == start(id).0).unwrap_or(start(id)).1;
            let _ = writeln!(text, "{line} {}", counted.cycles.total());
            while let Some(call) = calls.next_if(|call| (call.caller, call.packet) <= (id, number))
            {
                let (file, first_line) = start(call.callee);
                let _ = writeln!(
                    text,
                    "cfl={}\ncfn={}\ncalls={} {first_line}\n{line} {}",
                    named(file),
                    named(&unit.symbols[call.callee].name),
                    call.calls,
                    call.cycles
                );
            }
        }
    }
    text
}
