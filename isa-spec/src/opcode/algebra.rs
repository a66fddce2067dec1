//! Facts about opcodes that let one instruction be rewritten as another.

use super::{Form, Op, Opcode, Type};

/// Comparisons that give the same answer with their sources exchanged.
const MIRRORED: [(Op, Op); 6] = [
    (Op::CmpSlt, Op::CmpSgt),
    (Op::CmpSle, Op::CmpSge),
    (Op::CmpUlt, Op::CmpUgt),
    (Op::CmpUle, Op::CmpUge),
    (Op::CmpLt, Op::CmpGt),
    (Op::CmpLe, Op::CmpGe),
];

const INT_OPPOSITES: [(Op, Op); 5] = [
    (Op::CmpEq, Op::CmpNe),
    (Op::CmpSlt, Op::CmpSge),
    (Op::CmpSle, Op::CmpSgt),
    (Op::CmpUlt, Op::CmpUge),
    (Op::CmpUle, Op::CmpUgt),
];

const FLOAT_OPPOSITES: [(Op, Op); 7] = [
    (Op::CmpEq, Op::CmpNe),
    (Op::CmpLt, Op::CmpUge),
    (Op::CmpLe, Op::CmpUgt),
    (Op::CmpGt, Op::CmpUle),
    (Op::CmpGe, Op::CmpUlt),
    (Op::CmpOne, Op::CmpUeq),
    (Op::CmpOrd, Op::CmpUno),
];

/// Each comparison of integers, and the branch that makes it.
const BRANCHES: [(Op, Op); 10] = [
    (Op::CmpEq, Op::BrEq),
    (Op::CmpNe, Op::BrNe),
    (Op::CmpSlt, Op::BrSlt),
    (Op::CmpSle, Op::BrSle),
    (Op::CmpSgt, Op::BrSgt),
    (Op::CmpSge, Op::BrSge),
    (Op::CmpUlt, Op::BrUlt),
    (Op::CmpUle, Op::BrUle),
    (Op::CmpUgt, Op::BrUgt),
    (Op::CmpUge, Op::BrUge),
];

fn partner(pairs: &[(Op, Op)], op: Op) -> Option<Op> {
    let mut both_ways = pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    both_ways.find_map(|(own, partner)| (own == op).then_some(partner))
}

impl Opcode {
    /// The opcode that gives the same result with the first two sources exchanged.
    pub fn swapped(self) -> Option<Self> {
        use Op::{
            Add, Addc, And, Carry, Max, Min, Mul, Or, Smax, Smin, Smulh, Umax, Umin, Umulh, Xor,
        };
        match self.op {
            Add | Mul | Smulh | Umulh | Smin | Smax | Umin | Umax => Some(self),
            Addc | Carry | And | Or | Xor | Min | Max => Some(self),
            op if self.form() == Form::Compare => {
                Some(Self { op: partner(&MIRRORED, op).unwrap_or(op), ..self })
            }
            _ => None,
        }
    }

    /// The comparison that gives the opposite answer.
    pub fn negated(self) -> Option<Self> {
        let is_float = self.ty.is_some_and(Type::is_float);
        let pairs: &[_] = if is_float { &FLOAT_OPPOSITES } else { &INT_OPPOSITES };
        Some(Self { op: partner(pairs, self.op)?, ..self })
    }

    /// The branch that makes this comparison itself.
    pub fn as_branch(self) -> Option<Self> {
        let is_wanted = self.form() == Form::Compare && !self.ty.is_some_and(Type::is_float);
        Some(Self { op: partner(&BRANCHES, self.op).filter(|_| is_wanted)?, ..self })
    }

    /// The comparison that this branch makes.
    pub fn comparison(self) -> Option<Self> {
        Some(Self {
            op: partner(&BRANCHES, self.op).filter(|_| self.form() == Form::Control)?,
            ..self
        })
    }

    /// Whether a last source of zero makes it trap.
    pub fn divides_integers(self) -> bool {
        matches!(self.op, Op::Sdiv | Op::Udiv | Op::Srem | Op::Urem)
    }

    /// Whether its result depends on when it issues.
    pub fn reads_cycles(self) -> bool {
        matches!(self.op, Op::Cycles | Op::CyclesHigh)
    }

    /// How many bytes it touches when it has an address to read or write.
    pub fn access_bytes(self) -> Option<u32> {
        match self.op {
            Op::LdS8 => Some(1),
            Op::LdS16 => Some(2),
            Op::LdS32 => Some(4),
            _ => self.ty.map(Type::bytes),
        }
    }
}
