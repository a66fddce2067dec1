//! What is known without running: constants, and addresses in the frame or on the stack.

use smallvec::SmallVec;
use tvm_isa::internal::{Op, Opcode, Word};

use super::frame::Frame;
use super::name::Value;
use crate::mir::{Action, Address, Base, Inst, Operand, Reg, fold};

/// Each method that takes `known` asks it what a register is known to hold.
#[derive(Clone, Copy)]
pub(super) struct Evaluator<'a> {
    pub word: Word,
    pub frame: &'a Frame,
}

impl Evaluator<'_> {
    /// Only the bits of a word count.
    pub fn constant(self, operand: Operand) -> Value {
        Value::Constant(fold(Op::Mov.on(self.word.ty()), &[operand]).unwrap_or(operand))
    }

    /// The one result of `inst`, if it is the same on every run.
    pub fn evaluate(self, inst: &Inst, known: impl Fn(Reg) -> Option<Value>) -> Option<Value> {
        inst.dest().filter(|_| inst.guard.is_none())?;
        let value = |operand: &Operand| match *operand {
            Operand::Reg(reg) => known(reg),
            Operand::Fp => Some(Value::InFrame(0)),
            Operand::Sp => Some(Value::OnStack(0)),
            Operand::Address(address) if inst.is(Op::Lea) => self.locate(address, &known),
            constant => constant.is_constant().then_some(Value::Constant(constant)),
        };
        let sources: Option<SmallVec<[Value; 3]>> = inst.sources.iter().map(value).collect();
        let found = sources.and_then(|sources| match (&inst.action, &sources[..]) {
            (Action::Copy, []) => Some(Value::Undefined),
            (Action::Copy, &[Value::Constant(constant)]) => Some(self.constant(constant)),
            (&Action::Op(opcode), _) => self
                .address_from(opcode, &sources)
                .or_else(|| self.constant_from(opcode, &sources, inst.prior.and_then(&known))),
            _ => None,
        });
        found.or_else(|| recipe(inst))
    }

    /// Where in the frame or on the stack `address` is.
    pub fn locate(self, address: Address, known: impl Fn(Reg) -> Option<Value>) -> Option<Value> {
        let mut base = match address.base {
            Base::Reg(reg) => known(reg)?,
            Base::Sp => Value::OnStack(0),
            Base::AboveOutgoing => Value::OnStack(self.frame.outgoing),
            base => Value::InFrame(self.frame.start_of(base)?),
        };
        if let Some(index) = address.index {
            base = self.displaced(&base, &known(index.reg).filter(|_| index.shift == 0)?)?;
        }
        self.displaced(&base, &Value::Constant(Operand::Int(address.offset.into())))
    }

    fn address_from(self, opcode: Opcode, sources: &[Value]) -> Option<Value> {
        match sources {
            [only @ (Value::InFrame(_) | Value::OnStack(_))] => {
                (opcode.op == Op::Lea || opcode == Op::Mov.on(self.word.ty())).then(|| only.clone())
            }
            [left, right] if opcode == Op::Add.on(self.word.ty()) => {
                self.displaced(left, right).or(self.displaced(right, left))
            }
            _ => None,
        }
    }

    fn constant_from(
        self,
        opcode: Opcode,
        sources: &[Value],
        prior: Option<Value>,
    ) -> Option<Value> {
        use Operand::Int;
        let constant = |value: &Value| match *value {
            Value::Constant(constant) => Some(constant),
            _ => None,
        };
        let constants: SmallVec<[Operand; 3]> =
            sources.iter().map(constant).collect::<Option<_>>()?;
        let keeps_all = opcode.ty.is_some_and(|ty| ty == self.word.ty() || ty.is_float());
        let folded = match (opcode.op, &constants[..], prior) {
            (Op::Ins, &[Int(piece), Int(at), Int(bits)], Some(Value::Constant(Int(old)))) => {
                let mask = ((u64::MAX >> (64 - bits)) << at) as i64;
                fold(Op::Mov.on(opcode.ty?), &[Int(old & !mask | piece << at & mask)])
            }
            (Op::Mov, &[only], _) if keeps_all => Some(only),
            // Only numbers fold to what the result's type leaves.
            _ if constants.iter().all(|constant| matches!(constant, Int(_))) => {
                fold(opcode, &constants)
            }
            _ => None,
        };
        folded.map(|folded| self.constant(folded))
    }

    fn displaced(self, base: &Value, by: &Value) -> Option<Value> {
        let &Value::Constant(Operand::Int(by)) = by else { return None };
        let unused = 64 - self.word.bits();
        let by = i64::from(i32::try_from(by << unused >> unused).ok()?);
        match *base {
            Value::InFrame(offset) => Some(Value::InFrame(offset + by)),
            Value::OnStack(offset) => Some(Value::OnStack(offset + by)),
            _ => None,
        }
    }
}

/// An instruction that reads only constants names its own result.
fn recipe(inst: &Inst) -> Option<Value> {
    let is_fixed = |source: &Operand| match source {
        Operand::Address(address) => matches!(address.base, Base::Symbol(_)),
        _ => source.is_constant(),
    };
    (inst.uses().is_empty() && inst.sources.iter().all(is_fixed))
        .then(|| Value::Recipe(inst.action.clone(), inst.sources.clone()))
}
