//! Machine IR: the target's opcodes over virtual registers, in a control-flow graph.
//!
//! Selection and lifting produce it in SSA form, with any constant as any source and any address.
//! `lower::fit` makes those legal for the machine. Allocation leaves SSA and replaces every register
//! with a physical one, and the frame pass replaces slots with offsets.

mod block;
mod builder;
mod calls;
mod fold;
mod function;
mod ids;
mod inst;
mod likelihood;
mod location;
mod object;
mod operand;
mod text;
mod watch;

pub(crate) use block::{BlockData, Phi};
pub(crate) use builder::Builder;
pub(crate) use calls::{Callee, VariadicArea};
pub(crate) use fold::{constant_of, fold};
pub(crate) use function::{FrameLayout, Function, SlotInfo, SlotKind};
pub(crate) use ids::{Block, Reg, Slot};
pub(crate) use inst::{Action, Guard, Inst, Tag, can_use};
pub(crate) use likelihood::Likelihood;
pub(crate) use location::Location;
pub(crate) use object::{Object, ObjectId, TypeFamily};
pub(crate) use operand::{Address, Base, Cell, Operand, ScaledIndex};
pub(crate) use text::Names;
#[cfg(test)]
pub(crate) use text::{Parsed, parse, parse_for, parse_with_own};
pub(crate) use watch::{Watch, Watched};
