//! Selects addressing modes: folds the additions and shifts before an access into its address.

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;
use tvm_isa::internal::{Class, Description, Op, Word};

use crate::analysis::{Definitions, Loops};
use crate::mir::{Action, Address, Base, Block, Function, Inst, Operand, Reg, ScaledIndex};

struct Matcher<'a> {
    function: &'a Function,
    machine: &'a Description,
    definitions: Definitions,
    loops: Loops,
    /// Whether something other than an address needs the register, so that folding it saves nothing.
    is_needed: SecondaryMap<Reg, bool>,
    uses: SecondaryMap<Reg, u32>,
}

/// The address that an access, or a sum that becomes a `lea`, is to have.
#[derive(Clone, Copy)]
struct Choice {
    address: Address,
    has_invariant_base: bool,
}

pub(crate) fn select_addresses(function: &mut Function, machine: &Description) {
    let (matcher, mut choices) = (Matcher::new(function, machine), Vec::new());
    for (block, data) in &function.blocks {
        choices.extend(data.insts.iter().map(|inst| matcher.choose(block, inst)));
    }
    let mut sharers = HashMap::<_, u32>::new();
    for address in choices.iter().flatten().map(|choice| choice.address).filter(has_three_parts) {
        *sharers.entry((address.base, address.index)).or_default() += 1;
    }
    let mut choices = choices.into_iter();
    function.rewrite(|function, mut inst, out| {
        let Some(Choice { mut address, has_invariant_base }) = choices.next().flatten() else {
            return out.push(inst);
        };
        let sharers = sharers.get(&(address.base, address.index)).copied().unwrap_or(0);
        // A store joins the others, so that the scheduler can tell it from their loads.
        if has_three_parts(&address) || (inst.writes_memory() && sharers > 1) {
            // An address has two parts at most. A displaced base can leave the loop, while the sum
            // of the registers can serve several accesses.
            let (displaced, indexed) =
                (Address { index: None, ..address }, Address { offset: 0, ..address });
            let [first, rest] = if has_invariant_base && sharers == 1 {
                [displaced, indexed]
            } else {
                [indexed, displaced]
            };
            let sum = function.new_reg(Class::Int);
            out.push(Inst::op(Op::Lea.bare(), sum, &[first.into()]).at(inst.location));
            address = Address { base: Base::Reg(sum), ..rest };
        }
        match inst.address_mut() {
            Some(old) => *old = address,
            None => {
                (inst.action, inst.sources) =
                    (Action::Op(Op::Lea.bare()), [address.into()].into_iter().collect())
            }
        }
        out.push(inst);
    });
}

fn has_three_parts(address: &Address) -> bool {
    matches!(address.base, Base::Reg(_)) && address.index.is_some() && address.offset != 0
}

impl<'a> Matcher<'a> {
    fn new(function: &'a Function, machine: &'a Description) -> Self {
        let mut is_needed = SecondaryMap::new();
        for block in function.blocks.values() {
            let inputs = block.phis.iter().flat_map(|phi| &phi.inputs).map(|(_, value)| value);
            let others = block.insts.iter().filter(|inst| !inst.is(Op::Add) && !inst.is(Op::Shl));
            let operands = inputs.chain(others.flat_map(|inst| &inst.sources));
            operands.filter_map(|operand| operand.reg()).for_each(|reg| is_needed[reg] = true);
        }
        let (definitions, loops) =
            (Definitions::new(function), Loops::new(function, &function.cfg()));
        Self { function, machine, definitions, loops, is_needed, uses: function.use_counts() }
    }

    fn choose(&self, block: Block, inst: &Inst) -> Option<Choice> {
        let address = match inst.address() {
            Some(address) => self.improve(block, address),
            None => self.scaled_sum(block, inst)?,
        };
        let has_invariant_base =
            matches!(address.base, Base::Reg(base) if !self.is_nearby(base, block));
        Some(Choice { address, has_invariant_base })
    }

    fn word_operation(&self, reg: Reg, op: Op) -> Option<[Operand; 2]> {
        let inst = self
            .definitions
            .inst(self.function, reg)
            .filter(|inst| inst.opcode() == Some(op.on(self.machine.word.ty())))?;
        Some([inst.sources[0], inst.sources[1]])
    }

