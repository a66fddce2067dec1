//! The state of lifting one function: its registers as variables, and its stack in the new frame.

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;
use tvm_isa::internal::{self as isa, BankId, Class, LabelId, Op, Register};

use super::facts::{Facts, Known, Side};
use super::passage::Passage;
use super::plan::Convention;
use super::stack::Gap;
use super::text::Text;
use crate::front::ir::FloatFormat;
use crate::front::legalize::{Legalizer, Scalar};
use crate::mir::{Action, Address, Base, Block, Guard, Inst, Operand, Slot};

/// The number that stands for a label's address once its function is lifted.
pub(super) fn label_number(label: LabelId) -> i64 {
    i64::from(label.as_u32()) + 1
}

/// Why an instruction cannot be lifted.
pub(super) type Attempt<T = ()> = Result<T, String>;

#[derive(Clone, Copy)]
pub(super) enum BankHome {
    Bank(BankId),
    Frame { slot: Slot, cells: u32 },
}

/// Where the text's stack lies now. Offsets count from the text's `%fp`.
pub(super) struct StackMap {
    pub gap: Gap,
    pub frame_bytes: i64,
    /// Where the text's stack arguments start, from where the new convention has its own.
    pub incoming: i64,
    /// The real `%sp` stays here. Otherwise it follows the text's.
    pub fixed_sp: Option<i64>,
    pub lowest: i64,
    pub moves_sp: bool,
    pub stores_arguments_in_frame: bool,
}

impl StackMap {
    pub fn pointer(&self, offset: i64, side: Side) -> Address {
        let (base, start) = match (self.gap, side) {
            (Gap::AboveFrame, _) => (Base::Fp, -self.frame_bytes),
            (Gap::BelowFrame, Side::BelowFp) => (Base::Fp, 0),
            (Gap::BelowFrame, Side::FromFp) => (Base::Incoming, self.incoming - self.frame_bytes),
        };
        Address::new(base, (start + offset) as i32)
    }

    /// Where the byte at `offset` lies.
    pub fn byte(&self, offset: i64) -> Address {
        if offset >= self.frame_bytes {
            return Address::new(
                Base::Incoming,
                (self.incoming + offset - self.frame_bytes) as i32,
            );
        }
        self.pointer(offset, if offset < 0 { Side::BelowFp } else { Side::FromFp })
    }
}

pub(super) struct Lifter<'a> {
    pub text: &'a Text<'a>,
    pub passage: Passage<'a>,
    pub source: &'a isa::Function,
    pub convention: Convention,
    pub emit: Legalizer<'a>,
    pub stack: StackMap,
    /// The text's `%sp` once the operations of the current packet are done, if it is known.
    pub sp: Option<i64>,
    pub variables: HashMap<Register, Scalar>,
    pub banks: SecondaryMap<BankId, Option<BankHome>>,
    /// The current instruction is marked `!spill`.
    pub is_spill: bool,
}

