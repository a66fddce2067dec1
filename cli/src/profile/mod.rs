//! Where the cycles of a run went: as a trace, in callgrind's format, and as a page.

pub mod callgrind;
mod loops;
pub mod page;
mod pressure;
pub mod trace;

use tvm_isa::internal::{Packet, Unit};

/// The source file and line of a packet, or else those of its assembly.
fn source_of<'a>(unit: &'a Unit, packet: &Packet) -> Option<(&'a str, u32)> {
    let in_source = packet
        .instructions
        .iter()
        .find_map(|it| it.location)
        .map(|it| (unit.files[it.file].as_str(), it.line));
    in_source.or_else(|| {
        unit.text_name.as_deref().zip(packet.instructions[0].position.map(|it| it.line))
    })
}
