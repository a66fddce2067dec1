//! Machine IR as text, for `--print-after`, for messages and for the tests of the passes.
//!
//! The text holds all of a function but its source lines and the checker's tags, and parses back.
//!
//! ```text
//! function scale
//!     outgoing 16
//!     slot0: local 8 align 4
//!     bank R: 4 cells
//! b0:
//!     r.0, r.1 = enter
//!     br b1
//! b1:
//!     r.2 = phi b0: #0, b1: r.4
//!     f.3 = ld.f32 [r.0+r.2*4] in argument
//!     R[1] = mul.f32 f.3, f32(0.5)
//!     r.4 = add.i32 r.2, #1
//!     p.5 = cmp.slt.i32 r.4, r.1
//!     @p.5 st.i32 [&count+4], r.4 !volatile
//!     br p.5, b1, b2
//! b2:
//!     r.6 = call &report(r.4)
//!     ret r.6
//! ```
//!
//! `r.7` is a virtual register and `%r7` a physical one. `over r.1` names an instruction's prior
//! value, and `in` the object that it accesses. `||` puts an instruction in the packet of the one
//! before it. `!likely 900` says that a branch goes its first way 900 times in 1,000.

#[cfg(test)]
mod parse;
mod print;
#[cfg(test)]
mod words;

#[cfg(test)]
pub(crate) use parse::{Parsed, parse, parse_for, parse_with_own};
pub(crate) use print::Names;
