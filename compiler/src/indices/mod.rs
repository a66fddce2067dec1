//! Index allocation. The index registers are a cache of conversions.
//!
//! Each index has a shadow: the f32 that it is converted from, an ordinary value that can be
//! copied, merged and spilled. An index that is not resident is converted again from its shadow, so
//! no index register is ever copied, stored or read.

mod cache;
mod cells;
mod shadows;

use tvm_isa::internal::Description;

use crate::mir::Function;
pub(crate) use cells::fold_cells;
pub(crate) use shadows::find_shadows;

/// Needs SSA form and shadows. Leaves index registers in their place.
pub(crate) fn allocate(function: &mut Function, machine: &Description) {
    cache::allocate_indices(function, machine);
    cells::fold_conversions(function);
}
