//! Lets an operation write straight to where its result is only copied, as an argument often is.

use hashbrown::HashMap;
use tvm_isa::internal::{Op, Type};

use super::expand::{Input, Kind, Micro};
use crate::load::Slot;

/// How far before its copy an operation is looked for.
const REACH: usize = 12;

/// The destination and the source, if `micro` changes no bit.
fn as_copy(micro: &Micro) -> Option<(Slot, Slot)> {
    let (Kind::Compute(opcode), &[Input::Slot(source)]) = (micro.kind, &micro.inputs[..]) else {
        return None;
    };
    let is_whole = opcode.op == Op::P2r || (opcode.op == Op::Mov && opcode.ty != Some(Type::I32));
    // A trap looks at `%sp`, so that changes just when the program says.
    Some((micro.destination?, source)).filter(|it| is_whole && it.0 != Slot::SP && it.1 != Slot::SP)
}

/// `is_read_after` says which slots the code after `micros` may read.
pub(super) fn forward_results(micros: &mut Vec<Micro>, is_read_after: impl Fn(Slot) -> bool) {
    if micros.iter().all(|micro| as_copy(micro).is_none()) {
        return;
    }
    let (mut is_live, mut kept) = (HashMap::new(), Vec::with_capacity(micros.len()));
    while let Some(micro) = micros.pop() {
        let is_last_use = |&(_, source): &(Slot, Slot)| {
            !is_live.get(&source).copied().unwrap_or_else(|| is_read_after(source))
        };
        if let Some((destination, source)) = as_copy(&micro).filter(is_last_use)
            && let Some(producer) = producer(micros, destination, source)
        {
            producer.destination = Some(destination);
            continue;
        }
        is_live.extend(micro.destination.map(|slot| (slot, micro.guard.is_some())));
        is_live.extend(micro.reads().map(|slot| (slot, true)));
        kept.push(micro);
    }
    micros.extend(kept.into_iter().rev());
}

/// The last writer of `source`, if nothing since then names either slot.
fn producer(before: &mut [Micro], destination: Slot, source: Slot) -> Option<&mut Micro> {
    let names_either = |micro: &&mut Micro| {
        micro.reads().chain(micro.destination).any(|slot| slot == source || slot == destination)
    };
    let last = before.iter_mut().rev().take(REACH).find(names_either)?;
    (last.destination == Some(source) && last.guard.is_none()).then_some(last)
}
