//! The methods of allocation.
//!
//! Each looks at the virtual registers that have no number yet. It gives every one either a number
//! that no overlapping range has, or a verdict, and it may take numbers back for verdicts. Only a
//! register that [`Allocation::can_spill`] may get one. A round with no verdicts is the last.

mod basic;
mod fast;
mod greedy;
mod pbqp;
mod solver;
mod stack;

use super::{Allocation, Round, Stuck, Verdicts};
use crate::error::CompileError;
use crate::options::Allocator;

type Assigned = Result<Verdicts, Stuck>;

pub(super) fn assign(
    allocator: Allocator,
    allocation: &mut Allocation,
    round: &Round,
) -> Result<Assigned, CompileError> {
    Ok(match allocator {
        Allocator::Stack => stack::assign(allocation, round),
        Allocator::Fast => fast::assign(allocation, round),
        // Under shared frames even unbounded registers must keep clear of calls.
        Allocator::Basic | Allocator::Virtual => basic::assign(allocation, round),
        Allocator::Greedy => greedy::assign(allocation, round),
        Allocator::Pbqp => return pbqp::assign(allocation, round),
    })
}
