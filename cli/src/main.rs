//! The `tvm` command.

fn main() {}
