//! Finishes a function whose registers are allocated: its frame, the order of its blocks, its
//! packets, and the machine's own instructions.

mod annotate;
mod constants;
mod duplicate;
mod emit;
mod fields;
mod forward;
pub(crate) mod frame;
mod fuse;
mod layout;
mod motion;
mod packets;
mod preserved;
mod timed;

pub(crate) use annotate::emit_with_notes;
pub(crate) use constants::build_constants;
pub(crate) use emit::emit;
pub(crate) use fields::expand_fields;
pub(crate) use forward::forward_copies;
pub(crate) use fuse::fuse_steps;
pub(crate) use layout::order_blocks;
pub(crate) use motion::move_across_branches;
pub(crate) use packets::fill_packets;
