//! The loops of a finished function.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use tvm_isa::internal::Function;

use crate::flow::successors;

/// From each target of a backward branch through the last branch to it.
pub(super) fn loops(function: &Function) -> Vec<RangeInclusive<usize>> {
    let mut last_branch_to = BTreeMap::new();
    for from in 0..function.packets.len() {
        for to in successors(function, from).into_iter().filter(|&to| to <= from) {
            last_branch_to.insert(to, from);
        }
    }
    last_branch_to.into_iter().map(|(first, last)| first..=last).collect()
}
