//! What the text's registers are known to hold: constants, and addresses in its stack.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use tvm_isa::internal::{
    self as isa, Class, Description, Immediate, MAX_FRAME_BYTES, Op, Reference, Register, Resource,
    Type,
};

/// No more facts than this are carried over a branch, which keeps the analysis linear.
const MOST_CARRIED: usize = 128;
/// Any other offset from `%fp` is computed at run time. With the new frame, it might not fit an address.
const FOLLOWED_OFFSETS: RangeInclusive<i64> = -(1 << 32)..=MAX_FRAME_BYTES as i64 * 3 / 2;

/// Which part of the stack a pointer was made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    /// What `%sp` has been lowered over.
    BelowFp,
    /// The frame, and the stack arguments past it.
    FromFp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Known {
    /// A callee-saved register as the caller left it.
    Callers,
    Number(i64),
    /// The low `bits` of an address. All are there at 32.
    Address {
        of: Reference,
        bits: u8,
    },
    /// At `offset` from `%fp`, if that is known.
    Stack {
        offset: Option<i64>,
        side: Side,
    },
}

impl Known {
    pub fn stack_offset(self) -> Option<i64> {
        if let Self::Stack { offset, .. } = self { offset } else { None }
    }

    fn join(self, other: Self) -> Option<Self> {
        match (self, other) {
            _ if self == other => Some(self),
            (Self::Stack { side, .. }, Self::Stack { side: other, .. }) if side == other => {
                Some(Self::Stack { offset: None, side })
            }
            _ => None,
        }
    }
}

pub(super) fn writes_sp(instruction: &isa::Instruction) -> bool {
    instruction.writes().any(|written| written == Resource::Register(Register::Sp))
}

struct Write {
    register: Register,
    value: Option<Known>,
    is_guarded: bool,
}

/// What is known before one packet.
#[derive(Clone, PartialEq)]
pub(super) struct Facts {
    word: Type,
    sp: Known,
    known: BTreeMap<Register, Known>,
}

impl Facts {
    pub fn at_entry(function: &isa::Function, machine: &Description) -> Self {
        let side =
            if function.instructions().any(writes_sp) { Side::BelowFp } else { Side::FromFp };
        let sp = Known::Stack { offset: Some(0), side };
        let mut facts = Self { word: machine.word.ty(), sp, known: BTreeMap::new() };
        for read in function.instructions().flat_map(isa::Instruction::reads) {
            if let Resource::Register(register @ Register::Numbered(class, number)) = read
                && class != Class::Index
                && machine.is_callee_saved(class, number)
                && !function.parameters.contains(&register)
            {
                facts.known.insert(register, Known::Callers);
            }
        }
        facts.trim();
        facts
    }

    pub fn of(&self, register: Register) -> Option<Known> {
        match register {
            Register::Fp => Some(Known::Stack { offset: Some(0), side: Side::FromFp }),
            Register::Sp => Some(self.sp),
            Register::Numbered(..) => self.known.get(&register).copied(),
        }
    }

    pub fn has_callers_values(&self) -> bool {
        self.known.values().any(|&value| value == Known::Callers)
    }

    pub fn sp_offset(&self) -> Option<i64> {
        self.sp.stack_offset()
    }

    pub fn operand(&self, operand: &isa::Operand) -> Option<Known> {
        match *operand {
            isa::Operand::Register(register) => self.of(register),
            isa::Operand::Immediate(immediate) => immediate_value(immediate),
            isa::Operand::Cell(_) | isa::Operand::Address(_) => None,
        }
    }

    pub fn address(&self, address: isa::Address) -> Option<Known> {
        let zero = Some(Known::Number(0));
        let base = address.base.map_or(zero, |base| self.of(base));
        let index = address.index.map_or(zero, |index| match self.of(index.register) {
            Some(Known::Number(number)) => Some(Known::Number(number << index.shift)),
            other => other.filter(|_| index.shift == 0),
        });
        let offset = address.offset.map_or(zero, immediate_value);
        self.sided(address.base, sum(self.word, sum(self.word, base, index), offset))
    }

    /// Whether a store of `value` to `address` saves a callee-saved register.
    pub fn is_save(&self, address: isa::Address, value: &isa::Operand) -> bool {
        self.operand(value) == Some(Known::Callers)
            && self.address(address).and_then(Known::stack_offset).is_some()
    }

    /// A pointer that is made straight from `%fp` or `%sp` belongs to the side on which it lies.
    fn sided(&self, from: Option<Register>, value: Option<Known>) -> Option<Known> {
        let (Some(from @ (Register::Fp | Register::Sp)), Some(offset)) =
            (from, value.and_then(Known::stack_offset))
        else {
            return value;
        };
        if self.of(from) == value {
            return value;
        }
        let side = if offset < 0 { Side::BelowFp } else { Side::FromFp };
        Some(Known::Stack { offset: Some(offset), side })
    }

