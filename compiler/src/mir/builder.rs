//! Appends instructions to a function under construction.

use tvm_isa::internal::{Class, Description, Kind, Op, Opcode, Type};

use super::{Address, Block, Function, Inst, Location, Operand, Reg, Slot, SlotInfo, SlotKind};

pub(crate) struct Builder<'a> {
    pub function: Function,
    pub machine: &'a Description,
    /// Where instructions go.
    pub block: Block,
    /// Given to each instruction.
    pub location: Option<Location>,
}

impl<'a> Builder<'a> {
    pub fn new(function: Function, machine: &'a Description) -> Self {
        Self { function, machine, block: Function::ENTRY, location: None }
    }

    pub fn push(&mut self, inst: Inst) -> &mut Inst {
        self.function.blocks[self.block].insts.push_mut(inst.at(self.location))
    }

    /// Computes `opcode` into a new register.
    pub fn op(&mut self, opcode: Opcode, sources: &[Operand]) -> Reg {
        let class = match opcode.destination_type(self.machine.word) {
            Some(ty) => ty.class(),
            None => {
                debug_assert_eq!(opcode.op.row().destination, Some(Kind::Index));
                Class::Index
            }
        };
        let dest = self.function.new_reg(class);
        self.push(Inst::op(opcode, dest, sources));
        dest
    }

    pub fn store(&mut self, ty: Type, address: Address, value: Operand) -> &mut Inst {
        self.push(Inst::store(Op::St.on(ty), address, value))
    }

    /// `value`, a register or a constant, in a register of `class`.
    pub fn in_reg(&mut self, class: Class, value: Operand) -> Reg {
        value.reg().unwrap_or_else(|| self.op(Op::Mov.on(self.machine.whole(class)), &[value]))
    }

    pub fn local(&mut self, bytes: u32, alignment: u32) -> Slot {
        self.function.slots.push(SlotInfo { bytes, alignment, kind: SlotKind::Local })
    }
}
