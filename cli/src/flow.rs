//! The control flow of a finished function.

use tvm_isa::internal::{Control, Function};

/// The packets that may run next. They all exist, since no valid function runs off its end.
pub fn successors(function: &Function, packet: usize) -> Vec<usize> {
    let Some(transfer) = function.packets[packet].transfer() else { return vec![packet + 1] };
    let mut targets: Vec<_> = match transfer.control() {
        Some(Control::BranchIndirect(_)) => {
            function.labels.values().map(|label| label.packet).collect()
        }
        other => other
            .into_iter()
            .flat_map(Control::labels)
            .map(|&label| function.labels[label].packet)
            .collect(),
    };
    if transfer.may_go_on() {
        targets.push(packet + 1);
    }
    targets
}
