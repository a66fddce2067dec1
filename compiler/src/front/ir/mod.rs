//! LLVM IR in memory: parsed, checked and linked into one [`Module`].
//!
//! The parser leaves these true, so that no later pass has to ask:
//!
//! - Every instruction is well typed, and every use is dominated by its definition.
//! - There is one pointer type. Named structs are plain structs.
//! - A `getelementptr` is already in bytes, and a constant one on a symbol is a
//!   [`ConstantKind::Address`]. No address names an alias, unless a later link may replace that.
//! - Nothing unwinds: an `invoke` is a call and a jump, so no landing pad is reachable. A block that
//!   the entry cannot reach holds a lone [`Operation::Unreachable`], and no phi mentions it.
//! - There is one thread: atomic loads and stores are plain ones, thread-locals are plain
//!   variables, and fences are gone, as are pure hints.
//! - What tvm cannot do is a [`Definition::Unsupported`], which [`Module::reachable`] refuses.

mod call;
mod constant;
mod float_format;
mod flow;
mod function;
mod helpers;
mod ids;
mod intrinsic;
mod keywords;
mod layout;
mod library;
mod link;
mod module;
mod operation;
mod parse;
mod print;
mod types;

pub use call::{Argument, Call, Callee, FunctionAttributes, Passing, TailCall};
pub use constant::{Constant, ConstantKind, Constants, Limbs, signed_low};
pub use float_format::FloatFormat;
pub(crate) use function::DebugOperand;
pub use function::{
    Block, Body, DebugLocation, DebugRecord, Function, Instruction, Parameter, ValueInfo,
};
pub use ids::{BlockId, ConstantId, DebugFileId, InstructionId, Operand, SymbolId, ValueId};
pub use intrinsic::{Intrinsic, MathFunction, Reduction, Rounding, VectorFunction};
pub use keywords::{AtomicOp, BinaryOp, CastOp, Flags, FloatOp, FloatPredicate, IntPredicate};
pub use layout::{DataLayout, Layout};
pub use library::GuestCode;
pub(crate) use library::{Index, Piece};
pub(crate) use link::Entered;
pub use link::{LinkNames, is_assembly};
pub use module::{Definition, Linkage, Module, Symbol, Variable};
pub use operation::{Access, Operation, ScaledIndex};
pub use types::{Type, TypeId, Types};
