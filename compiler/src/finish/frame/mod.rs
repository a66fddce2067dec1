//! Lays out the frame, and finishes what needs its offsets.
//!
//! Needs physical registers. Leaves only `%fp` and `%sp` for slots, every offset
//! within the machine's reach, and the callee-saved registers saved and restored.
//!
//! From `%fp` up lie an emergency slot, the spill slots by how often they are used, the saved
//! registers, and then the program's own objects, the smallest first, or the frame of lifted assembly.

mod far;
mod saves;
mod sink;

use std::cmp::Reverse;

use cranelift_entity::SecondaryMap;
use tvm_isa::internal::{Description, MAX_FRAME_BYTES, Op, STACK_ALIGNMENT};

use crate::analysis::Loops;
use crate::cost::{Frequencies, frequencies};
use crate::mir::{Address, Base, FrameLayout, Function, Inst, Operand, Slot, SlotKind};

/// The least lies nearest to `%fp`, where short offsets reach.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    is_local: bool,
    bytes: u32,
    /// The bits of a positive float, which order as it does.
    heat: Reverse<u32>,
}

/// `None` if the frame is over the limit.
pub(crate) fn lay_out(function: &mut Function, machine: &Description) -> Option<FrameLayout> {
    let round_kernels = saves::save_round_kernels(function, machine);
    let cfg = function.cfg();
    let loops = Loops::new(function, &cfg);
    let frequency = frequencies(function, &cfg, &loops);
    let saved = saves::save_and_restore(function, machine, &cfg, &loops, &round_kernels);
    let slots = slots_in_order(function, &frequency);
    let outgoing = Some(function.outgoing_bytes)
        .filter(|&bytes| bytes <= MAX_FRAME_BYTES)?
        .next_multiple_of(STACK_ALIGNMENT);
    let is_far = !machine.immediates.extenders
        && !machine.immediates.fits_offset(furthest_offset(function, &slots, outgoing));
    let emergency_bytes = if is_far { machine.word.bytes() } else { 0 };
    let layout = place_slots(function, &slots, emergency_bytes)?;
    use_offsets(function, layout, outgoing);
    if !machine.immediates.extenders {
        far::reach_far_offsets(function, machine, &cfg, &saved);
    }
    Some(layout)
}

/// Those that are used, from `%fp` up.
fn slots_in_order(function: &Function, frequency: &Frequencies) -> Vec<Slot> {
    let mut heat = SecondaryMap::<Slot, f32>::new();
    for (block, data) in &function.blocks {
        for address in data.insts.iter().filter_map(Inst::address) {
            if let Base::Slot(slot) = address.base {
                heat[slot] += frequency[block].max(f32::MIN_POSITIVE);
            }
        }
    }
    let mut slots: Vec<_> = function.slots.keys().filter(|&slot| heat[slot] > 0.0).collect();
    slots.sort_by_key(|&slot| Distance {
        is_local: function.slots[slot].kind == SlotKind::Local,
        bytes: function.slots[slot].bytes.max(8),
        heat: Reverse(heat[slot].to_bits()),
    });
    slots
}

/// A bound on the offsets that the function will use, wherever the slots come to lie.
fn furthest_offset(function: &Function, slots: &[Slot], outgoing: u32) -> i64 {
    let padded = |&slot: &Slot| {
        i64::from(function.slots[slot].bytes) + i64::from(function.slots[slot].alignment)
    };
    let extent = slots.iter().map(padded).sum::<i64>()
        + i64::from(STACK_ALIGNMENT)
        + i64::from(function.top_bytes);
    let added = function.insts().filter_map(Inst::address).map(|address| match address.base {
        Base::Slot(_) | Base::Fp => i64::from(address.offset).abs(),
        Base::Sp if outgoing == 0 => i64::from(address.offset).abs(),
        Base::Incoming => address.offset.into(),
        _ => 0,
    });
    (extent + added.fold(0, i64::max)).max(outgoing.into())
}

/// `None` if the frame is over the limit.
fn place_slots(function: &mut Function, slots: &[Slot], first: u32) -> Option<FrameLayout> {
    let (mut end, mut private_bytes) = (u64::from(first), 0);
    function.slot_offsets.clear();
    for &slot in slots {
        let info = &function.slots[slot];
        let start = end.next_multiple_of(info.alignment.into());
        function.slot_offsets[slot] = Some(start as i32);
        end = start + u64::from(info.bytes);
        if info.kind == SlotKind::Spill {
            private_bytes = end as u32;
        }
    }
    let bytes = (end + u64::from(function.top_bytes)).next_multiple_of(STACK_ALIGNMENT.into());
    let bytes = u32::try_from(bytes).ok().filter(|&bytes| bytes <= MAX_FRAME_BYTES)?;
    Some(FrameLayout { bytes, private_bytes })
}

/// Lowers `%sp` below the outgoing arguments, and bases each address in the frame on it or on `%fp`.
fn use_offsets(function: &mut Function, layout: FrameLayout, outgoing: u32) {
    if outgoing > 0 {
        let lowest = Address::new(Base::Fp, -(outgoing as i32));
        let entry = &mut function.blocks[Function::ENTRY].insts;
        entry.insert(
            1,
            Inst::op(Op::Lea.bare(), Operand::Sp, &[lowest.into()]).at(entry[0].location),
        );
    }
    let insts = function.blocks.values_mut().flat_map(|data| &mut data.insts);
    for address in insts.filter_map(Inst::address_mut) {
        let (base, start) = match address.base {
            Base::Slot(slot) => {
                (Base::Fp, function.slot_offsets[slot].expect("a slot that is used has an offset"))
            }
            Base::Incoming => (Base::Fp, layout.bytes as i32),
            Base::AboveOutgoing => (Base::Sp, outgoing as i32),
            other => (other, 0),
        };
        (address.base, address.offset) = (base, address.offset.wrapping_add(start));
    }
}
