//! The options that a sweep's figures rest on, beside its program and its machines.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::costs::Costs;
use crate::arguments::{CompilerOptions, GuestOptions};

/// Equal for shards whose figures can be compared. Each option is named, so that a new one is too.
pub fn setup_hash(compiler: &CompilerOptions, guest: &GuestOptions, costs: &Costs) -> u64 {
    let CompilerOptions {
        instructions,
        banks,
        library,
        reallocate,
        no_pack,
        feedback,
        has_debug_information,
        level,
        macros,
        includes,
        target,
        clang_arguments,
        libraries,
        library_folders,
        cargo_arguments,
        verify: _,
        explain: _,
        print_after: _,
        time_passes: _,
        has_own_word: _,
        leaves_unallocated: _,
        kept_out_of_line: _,
    } = compiler;
    let GuestOptions {
        memory,
        dir,
        stdin,
        arguments,
        engine: _,
        jit_all: _,
        strict: _,
        max_cycles: _,
    } = guest;
    let instructions: Vec<_> = instructions.iter().map(|own| (&own.name, own.latency)).collect();
    let feedback = feedback.as_ref().map(|file| &file.path);
    let mut hasher = DefaultHasher::new();
    (instructions, banks, library, reallocate, no_pack, feedback).hash(&mut hasher);
    (has_debug_information, level, macros, includes, target, clang_arguments).hash(&mut hasher);
    (libraries, library_folders, cargo_arguments).hash(&mut hasher);
    (memory, dir, stdin, arguments).hash(&mut hasher);
    costs.hash(&mut hasher);
    hasher.finish()
}
