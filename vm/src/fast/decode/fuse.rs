//! Handlers that run two frequent operations with one dispatch.

use std::any::TypeId;
use std::sync::LazyLock;

use hashbrown::HashMap;
use tvm_isa::internal::{Op, Type};

use crate::arithmetic::row_number;
use crate::fast::operands::{A, Absolute, I, One, R, Two};
use crate::fast::operations::{Compute, Dispatch, Lea, Load, Row, SignExtend, Step, Store, Then};
use crate::fast::raw::{Handler, handler};
use crate::fast::transfers::{Branch, Call, Jump, Return};

macro_rules! op {
    ($op:ident $ty:ident $($source:ty),*) => {
        Compute<Row<{ row_number(Op::$op, Type::$ty) }>, $($source),*>
    };
}

macro_rules! branch {
    ($op:ident $ty:ident $x:ty, $y:ty) => {
        Branch<Row<{ row_number(Op::$op, Type::$ty) }>, $x, $y>
    };
}

/// Any of the first list may be followed by any of both lists.
macro_rules! frequent {
    ([$($any:ty,)*] [$($last:ty,)*]) => {
        const SECONDS: &[TypeId] = &[$(TypeId::of::<$any>(),)* $(TypeId::of::<$last>(),)*];

        const fn after<First: Step>() -> [Handler; SECONDS.len()] {
            [
                $(handler::<Then<First, Then<$any, Dispatch>>>(),)*
                $(handler::<Then<First, Then<$last, Dispatch>>>(),)*
            ]
        }

        static PAIRS: &[[Handler; SECONDS.len()]] = &[$(after::<$any>(),)*];
    };
}

frequent!([
    op!(Mov I64 R), op!(Mov I64 I), op!(Mov I64 A),
    op!(Add I64 R, I), op!(Add I64 R, R), op!(Add I64 A, R), op!(Add I64 A, I),
    op!(Add I32 R, I), op!(Add I32 R, R), op!(Add I32 A, R), op!(Add I32 A, I),
    op!(And I32 R, I), op!(And I32 A, I), op!(Xor I32 A, R), op!(Lshr I32 R, I),
    op!(Rotl I32 R, I), op!(Mov I32 R), Compute<SignExtend, A>,
    op!(Mul F32 A, R), op!(Add F32 A, R), op!(Mul F64 A, R), op!(Mul F64 R, R), op!(Add F64 A, R),
    Lea<Two<u64, R, R, 2>>,
    Load<u8, u64, One<u64, R, 0>>, Load<u32, u64, One<u64, R, 0>>, Load<u64, u64, One<u64, R, 0>>,
    Load<u32, u64, Two<u64, R, R, 2>>, Load<u32, u64, Absolute>,
    Load<f32, f32, One<u64, R, 0>>, Load<f32, f32, Two<u64, R, R, 2>>, Load<f64, f64, One<u64, R, 0>>,
    Store<u32, u64, One<u64, R, 0>, R>, Store<u64, u64, One<u64, R, 0>, R>,
] [
    Jump, Call<false, false, false, false>, Return<false, false>,
    branch!(CmpEq I64 A, R), branch!(CmpEq I64 A, I), branch!(CmpEq I32 A, I),
]);

static NUMBERS: LazyLock<HashMap<TypeId, usize>> =
    LazyLock::new(|| SECONDS.iter().copied().zip(0..).collect());

/// Where a step stands in the table of pairs, if it does.
#[derive(Clone, Copy)]
pub(super) struct Frequent(usize);

impl Frequent {
    pub fn of(step: TypeId) -> Option<Self> {
        NUMBERS.get(&step).copied().map(Self)
    }

    pub fn followed_by(self, second: Self) -> Option<Handler> {
        PAIRS.get(self.0).map(|row| row[second.0])
    }
}
