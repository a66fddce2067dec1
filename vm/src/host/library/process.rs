//! Ending the process.

use super::Row;
use crate::host::Stop;

pub(super) const FUNCTIONS: &[Row] = &[
    ("exit", |call| Err(Stop::Exit(call.int()?))),
    ("_Exit", |call| Err(Stop::Exit(call.int()?))),
    ("abort", |_| Err(Stop::Abort)),
];
