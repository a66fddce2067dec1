//! The options of `tvm conform`.

use std::path::PathBuf;

use clap::Args;

use crate::arguments::{CompilerOptions, GuestOptions, MatrixOptions, ShardOptions, hiding};

/// A check always allocates, verifies and runs on every engine, and prints nothing of the compiler's.
const UNUSED: [&str; 8] = [
    "reallocate",
    "verify",
    "engine",
    "jit_all",
    "strict",
    "explain",
    "print_after",
    "time_passes",
];

#[derive(Args)]
#[command(mut_args = hiding(&UNUSED))]
pub struct ConformArguments {
    /// Programs, or folders of them. Each file is one program; a .out file beside it holds its output
    #[arg(required_unless_present = "random", value_name = "PATH")]
    pub(super) paths: Vec<PathBuf>,
    /// Also check this many random programs, each on a random machine unless machines are given
    #[arg(long, value_name = "N")]
    pub(super) random: Option<u64>,
    /// The first random program
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub(super) seed: u64,
    /// Ask the native binary too. C is then compiled for the host
    #[arg(long)]
    pub(super) native: bool,
    /// Shrink each failing program's IR, and write it as NAME.reduced.ll in the current folder
    #[arg(long)]
    pub(super) reduce: bool,
    /// Write the results for a CI server
    #[arg(long, value_name = "FILE")]
    pub(super) junit: Option<PathBuf>,
    #[command(flatten)]
    pub(super) matrix: MatrixOptions,
    #[command(flatten)]
    pub(super) shard: ShardOptions,
    #[command(flatten)]
    pub(super) compiler: CompilerOptions,
    #[command(flatten)]
    pub(super) guest: GuestOptions,
}
