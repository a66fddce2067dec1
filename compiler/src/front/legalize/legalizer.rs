//! The legalizer's state, its constants, and how it asks the rule table.

use smallvec::smallvec;
use tvm_isa::Abi;
use tvm_isa::internal::{Class, Op, Opcode, Type};

use super::rules::{self, Family, Shape, Step, Treatment};
use super::scalar::Scalar;
use crate::front::ir::{self, FloatFormat, TypeId, Types};
use crate::front::symbols::Symbols;
use crate::mir::{Builder, Operand, constant_of, fold};

pub(crate) struct Legalizer<'a> {
    pub builder: Builder<'a>,
    pub abi: Abi,
    pub symbols: &'a Symbols<'a>,
    /// The steps taken for the current instruction, if they are to be explained.
    pub steps: Option<Vec<Step>>,
}

impl Legalizer<'_> {
    /// The caller carries out the answer.
    #[must_use]
    pub(super) fn ask(&mut self, family: Family, shape: Shape) -> Treatment {
        let treatment = rules::treatment(family, shape, self.builder.machine);
        if treatment != Treatment::Legal {
            self.note(Step::Ruled { family, shape, treatment });
        }
        treatment
    }

    /// Records a step that is the same on every machine, so that there is nothing to ask.
    pub fn note(&mut self, step: Step) {
        if let Some(steps) = &mut self.steps
            && !steps.contains(&step)
        {
            steps.push(step);
        }
    }

    pub fn word_bits(&self) -> u32 {
        self.builder.machine.word.bits()
    }

    pub fn word_type(&self) -> Type {
        self.builder.machine.word.ty()
    }

    pub(super) fn container(&self, bits: u32) -> u32 {
        rules::container(bits, self.builder.machine)
    }

    /// The type of the instructions that work on the parts of `value`.
    pub(super) fn type_of(&self, value: &Scalar) -> Type {
        match value.class {
            Class::Int if value.bits <= 32 => Type::I32,
            class => self.builder.machine.whole(class),
        }
    }

    /// The zero of a scalar type, which also shows how its values are held.
    pub fn zero_of(&self, types: &Types, ty: TypeId) -> Scalar {
        match types[ty] {
            ir::Type::Int(1) => Scalar::bit(Operand::Int(0)),
            ir::Type::Float(format) => self.float_constant(format, 0),
            _ => self.constant(types.bits(ty).unwrap_or(0), 0),
        }
    }

    /// An integer from the 64-bit limbs that `limb` gives.
    pub fn constant_by_limbs(&self, bits: u32, limb: impl Fn(usize) -> u64) -> Scalar {
        let positions = (0..bits).step_by(self.word_bits() as usize);
        let ty = if bits <= 32 { Type::I32 } else { self.word_type() };
        Scalar::int(
            bits,
            positions.map(|at| constant_of(ty, (limb(at as usize / 64) >> (at % 64)) as i64)),
        )
    }

    pub fn constant(&self, bits: u32, value: i64) -> Scalar {
        self.constant_by_limbs(bits, |limb| if limb == 0 { value } else { value >> 63 } as u64)
    }

    /// An integer in which the bits of `range` are set.
    pub(super) fn mask(&self, bits: u32, range: std::ops::Range<u32>) -> Scalar {
        let below =
            |end: u32, limb: usize| !u64::MAX.unbounded_shl(end.saturating_sub(64 * limb as u32));
        self.constant_by_limbs(bits, |limb| below(range.end, limb) & !below(range.start, limb))
    }

    pub fn float_constant(&self, format: FloatFormat, bits: u128) -> Scalar {
        match rules::float_class(format, self.builder.machine) {
            Class::Int => {
                self.constant_by_limbs(format.bits(), |limb| (bits >> (64 * limb)) as u64)
            }
            Class::F32 => {
                Scalar { bits: 32, class: Class::F32, parts: smallvec![Operand::F32(bits as u32)] }
            }
            class => Scalar { bits: 64, class, parts: smallvec![Operand::F64(bits as u64)] },
        }
    }

    /// The constant of `ty` with these bits, which also shows how the machine holds that type.
    pub fn typed_constant(&self, ty: Type, bits: u64) -> Scalar {
        match ty {
            Type::F32 => self.float_constant(FloatFormat::Single, bits.into()),
            Type::F64 => self.float_constant(FloatFormat::Double, bits.into()),
            Type::P => Scalar::bit(Operand::Int(bits as i64 & 1)),
            _ => self.constant(ty.bits().max(32), bits as i64),
        }
    }

    /// A scalar like `like`, in new registers.
    pub fn fresh(&mut self, like: &Scalar) -> Scalar {
        Scalar {
            parts: like
                .parts
                .iter()
                .map(|_| self.builder.function.new_reg(like.class).into())
                .collect(),
            ..*like
        }
    }

    /// Whether `opcode` of assembly can stand as it is. `lower` expands what else the machine lacks.
    pub fn can_keep(&self, opcode: Opcode) -> bool {
        let machine = self.builder.machine;
        opcode.exists_on(machine) && (opcode.op != Op::Fma || machine.has.fused_multiply_add)
    }

    pub fn op(&mut self, opcode: Opcode, sources: &[Operand]) -> Operand {
        fold(opcode, sources).unwrap_or_else(|| self.builder.op(opcode, sources).into())
    }

    /// An operation on whole words.
    pub(super) fn word_op(&mut self, op: Op, sources: &[Operand]) -> Operand {
        self.op(op.on(self.word_type()), sources)
    }

    pub fn read_cycles(&mut self) -> Scalar {
        let low = Operand::Reg(self.builder.op(Op::Cycles.on(self.word_type()), &[]));
        let is_split = self.word_bits() < 64;
        let high = is_split.then(|| self.builder.op(Op::CyclesHigh.bare(), &[low]).into());
        Scalar::int(64, [low].into_iter().chain(high))
    }

    /// An `or` of values with no bit in common, as additions that an address can absorb.
    pub fn add_disjoint(&mut self, a: &Scalar, b: &Scalar) -> Scalar {
        let add = Op::Add.on(self.type_of(a));
        let parts = a.parts.iter().zip(&b.parts).map(|(&a, &b)| self.op(add, &[a, b]));
        Scalar::int(a.bits, parts)
    }

    pub(super) fn logic(&mut self, op: Op, a: Operand, b: Operand) -> Operand {
        self.op(op.on(Type::P), &[a, b])
    }

    pub fn not(&mut self, predicate: Operand) -> Operand {
        self.op(Op::Not.on(Type::P), &[predicate])
    }
}
