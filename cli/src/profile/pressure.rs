//! How many registers of each class are live before each packet.
//!
//! A register is live on every path that leads back from a packet that reads it, as far as a packet
//! that surely overwrites it. The registers are walked one at a time, so one mark for each packet
//! says whether the current register has been counted there.

use std::collections::BTreeMap;

use tvm_isa::internal::{Function, Packet, PerClass, Register, Resource};

use crate::flow::successors;

pub(super) fn pressure(function: &Function) -> Vec<PerClass<u32>> {
    let packets = &function.packets;
    let mut predecessors = vec![Vec::new(); packets.len()];
    let mut readers = BTreeMap::<Register, Vec<usize>>::new();
    for (at, packet) in packets.iter().enumerate() {
        for next in successors(function, at) {
            predecessors[next].push(at);
        }
        for read in packet.instructions.iter().flat_map(|instruction| instruction.reads()) {
            if let Resource::Register(register @ Register::Numbered(..)) = read {
                readers.entry(register).or_default().push(at);
            }
        }
    }
    let mut counts = vec![PerClass::<u32>::default(); packets.len()];
    let mut last_counted = vec![None; packets.len()];
    for (register, mut pending) in readers {
        while let Some(at) = pending.pop() {
            if last_counted[at] != Some(register) {
                last_counted[at] = Some(register);
                counts[at][register.class()] += 1;
                pending.extend(
                    predecessors[at].iter().filter(|&&from| !overwrites(&packets[from], register)),
                );
            }
        }
    }
    counts
}

fn overwrites(packet: &Packet, register: Register) -> bool {
    let unguarded = packet.instructions.iter().filter(|instruction| instruction.guard.is_none());
    unguarded
        .flat_map(|instruction| instruction.writes())
        .any(|written| written == Resource::Register(register))
}
