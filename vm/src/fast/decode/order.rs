//! Orders a run of micro-operations so that each tends to follow the one whose result it uses.
//!
//! A schedule for a wide machine interleaves chains; the host runs them faster one after another,
//! through the accumulators. Whatever may trap keeps its order.

use super::expand::Micro;
use crate::load::Slot;

/// The most micro-operations that are ordered together: one bit for each.
pub(super) const WINDOW: usize = 64;

struct Node {
    /// Those that must come before it.
    after: u64,
    /// Those among them whose results it uses.
    uses: u64,
}

/// `last_use` is read by what follows the run. Gives positions in `micros`.
pub(super) fn chains(micros: &[Micro], last_use: Option<Slot>) -> Vec<usize> {
    let mut nodes = Vec::with_capacity(micros.len());
    let mut writers: Vec<(Slot, usize)> = Vec::new();
    let mut readers: Vec<(Slot, usize)> = Vec::new();
    let (mut last_trap, mut used) = (0, 0);
    let writer_of = |writers: &[(Slot, usize)], slot| {
        writers.iter().rfind(|it| it.0 == slot).map_or(0, |it| 1 << it.1)
    };
    for (at, micro) in micros.iter().enumerate() {
        let uses = micro.reads().fold(0, |uses, slot| uses | writer_of(&writers, slot));
        let mut after = uses;
        if micro.may_trap() || micro.destination == Some(Slot::SP) {
            after |= std::mem::replace(&mut last_trap, 1 << at);
        }
        if let Some(slot) = micro.destination {
            after |= writer_of(&writers, slot);
            readers.retain(|&(read, reader)| {
                after |= u64::from(read == slot) << reader;
                read != slot
            });
            writers.push((slot, at));
        }
        readers.extend(micro.reads().map(|slot| (slot, at)));
        used |= uses;
        nodes.push(Node { after, uses });
    }
    let last = last_use.map_or(0, |slot| writer_of(&writers, slot));
    let mut order = Vec::with_capacity(nodes.len());
    let mut placed = 0;
    let all = u64::MAX.unbounded_shr((WINDOW - nodes.len()) as u32);
    for wanted in [all & !used & !last, last, all] {
        place(&nodes, wanted, &mut placed, &mut order);
    }
    order
}

fn place(nodes: &[Node], wanted: u64, placed: &mut u64, order: &mut Vec<usize>) {
    while wanted & !*placed != 0 {
        let at = (wanted & !*placed).trailing_zeros() as usize;
        let Node { after, uses } = nodes[at];
        place(nodes, after & !uses, placed, order);
        place(nodes, uses, placed, order);
        *placed |= 1 << at;
        order.push(at);
    }
}
