//! Checks one move across a branch, by running both ways of each branch before and after it.

use hashbrown::HashSet;
use tvm_isa::internal::Description;

use crate::finish::preserved::{is_callee_saved, leaves_function};
use crate::mir::{Action, Base, Block, Function, Inst, Reg};
use crate::schedule::Run;

/// `block` is to hold `rest` for `old`, and the blocks that lead to it what `extended` gives.
pub(super) fn check(
    function: &Function,
    block: Block,
    [old, rest]: [&[Inst]; 2],
    extended: &[(Block, Vec<Inst>)],
    machine: &Description,
) -> Result<(), String> {
    for (from, insts) in extended {
        let before = if *from == block { rest } else { &function.blocks[*from].insts };
        let (branch, added) = (&insts[insts.len() - 1], &insts[before.len() - 1..insts.len() - 1]);
        let written: Vec<_> =
            added.iter().chain(old).flat_map(|inst| inst.defs().chain(inst.stepped())).collect();
        for (way, &next) in branch.action.successors().iter().enumerate() {
            let mut start = Run::new(machine);
            if let (Action::Branch([first, second]), Some(predicate)) =
                (&branch.action, branch.uses().first())
                && first != second
            {
                start.know(*predicate, way == 0);
            }
            let [mut expected, mut found] = [start.clone(), start];
            let is_seen = |inst: &&Inst| {
                next == block
                    || !reads_frame(inst)
                    || inst.defs().any(|reg| is_read(function, next, reg, machine))
            };
            added.iter().filter(is_seen).for_each(|inst| found.execute(inst));
            let tested = branch.uses().into_iter().map(|reg| [reg; 2]);
            let mut verdict =
                if next == block { Ok(()) } else { expected.compare(&mut found, tested) };
            if next == block {
                let [old, new] =
                    [old, rest].map(|insts| insts.iter().take_while(|inst| is_plain(inst)));
                old.for_each(|inst| expected.execute(inst));
                new.for_each(|inst| found.execute(inst));
            }
            let matters = |&&reg: &&Reg| {
                next == block
                    || (added.iter().any(|inst| {
                        inst.defs().chain(inst.stepped()).any(|written| written == reg)
                    }) && is_read(function, next, reg, machine))
            };
            verdict = verdict.and(
                expected.compare(&mut found, written.iter().filter(matters).map(|&reg| [reg; 2])),
            );
            verdict.map_err(|cause| {
                format!("moving from {block} to {from} is wrong on the way to {next}: {cause}")
            })?;
        }
    }
    Ok(())
}

fn is_plain(inst: &Inst) -> bool {
    inst.action.computes()
}

/// The frame is always there to be read.
fn reads_frame(inst: &Inst) -> bool {
    inst.reads_memory()
        && inst.address().is_some_and(|address| address.base == Base::Fp && address.index.is_none())
}

/// Whether some way from the start of `block` reads `reg` before it writes it.
fn is_read(function: &Function, block: Block, reg: Reg, machine: &Description) -> bool {
    let (mut seen, mut pending) = (HashSet::new(), vec![block]);
    'blocks: while let Some(block) = pending.pop() {
        let data = &function.blocks[block];
        let (branch, mut ways) = (data.terminator(), data.successors().to_vec());
        // The guards under which it has been written.
        let mut written = Vec::new();
        for inst in &data.insts {
            let writes = inst.defs().any(|own| own == reg);
            let guard = inst.guard.filter(|guard| branch.uses().contains(&guard.predicate));
            let reads =
                inst.sources.iter().flat_map(|source| source.regs()).any(|source| source == reg);
            match (guard, &branch.action) {
                (Some(guard), _) if written.contains(&guard) => {}
                // It is written on one way, and untouched on the other.
                (Some(guard), Action::Branch(both)) if writes && !reads => {
                    ways.retain(|&way| way == both[usize::from(!guard.negated)]);
                    written.push(guard);
                }
                _ if inst.uses().contains(&reg) => return true,
                _ if writes => continue 'blocks,
                _ => {}
            }
        }
        if leaves_function(branch) && is_callee_saved(function, reg, machine) {
            return true;
        }
        pending.extend(ways.into_iter().filter(|&next| seen.insert(next)));
    }
    false
}

#[cfg(test)]
mod tests {
    use tvm_isa::Machine;

    use super::*;
    use crate::mir::{Guard, parse};

    /// Moves the instruction at this position of `b1` to `b0`, with a guard of this sense if any.
    fn accepts(at: usize, negated: Option<bool>) -> bool {
        let text = "function f\nb0:\n%r0, %r1, %p0 = enter\nbr %p0, b1, b2\nb1:\n%r2 = add.i32 %r0, #1\n\
                    %r1 = add.i32 %r0, #2\nst.i32 [%r0], %r0\n%r3 = ld.i32 [%r4]\nret %r1, %r2, %r3\nb2:\nret %r1";
        let (function, machine) = (parse(text).unwrap().function, Machine::default());
        let [from, block] = [0, 1].map(Block::from_u32);
        let (old, mut before) =
            (&function.blocks[block].insts, function.blocks[from].insts.clone());
        let mut rest = old.clone();
        let guard = negated.map(|negated| Guard { predicate: before[1].uses()[0], negated });
        before.insert(1, Inst { guard, ..rest.remove(at) });
        check(&function, block, [old, &rest], &[(from, before)], machine.description()).is_ok()
    }

    #[test]
    fn each_wrong_move_is_found() {
        assert!(accepts(0, None) && accepts(1, Some(false)) && accepts(2, Some(false)));
        assert!(!accepts(1, None), "the other way reads the register");
        assert!(!accepts(1, Some(true)), "the guard has the wrong sense");
        assert!(!accepts(2, None), "the other way does not store");
        assert!(!accepts(3, Some(false)), "the load passes a store");
    }
}
