//! Assembly as input: linked with the rest, and lifted to machine IR to be allocated again.
//!
//! A file that still means the same on the new machine may be kept. The rest are grouped by the
//! calling convention that they were written for. A plan says how each group's calls pass their
//! values now, and then each function is lifted alone, with each register as a variable.

mod assembly;
mod boundary;
mod calls;
mod facts;
mod flow;
mod format_string;
mod function;
mod group;
mod inherited;
mod keep;
mod lifter;
mod operands;
mod operations;
mod outside;
mod passage;
mod plain;
mod plan;
mod planning;
mod prototypes;
mod signature;
mod stack;
mod text;

pub(crate) use assembly::{Assembly, Lifted};
pub(crate) use group::Group;
pub(crate) use prototypes::host_has;