    /// Folding what was computed outside the loop would only keep more registers live.
    fn is_nearby(&self, reg: Reg, block: Block) -> bool {
        self.definitions
            .block(reg)
            .is_some_and(|home| self.loops.innermost[home] == self.loops.innermost[block])
    }

    fn displaced(&self, offset: i32, more: i64, shift: u8) -> Option<i32> {
        let more =
            if self.machine.word == Word::W32 { more as i32 } else { more.try_into().ok()? };
        more.checked_mul(1 << shift)?.checked_add(offset)
    }

    fn scaled(&self, reg: Reg, block: Block) -> ScaledIndex {
        match self.word_operation(reg, Op::Shl) {
            Some([Operand::Reg(index), Operand::Int(shift @ 1..=3)])
                if self.machine.has.scaled_address && self.is_nearby(reg, block) =>
            {
                ScaledIndex { reg: index, shift: shift as u8 }
            }
            _ => ScaledIndex { reg, shift: 0 },
        }
    }

    fn sum(&self, block: Block, [a, b]: [Operand; 2], offset: i32) -> Option<Address> {
        let (scales, extenders) =
            (self.machine.has.scaled_address, self.machine.immediates.extenders);
        Some(match (a.reg()?, b) {
            (index, Operand::Symbol(symbol, addend)) if scales || extenders => Address {
                base: Base::Symbol(symbol),
                index: Some(self.scaled(index, block)),
                offset: offset.checked_add(addend)?,
            },
            (a, Operand::Reg(b)) if scales => {
                let (base, index) = if self.scaled(a, block).shift > self.scaled(b, block).shift {
                    (b, a)
                } else {
                    (a, b)
                };
                Address { base: Base::Reg(base), index: Some(self.scaled(index, block)), offset }
            }
            _ => return None,
        })
    }

    /// An addition of a shifted register, as the address of a `lea`.
    fn scaled_sum(&self, block: Block, inst: &Inst) -> Option<Address> {
        let sources = self.word_operation(inst.dest()?, Op::Add)?;
        self.sum(block, sources, 0).filter(|address| {
            address.index.is_some_and(|index| index.shift > 0) || self.machine.two_address
        })
    }

    fn improve(&self, block: Block, mut address: Address) -> Address {
        let fits = |offset: &i32| self.machine.immediates.fits_offset((*offset).into());
        while let (Base::Reg(base), None) = (address.base, address.index) {
            let Some(inst) = self.definitions.inst(self.function, base) else { break };
            let folded = match (self.word_operation(base, Op::Add), &inst.sources[..]) {
                (Some([Operand::Reg(inner), Operand::Int(more)]), _) => {
                    // A stepped pointer that a phi takes would keep its old value live too.
                    let steps = self.is_needed[base]
                        && self.uses[base] > 1
                        && self.definitions.inst(self.function, inner).is_none()
                        && self.loops.depth(block) > 0;
                    self.displaced(address.offset, more, 0)
                        .filter(|offset| fits(offset) && !steps)
                        .map(|offset| Address::new(Base::Reg(inner), offset))
                }
                (Some(sources), _) if self.is_nearby(base, block) && !self.is_needed[base] => {
                    self.sum(block, sources, address.offset)
                }
                (_, &[Operand::Symbol(symbol, addend)]) if inst.is(Op::Mov) => addend
                    .checked_add(address.offset)
                    .map(|offset| Address::new(Base::Symbol(symbol), offset)),
                (_, &[Operand::Address(inner)]) if inst.is(Op::Lea) && inst.is_recomputable() => {
                    inner
                        .offset
                        .checked_add(address.offset)
                        .filter(|offset| (0..1 << 30).contains(offset))
                        .map(|offset| Address { offset, ..inner })
                }
                _ => None,
            };
            let Some(folded) = folded else { break };
            address = folded;
        }
        if let Some(index) = address
            .index
            .filter(|index| !self.is_needed[index.reg] && self.is_nearby(index.reg, block))
            && let Some([Operand::Reg(reg), Operand::Int(more)]) =
                self.word_operation(index.reg, Op::Add)
            && let Some(offset) = self.displaced(address.offset, more, index.shift).filter(fits)
        {
            address = Address { index: Some(ScaledIndex { reg, ..index }), offset, ..address };
        }
        address
    }
}
