//! The guest's library, run on the machines that need it. `TVM_SEEDS` sets the random operands.

mod harness;
mod integers;
mod libm;
mod soft_float;
mod strings;
#[path = "../support/mod.rs"]
mod support;
