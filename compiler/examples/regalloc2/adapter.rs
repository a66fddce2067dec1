//! Cranelift's allocator behind tvm's contract, for machines that spill and have under 64 registers
//! of each class. It neither recomputes values nor reads operands from slots.

#[path = "ssa.rs"]
mod ssa;

use std::collections::HashMap;

use regalloc2::{InstPosition, MachineEnv, PReg, PRegSet, RegallocOptions};
use ssa::{Origin, Ssa, count_writes, is_renaming, register};
use tvm_compiler::CompileError;
use tvm_compiler::allocation::{
    Allocation, Class, Edit, Function, Place, Point, RegisterAllocator,
};

pub struct Regalloc2;

impl RegisterAllocator for Regalloc2 {
    fn allocate(&self, function: &Function) -> Result<Allocation, CompileError> {
        let insts = || function.blocks().flat_map(|block| function.insts(block));
        let classes_of =
            |inst| function.operands(inst).map(|operand| function.class(operand.value));
        let (mut answer, mut places) = (Allocation::new(function), HashMap::new());
        let writes = count_writes(function);
        for &class in Class::ALL {
            if insts().flat_map(classes_of).any(|used| used == class) {
                let ssa = Ssa::of(function, class, &writes);
                places
                    .insert(class, allocate_class(function, class, &ssa, &mut answer)?.into_iter());
            }
        }
        for inst in insts() {
            if is_renaming(function, inst) {
                answer.omit(inst);
            } else {
                let next = |class| places.get_mut(&class).and_then(Iterator::next);
                answer.assign(inst, classes_of(inst).filter_map(next));
            }
        }
        Ok(answer)
    }
}

/// Adds the edits of one class to `answer`, and gives the places of all its operands in order.
fn allocate_class(
    function: &Function,
    class: Class,
    ssa: &Ssa,
    answer: &mut Allocation,
) -> Result<Vec<Place>, CompileError> {
    let output = regalloc2::run(ssa, &registers(function, class)?, &RegallocOptions::default())
        .map_err(|error| function.refusal(&format!("regalloc2 says {error}")))?;
    let slots: Vec<_> = (0..output.num_spillslots).map(|_| answer.new_slot(class)).collect();
    let place = |found: regalloc2::Allocation| match found.as_reg() {
        Some(register) => Place::Register(class, register.hw_enc() as u32),
        None => Place::Slot(slots[found.index()]),
    };
    for &(at, regalloc2::Edit::Move { from, to }) in &output.edits {
        let point = match (ssa.steps[at.inst().index()].origin, at.pos()) {
            (Origin::Edge(from, to), _) => Point::Edge(from, to),
            (Origin::Inst(inst) | Origin::Copy(inst), InstPosition::Before) => Point::Before(inst),
            (Origin::Inst(inst) | Origin::Copy(inst), InstPosition::After) => Point::After(inst),
        };
        answer.insert(point, Edit::Move { from: place(from), to: place(to) });
    }
    let mut places = Vec::new();
    for (number, step) in ssa.steps.iter().enumerate() {
        if let Origin::Inst(inst) = step.origin {
            let own =
                function.operands(inst).filter(|operand| function.class(operand.value) == class);
            let found = &output.inst_allocs(regalloc2::Inst::new(number))[..own.count()];
            places.extend(found.iter().copied().map(place));
        }
    }
    Ok(places)
}

/// Those that a call loses are preferred, since the others must be saved.
fn registers(function: &Function, class: Class) -> Result<MachineEnv, CompileError> {
    let count = function
        .registers(class)
        .filter(|&count| count as usize <= PReg::MAX && function.may_spill())
        .ok_or_else(|| {
            function.refusal("regalloc2 needs spills, and under 64 registers of a class")
        })?;
    let (mut lost, mut saved) = (PRegSet::empty(), PRegSet::empty());
    for number in 0..count {
        if number < function.lost_in_calls(class) { &mut lost } else { &mut saved }
            .add(register(number));
    }
    Ok(MachineEnv {
        preferred_regs_by_class: [lost, PRegSet::empty(), PRegSet::empty()],
        non_preferred_regs_by_class: [saved, PRegSet::empty(), PRegSet::empty()],
        scratch_by_class: [None; 3],
        fixed_stack_slots: Vec::new(),
    })
}
