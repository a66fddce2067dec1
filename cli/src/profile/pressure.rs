//! How many registers of each class are live before each packet.

use std::collections::BTreeSet;

use tvm_isa::internal::{Function, PerClass, Register, Resource};

use super::loops::successors;

pub(super) fn pressure(function: &Function) -> Vec<PerClass<u32>> {
    let numbered = |resource| {
        if let Resource::Register(it @ Register::Numbered(..)) = resource { Some(it) } else { None }
    };
    let mut predecessors = vec![Vec::new(); function.packets.len()];
    (0..function.packets.len()).for_each(|from| {
        successors(function, from).into_iter().for_each(|to| predecessors[to].push(from))
    });
    let reads = function.packets.iter().enumerate().flat_map(|(at, packet)| {
        packet
            .instructions
            .iter()
            .flat_map(|it| it.reads())
            .filter_map(numbered)
            .map(move |it| (it, at))
    });
    let (mut counts, mut last_counted) = (
        vec![PerClass::<u32>::default(); function.packets.len()],
        vec![None; function.packets.len()],
    );
    for (register, reader) in reads.collect::<BTreeSet<_>>() {
        let overwrites = |at: usize| {
            function.packets[at].instructions.iter().any(|it| {
                it.guard.is_none() && it.writes().any(|it| it == Resource::Register(register))
            })
        };
        let mut pending = vec![reader];
        while let Some(at) = pending.pop() {
            if last_counted[at].replace(register) != Some(register) {
                counts[at][register.class()] += 1;
                pending.extend(predecessors[at].iter().filter(|&&from| !overwrites(from)));
            }
        }
    }
    counts
}
