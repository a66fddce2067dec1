//! The `tvm` command as users see it. Nothing here needs clang.

mod bad_input;
mod debugger;
mod emitted;
mod insight;
mod programs;
#[path = "../support/mod.rs"]
mod support;