impl Lifter<'_> {
    /// The zero of a register of the text, which also shows how the new machine holds it.
    pub fn shape(&self, class: Class) -> Scalar {
        match class {
            Class::Int => self.emit.constant(self.passage.plan.int_bits, 0),
            Class::F64 => self.emit.float_constant(FloatFormat::Double, 0),
            Class::F32 | Class::Index => self.emit.float_constant(FloatFormat::Single, 0),
            Class::Predicate => Scalar::bit(Operand::Int(0)),
        }
    }

    pub fn variable(&mut self, register: Register) -> Scalar {
        let shape = self.shape(register.class());
        self.variables.entry(register).or_insert_with(|| self.emit.fresh(&shape)).clone()
    }

    /// The register's value now, which later writes leave alone.
    pub fn read(&mut self, register: Register, facts: &Facts) -> Scalar {
        if let Some(Known::Stack { offset: Some(offset), side }) = facts.of(register) {
            return self.address_as_int(self.stack.pointer(offset, side));
        }
        let variable = self.variable(register);
        let copy = self.emit.fresh(&variable);
        for (to, &from) in copy.parts.iter().zip(&variable.parts) {
            self.emit.builder.push(Inst::new(Action::Copy, [*to], [from]));
        }
        copy
    }

    pub fn address_as_int(&mut self, address: Address) -> Scalar {
        let word = self.emit.builder.op(Op::Lea.bare(), &[address.into()]);
        let word = Scalar::int(self.emit.word_bits(), [word.into()]);
        self.emit.any_width(&word, self.passage.plan.int_bits)
    }

    /// The moves that give `register` a value. Parts that the value lacks become zero.
    pub fn writes(
        &mut self,
        register: Register,
        value: &Scalar,
        guard: Option<Guard>,
    ) -> Vec<Inst> {
        let variable = self.variable(register);
        let mov = Op::Mov.on(self.emit.builder.machine.whole(variable.class));
        let parts = value.parts.iter().copied().chain(std::iter::repeat(Operand::Int(0)));
        let write = |(&to, from): (&Operand, Operand)| Inst {
            guard,
            prior: guard.and(to.reg()),
            ..Inst::op(mov, to, &[from]).at(self.emit.builder.location)
        };
        variable.parts.iter().zip(parts).map(write).collect()
    }

    pub fn assign(&mut self, register: Register, value: &Scalar) {
        for write in self.writes(register, value, None) {
            self.emit.builder.push(write);
        }
    }

    /// Goes on in a block that runs only if `guard` holds, and gives the block after it.
    pub fn only_if(&mut self, guard: Guard) -> Block {
        let builder = &mut self.emit.builder;
        let mut targets = [(); 2].map(|()| builder.function.new_block());
        let [inside, after] = targets;
        targets.rotate_left(usize::from(guard.negated));
        builder.push(Inst::new(Action::Branch(targets), [], [guard.predicate.into()]));
        builder.block = inside;
        after
    }

    pub fn go_on_at(&mut self, block: Block) {
        self.emit.builder.push(Inst::jump(block));
        self.emit.builder.block = block;
    }

    /// What may trap is kept, even if nothing uses its result. The frame cannot trap.
    pub fn push(&mut self, mut inst: Inst) {
        let is_in_stack = |address: Address| matches!(address.base, Base::Fp | Base::Incoming);
        let is_indexed =
            |source: &Operand| matches!(source, Operand::Cell(cell) if cell.index.is_some());
        inst.volatile = inst.opcode().is_some_and(isa::Opcode::divides_integers)
            || (inst.reads_memory() && !inst.address().is_some_and(is_in_stack))
            || inst.sources.iter().any(is_indexed);
        self.emit.builder.push(inst);
    }

    /// How much of the text's stack lies below the real `%sp` now.
    pub fn bytes_below_sp(&self) -> u32 {
        self.stack.fixed_sp.or(self.sp).map_or(0, |sp| sp - self.stack.lowest) as u32
    }

    /// Runs `work`, which adds to the current block, with `%sp` lowered so that the calls that it
    /// makes leave the text's stack alone.
    pub fn below_the_text<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let block = self.emit.builder.block;
        let start = self.emit.builder.function.blocks[block].insts.len();
        self.emit.builder.function.outgoing_bytes = 0;
        let result = work(self);
        let used_below = self.bytes_below_sp();
        let builder = &mut self.emit.builder;
        let room = (u64::from(used_below) + u64::from(builder.function.outgoing_bytes))
            .next_multiple_of(isa::STACK_ALIGNMENT.into()) as i64;
        let insts = &mut builder.function.blocks[block].insts;
        if room > 0 && insts[start..].iter().any(Inst::is_call) {
            insts.insert(start, Inst::move_sp(-room).at(builder.location));
            builder.push(Inst::move_sp(room));
        }
        result
    }
}