    /// What `operation` writes, if it runs.
    pub fn result(&self, operation: &isa::Operation) -> Option<Known> {
        let source = |at: usize| self.operand(&operation.sources[at]);
        let first_register = match operation.sources.first() {
            Some(&isa::Operand::Register(register)) => Some(register),
            Some(&isa::Operand::Address(address)) if operation.opcode.op == Op::Lea => {
                return self.address(address);
            }
            _ => None,
        };
        let ty = operation.opcode.ty.filter(|ty| matches!(ty, Type::I32 | Type::I64))?;
        let value = match operation.opcode.op {
            Op::Mov => source(0).filter(|&value| value != Known::Callers),
            Op::Add => sum(ty, source(0), source(1)),
            Op::Sub => match source(1) {
                Some(Known::Number(number)) => {
                    sum(ty, source(0), Some(Known::Number(number.wrapping_neg())))
                }
                Some(Known::Stack { .. }) => None,
                _ => sum(ty, source(0), None),
            },
            Op::And | Op::Andn => sum(ty, source(0), None),
            Op::Ins => self.inserted(operation),
            _ => None,
        };
        match value? {
            Known::Number(number) if ty == Type::I32 => Some(Known::Number((number as u32).into())),
            // Cut to 32 bits, an address below its symbol is no longer the sign-extended one.
            Known::Address { of, bits: 32 } if ty != self.word && of.addend < 0 => None,
            value => self.sided(first_register, Some(value)),
        }
    }

    /// One more step in building a constant that no immediate holds.
    fn inserted(&self, operation: &isa::Operation) -> Option<Known> {
        let field = |at: usize| match self.operand(&operation.sources[at]) {
            Some(Known::Number(number)) => Some(number),
            _ => None,
        };
        let (position, length) = (field(1)?, field(2)?);
        match (self.operand(operation.destination.as_ref()?)?, operation.sources[0]) {
            (Known::Number(old), _) => {
                let mask = (u64::MAX >> (64 - length) << position) as i64;
                Some(Known::Number(old & !mask | field(0)? << position & mask))
            }
            (Known::Address { of, bits }, isa::Operand::Immediate(piece))
                if operation.opcode.ty == Some(Type::I32)
                    && i64::from(bits) == position
                    && piece == (Immediate::Piece { of, position: bits, length: length as u8 }) =>
            {
                Some(Known::Address { of, bits: bits + length as u8 })
            }
            _ => None,
        }
    }

    fn set(&mut self, register: Register, value: Option<Known>) {
        match value {
            _ if register == Register::Sp => {
                let offset = value.and_then(Known::stack_offset);
                self.sp = Known::Stack { offset, side: Side::BelowFp };
            }
            Some(value) => _ = self.known.insert(register, value),
            None => _ = self.known.remove(&register),
        }
    }

    /// Moves past the operations of `packet`.
    pub fn operate(&mut self, packet: &isa::Packet) {
        // All of a packet's operations read before any of them writes.
        let mut writes = Vec::new();
        for instruction in &packet.instructions {
            let value = instruction.operation().and_then(|operation| self.result(operation));
            for output in instruction.outputs().iter().filter(|_| instruction.control().is_none()) {
                let isa::Operand::Register(register) = *output else { continue };
                writes.push(Write { register, value, is_guarded: instruction.guard.is_some() });
            }
        }
        for Write { register, value, is_guarded } in writes {
            let either = || value?.join(self.of(register)?);
            self.set(register, if is_guarded { either() } else { value });
        }
    }

    /// Moves past the control transfer of `packet`, if it has one.
    pub fn transfer(&mut self, packet: &isa::Packet) {
        let Some(transfer) = packet.transfer() else { return };
        for result in transfer.outputs() {
            if let isa::Operand::Register(register) = *result {
                self.set(register, None);
            }
        }
        self.trim();
    }

    pub fn trim(&mut self) {
        while self.known.len() > MOST_CARRIED {
            self.known.pop_first();
        }
    }

    /// Says whether a fact was lost.
    pub fn join(&mut self, other: &Self) -> bool {
        let before = self.clone();
        self.sp = self.sp.join(other.sp).expect("`%sp` keeps its side");
        self.known.retain(|register, value| {
            let joined = other.known.get(register).and_then(|&other| value.join(other));
            *value = joined.unwrap_or(*value);
            joined.is_some()
        });
        *self != before
    }
}

fn immediate_value(immediate: Immediate) -> Option<Known> {
    match immediate {
        Immediate::Short(number) | Immediate::Extended(number) => {
            Some(Known::Number(number.into()))
        }
        Immediate::Address(of) => Some(Known::Address { of, bits: 32 }),
        Immediate::Piece { of, position: 0, length: bits @ ..=32 } => {
            Some(Known::Address { of, bits })
        }
        Immediate::Upper(value) => Some(Known::Number(value.into())),
        Immediate::Piece { .. } | Immediate::UpperPart { .. } | Immediate::Float(_) => None,
    }
}

fn sum(ty: Type, a: Option<Known>, b: Option<Known>) -> Option<Known> {
    use Known::{Address, Number, Stack};
    match (a, b) {
        (Some(Number(a)), Some(Number(b))) => Some(Number(a.wrapping_add(b))),
        (Some(Stack { .. }), Some(Stack { .. })) => None,
        (Some(Stack { offset, side }), other) | (other, Some(Stack { offset, side })) => {
            let moved = match other {
                Some(Number(by)) if ty == Type::I32 => Some(i64::from(by as i32)),
                Some(Number(by)) => Some(by),
                _ => None,
            };
            let offset = offset.zip(moved).and_then(|(offset, by)| offset.checked_add(by));
            Some(Stack { offset: offset.filter(|offset| FOLLOWED_OFFSETS.contains(offset)), side })
        }
        (Some(whole @ Address { bits: 32, .. }), Some(Number(0)))
        | (Some(Number(0)), Some(whole @ Address { bits: 32, .. })) => Some(whole),
        _ => None,
    }
}
