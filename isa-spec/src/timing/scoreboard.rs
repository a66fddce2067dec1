//! Rules 1 to 4: how long each packet waits.

use super::Resource;
use crate::machine::Latencies;
use crate::opcode::LatencyClass;
use crate::program::Packet;

/// A result that is on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Pending {
    /// From the first cycle at which the next packet could issue.
    cycles_left: u32,
    class: LatencyClass,
    resource: Resource,
}

/// The results that are on their way between two packets.
///
/// Every result is ready after a control transfer, so an empty scoreboard gives the cost from any
/// entry point. Equal scoreboards time the packets that follow equally.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Scoreboard {
    pending: Vec<Pending>,
}

impl Scoreboard {
    /// Issues `packet`. If it had to wait, gives the cycles and the class of the last result that
    /// it waited for. Guards do not matter: a result is timed either way.
    pub fn issue(&mut self, packet: &Packet, latencies: &Latencies) -> Option<(u32, LatencyClass)> {
        let mut stall = None;
        for instruction in packet.instructions.iter().filter(|_| !self.pending.is_empty()) {
            for resource in instruction.reads().into_iter().chain(instruction.writes()) {
                let awaited = self.pending.iter().filter(|it| it.resource == resource);
                stall = stall.max(awaited.map(|it| (it.cycles_left, it.class)).max());
            }
        }
        let elapsed = stall.map_or(0, |(cycles, _)| cycles) + 1;
        self.pending.retain_mut(|result| {
            result.cycles_left = result.cycles_left.saturating_sub(elapsed);
            result.cycles_left > 0
        });
        for instruction in &packet.instructions {
            let Some(operation) = instruction.operation() else { continue };
            let Some(latency @ 2..) = operation.latency(latencies) else { continue };
            let (cycles_left, class) = (latency - 1, operation.opcode.latency_class());
            let results =
                instruction.writes().map(|resource| Pending { cycles_left, class, resource });
            self.pending.extend(results);
        }
        stall
    }

    /// The cycles until every result is ready, which pass after a control transfer.
    pub fn drain(&mut self) -> u32 {
        self.pending.drain(..).map(|result| result.cycles_left).max().unwrap_or(0)
    }
}
