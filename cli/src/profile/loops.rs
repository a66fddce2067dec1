//! The control flow of a finished function, and its loops.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use tvm_isa::internal::{Control, Function};

pub(super) fn successors(function: &Function, packet: usize) -> Vec<usize> {
    let transfer = function.packets[packet].transfer();
    let mut targets: Vec<_> = match transfer.and_then(|it| it.control()) {
        Some(Control::Branch(label)) => vec![function.labels[*label].packet],
        Some(Control::BranchTable(_, labels)) => {
            labels.iter().map(|it| function.labels[*it].packet).collect()
        }
        Some(Control::BranchIndirect(_)) => function.labels.values().map(|it| it.packet).collect(),
        _ => Vec::new(),
    };
    targets.extend(
        transfer
            .is_none_or(|it| it.guard.is_some() || matches!(it.control(), Some(Control::Call(_))))
            .then_some(packet + 1),
    );
    targets
}

/// From each target of a backward branch through the last branch to it.
pub(super) fn loops(function: &Function) -> Vec<RangeInclusive<usize>> {
    let backward = (0..function.packets.len()).flat_map(|from| {
        successors(function, from)
            .into_iter()
            .filter(move |&to| to <= from)
            .map(move |to| (to, from))
    });
    backward.collect::<BTreeMap<_, _>>().into_iter().map(|(first, last)| first..=last).collect()
}
