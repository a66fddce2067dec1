//! What tvm counts, in a run or in the text of a program.

use std::iter::Sum;
use std::ops::AddAssign;

use cranelift_entity::SecondaryMap;
use serde::Serialize;

use crate::opcode::{Form, Op};
use crate::program::{
    Action, Callee, Control, Definition, Immediate, Instruction, Operand, Operation, Packet,
    Program, SymbolId,
};

macro_rules! counts {
    ($($(#[$meaning:meta])* $name:ident,)*) => {
        /// An instruction whose guard is false counts as if it had run, but makes no call.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
        #[non_exhaustive]
        pub struct Counts {
            $($(#[$meaning])* pub $name: u64,)*
        }

        impl Counts {
            /// Each count under its key in the statistics.
            pub fn named(&self) -> impl Iterator<Item = (&'static str, u64)> + use<> {
                [$((stringify!($name), self.$name)),*].into_iter()
            }

            #[doc(hidden)]
            pub fn add_times(&mut self, other: &Self, times: u64) {
                $(self.$name += other.$name * times;)*
            }
        }
    };
}

counts! {
    /// Zero in the counts of a program's text.
    cycles,
    packets,
    /// An extender is not an instruction, nor is the mark of a hardware loop.
    instructions,
    /// Cycles spent waiting for a result, before a packet or after a control transfer. Zero in the
    /// counts of a program's text.
    stall_cycles,
    extenders,
    host_calls,
    /// `mov` from register to register.
    moves,
    spill_stores,
    spill_loads,
    /// `fp2int` instructions.
    index_writes,
    /// Operands that name a bank cell.
    bank_accesses,
    /// The `latency.host_call` of calls to the host, whose work is not modelled.
    host_cycles,
    /// Cycles in which an instruction with a `hold` kept the next packet back.
    hold_cycles,
    /// Cycles spent waiting for a unit that is not pipelined.
    unit_cycles,
    /// The `latency.taken_branch` of control transfers.
    branch_cycles,
    /// The `latency.mispredict` of control transfers.
    mispredict_cycles,
    /// The `latency.frame` of entering functions.
    frame_cycles,
    code_misses,
    data_misses,
    /// What the misses of both caches cost, with the writing back of lines.
    miss_cycles,
}

/// The counts of a program, whole and by function.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    pub total: Counts,
    /// Every function that the program defines, in the program's order.
    pub functions: Vec<FunctionCounts>,
}

/// The counts of one function, with its callees left out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FunctionCounts {
    pub name: String,
    /// How often it was entered, or in a program's text how many instructions call it by name.
    pub calls: u64,
    pub counts: Counts,
}

impl FunctionCounts {
    #[doc(hidden)]
    pub fn new(name: String, calls: u64, counts: Counts) -> Self {
        Self { name, calls, counts }
    }
}

impl Statistics {
    #[doc(hidden)]
    pub fn new(functions: Vec<FunctionCounts>) -> Self {
        Self { total: functions.iter().map(|function| function.counts).sum(), functions }
    }

    /// Counts each instruction in the text of `program` once.
    pub fn emitted(program: &Program) -> Self {
        let unit = program.unit();
        let mut call_sites = SecondaryMap::<SymbolId, u64>::new();
        let mut counts = SecondaryMap::<SymbolId, Counts>::new();
        for (id, function) in unit.functions() {
            counts[id] = function.packets.iter().map(Counts::of_packet).sum();
            for named in function.instructions().filter_map(direct_callee) {
                let callee = unit.behind_alias(named);
                match unit.symbols[callee].definition {
                    Definition::Import { .. } => counts[id].host_calls += 1,
                    _ => call_sites[callee] += 1,
                }
            }
        }
        let of_function = |(id, _): (SymbolId, _)| {
            FunctionCounts::new(unit.symbols[id].name.clone(), call_sites[id], counts[id])
        };
        Self::new(unit.functions().map(of_function).collect())
    }
}

fn direct_callee(instruction: &Instruction) -> Option<SymbolId> {
    match &instruction.action {
        Action::Control(Control::Call(call) | Control::Tail(call)) => match call.callee {
            Callee::Direct(symbol) => Some(symbol),
            Callee::Indirect(_) => None,
        },
        _ => None,
    }
}

impl Counts {
    /// Whether the count of this name is also one of a program's text, not only of a run.
    #[doc(hidden)]
    pub fn is_static(name: &str) -> bool {
        !name.ends_with("cycles") && !name.ends_with("misses")
    }

    /// What one execution of `packet` adds, apart from cycles and host calls.
    #[doc(hidden)]
    pub fn of_packet(packet: &Packet) -> Self {
        let mut counts = Self { packets: 1, ..Self::default() };
        for instruction in &packet.instructions {
            counts.instructions += u64::from(instruction.opcode() != Some(Op::Loop.bare()));
            match &instruction.action {
                Action::Operation(operation) => counts.add_operation(operation, instruction.spill),
                Action::Control(Control::Call(call) | Control::Tail(call)) => {
                    counts.add_operands(call.arguments.iter().chain(&call.results));
                }
                Action::Control(Control::Return(values)) => counts.add_operands(values.iter()),
                Action::Own(own) => counts.add_operands(own.sources.iter()),
                Action::Control(_) => {}
            }
        }
        counts
    }

    fn add_operation(&mut self, operation: &Operation, spill: bool) {
        let Operation { opcode, destination, sources } = operation;
        let operands = || destination.iter().chain(sources);
        self.add_operands(operands());
        let only_registers = operands().all(|operand| matches!(operand, Operand::Register(_)));
        self.moves += u64::from(opcode.op == Op::Mov && only_registers);
        self.index_writes += u64::from(opcode.op == Op::Fp2int);
        if spill && opcode.form() == Form::Store {
            self.spill_stores += 1;
        } else if spill && operation.accesses_memory() {
            self.spill_loads += 1;
        }
    }

    fn add_operands<'a>(&mut self, operands: impl Iterator<Item = &'a Operand>) {
        for operand in operands {
            self.extenders += u64::from(operand.immediate().is_some_and(Immediate::needs_extender));
            self.bank_accesses += u64::from(matches!(operand, Operand::Cell(_)));
        }
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.add_times(&other, 1);
    }
}

impl Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |mut total, counts| {
            total += counts;
            total
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::Source;

    #[test]
    fn a_call_by_an_alias_counts_for_its_function() {
        let text = ".func f()\nret\n.end\n.alias g, f\n.func main()\ncall f()\ncall g()\nret\n.end";
        let program = Program::assemble(Source::new("alias.s", text)).unwrap();
        assert_eq!(Statistics::emitted(&program).functions[0].calls, 2);
    }
}
