//! Reaches far frame offsets on a machine without extenders, through a scavenged register.
//!
//! An instruction has one address, so it needs one register more than allocation gave it; the int
//! register of a spilled predicate is the allocator's. If none is free, one that the instruction
//! does not name waits in the emergency slot at `%fp`. So this cannot fail.

use cranelift_entity::EntitySet;
use tvm_isa::internal::{Class, Description, Op};

use super::saves::Saved;
use crate::analysis::{Cfg, Liveness, Reference};
use crate::finish::preserved::{is_callee_saved, visit_with_caller};
use crate::mir::{Address, Base, Function, Inst, Operand, Reg, ScaledIndex};

/// More than any call lists, and any instruction names.
const MOST_CANDIDATES: u32 = 64;

fn far_address(inst: &Inst, machine: &Description) -> Option<Address> {
    inst.address().filter(|address| {
        matches!(address.base, Base::Fp | Base::Sp)
            && !machine.immediates.fits_offset(address.offset.into())
    })
}

pub(super) fn reach_far_offsets(
    function: &mut Function,
    machine: &Description,
    cfg: &Cfg,
    saved: &Saved,
) {
    if !function.insts().any(|inst| far_address(inst, machine).is_some()) {
        return;
    }
    let count = machine.registers[Class::Int].finite().unwrap_or(u32::MAX).min(MOST_CANDIDATES);
    let candidates: Vec<_> =
        (0..count).map(|number| function.physical(Class::Int, number)).collect();
    let references = |inst: &Inst, visit: &mut dyn FnMut(Reg, Reference)| {
        visit_with_caller(inst, &saved.regs, visit)
    };
    let liveness = Liveness::new(function, cfg, references);
    for &block in &cfg.reverse_postorder {
        let mut live = EntitySet::new();
        live.extend(liveness.live_out(block));
        let mut reversed = Vec::new();
        for inst in std::mem::take(&mut function.blocks[block].insts).into_iter().rev() {
            inst.defs().for_each(|reg| _ = live.remove(reg));
            references(&inst, &mut |reg, reference| {
                _ = reference == Reference::Read && live.insert(reg)
            });
            let Some(address) = far_address(&inst, machine) else {
                reversed.push(inst);
                continue;
            };
            let is_ours = |reg: Reg| {
                !is_callee_saved(function, reg, machine)
                    || (saved.regs.contains(&reg) && cfg.dominates(saved.from, block))
            };
            let own =
                inst.dest().filter(|&reg| function.class(reg) == Class::Int && !live.contains(reg));
            let free = own.or_else(|| {
                candidates.iter().copied().find(|&reg| !live.contains(reg) && is_ours(reg))
            });
            let is_named = |reg: Reg| inst.uses().contains(&reg) || inst.dest() == Some(reg);
            let unnamed = || candidates.iter().copied().find(|&reg| !is_named(reg));
            let scratch = free.or_else(unnamed).expect("no instruction names every int register");
            reversed
                .extend(through(scratch, free.is_none(), inst, address, machine).into_iter().rev());
        }
        reversed.reverse();
        function.blocks[block].insts = reversed;
    }
}

fn through(
    scratch: Reg,
    is_borrowed: bool,
    mut inst: Inst,
    address: Address,
    machine: &Description,
) -> Vec<Inst> {
    let (word, location, emergency) = (machine.word.ty(), inst.location, Address::new(Base::Fp, 0));
    let mut insts =
        vec![Inst::op(Op::Mov.on(word), scratch, &[Operand::Int(address.offset.into())])];
    *inst.address_mut().expect("it is far") = if machine.has.scaled_address {
        Address { index: Some(ScaledIndex { reg: scratch, shift: 0 }), offset: 0, ..address }
    } else {
        let base = if address.base == Base::Fp { Operand::Fp } else { Operand::Sp };
        insts.push(Inst::op(Op::Add.on(word), scratch, &[scratch.into(), base]));
        Address::new(Base::Reg(scratch), 0)
    };
    insts.push(inst);
    if is_borrowed {
        insts.insert(
            0,
            Inst { spill: true, ..Inst::store(Op::St.on(word), emergency, scratch.into()) },
        );
        insts.push(Inst { spill: true, ..Inst::op(Op::Ld.on(word), scratch, &[emergency.into()]) });
    }
    insts.into_iter().map(|inst| inst.at(location)).collect()
}
