//! Offers the cones of hot code as new instructions.

use std::fmt::Write;

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;
use tvm_isa::internal::{Class, Kind, MAX_OWN_SOURCES, Step, Term, Type, Word};

use super::cone::{Cone, Cones};
use crate::analysis::Loops;
use crate::context::Context;
use crate::cost::frequencies;
use crate::log::Candidate;
use crate::mir::{Block, Function, Inst, Reg};
use crate::options::Heat;

const MOST_STEPS: usize = 64;

pub(crate) fn mine(function: &Function, heat: &Heat, context: Context) -> Vec<Candidate> {
    let (uses, mut candidates) = (function.use_counts(), Vec::new());
    for (block, runs) in runs_of_blocks(function, heat, context) {
        let insts = &function.blocks[block].insts;
        let cones = Cones::of(function, block, [MAX_OWN_SOURCES, MOST_STEPS], context.machine);
        let mut last_on = HashMap::<_, Cone>::new();
        let mut offer = |cones: &[&Cone]| {
            let mut members: Vec<_> = cones.iter().flat_map(|cone| &cone.members).collect();
            members.sort_unstable();
            members.dedup();
            let members: Vec<_> = members.into_iter().map(|&at| &insts[at]).collect();
            if members.len() > 1
                && is_closed(&members, cones, &uses)
                && let Some(body) = body(function, cones)
            {
                let place = insts[cones[0].at]
                    .location
                    .map(|place| ((context.file_names)(place.file), place.line));
                candidates.push(Candidate {
                    body,
                    saved: runs * (members.len() - 1) as f64,
                    function: (context.names)(function.symbol),
                    place,
                });
            }
        };
        for cone in cones.all().filter(|cone| !cone.leaves.is_empty()) {
            offer(&[&cone]);
            if let Some(other) =
                last_on.get(&cone.leaves).filter(|other| !cone.members.contains(&other.at))
            {
                offer(&[other, &cone]);
            }
            last_on.insert(cone.leaves.clone(), cone);
        }
    }
    candidates
}

/// Whether only the roots are read from outside. What others read too must still be computed.
fn is_closed(members: &[&Inst], cones: &[&Cone], uses: &SecondaryMap<Reg, u32>) -> bool {
    let is_root = |reg| cones.iter().any(|cone| cone.root == reg);
    let reads = |reg| members.iter().map(|inst| inst.reads_of(reg)).sum::<u32>();
    members.iter().flat_map(|inst| inst.defs()).all(|reg| is_root(reg) || reads(reg) == uses[reg])
}

/// About how often each block ran that did. The instructions of a line share its count.
fn runs_of_blocks(function: &Function, heat: &Heat, context: Context) -> Vec<(Block, f64)> {
    let Some(lines) = heat.get(&(context.names)(function.symbol)) else { return Vec::new() };
    let cfg = function.cfg();
    let frequency = frequencies(function, &cfg, &Loops::new(function, &cfg));
    let line = |inst: &Inst| inst.location.map_or(0, |place| place.line);
    let mut guessed = HashMap::<u32, f64>::new();
    for (block, data) in &function.blocks {
        for inst in &data.insts {
            *guessed.entry(line(inst)).or_default() += f64::from(frequency[block]);
        }
    }
    let runs = |&block: &Block| {
        let insts = &function.blocks[block].insts;
        let share = |inst| {
            Some(
                *lines.get(&line(inst))? as f64 * f64::from(frequency[block])
                    / guessed[&line(inst)],
            )
        };
        (block, insts.iter().filter_map(share).sum::<f64>() / insts.len() as f64)
    };
    cfg.reverse_postorder.iter().map(runs).filter(|&(_, runs)| runs > 0.0).collect()
}

/// As [`Candidate::body`]. The cones have the same leaves. Sources are numbered as they are first
/// read, so that equal code gives equal text. `None` if assembly cannot write its constants.
fn body(function: &Function, cones: &[&Cone]) -> Option<String> {
    let (mut lines, mut parameters, mut results) = (String::new(), Vec::new(), Vec::new());
    let mut written = HashMap::<String, String>::new();
    for cone in cones {
        let mut names = Vec::<String>::new();
        for &Step { opcode, ref inputs } in &cone.steps {
            let mut operands = Vec::new();
            for (at, &input) in inputs.iter().enumerate() {
                operands.push(match input {
                    Term::Step(step) => names[step as usize].clone(),
                    Term::Source(leaf) => {
                        let reg = cone.leaves[leaf as usize];
                        if !parameters.contains(&reg) {
                            parameters.push(reg);
                        }
                        name(function.class(reg), parameters.iter().position(|&own| own == reg)?)
                    }
                    Term::Constant(bits) if opcode.op.row().sources[at] == Kind::Field => {
                        format!("#{bits}")
                    }
                    Term::Constant(bits) => literal(bits, opcode.source_type(at, Word::W64)?)?,
                });
            }
            if operands.iter().filter(|operand| operand.starts_with("##")).count() > 1 {
                return None;
            }
            let (operands, number) = (operands.join(", "), cone.leaves.len() + written.len());
            let class = opcode.destination_type(Word::W64)?.class();
            let dest = written.entry(format!("{opcode} {operands}")).or_insert_with(|| {
                _ = writeln!(lines, "    {opcode} {}, {operands}", name(class, number));
                name(class, number)
            });
            names.push(dest.clone());
        }
        results.extend(names.pop());
    }
    let parameters: Vec<_> = parameters
        .iter()
        .enumerate()
        .map(|(number, &reg)| name(function.class(reg), number))
        .collect();
    Some(format!("({})\n{lines}    ret {}\n", parameters.join(", "), results.join(", ")))
}

fn name(class: Class, number: usize) -> String {
    format!("%{}{number}", class.letter())
}

fn literal(bits: u64, ty: Type) -> Option<String> {
    match ty {
        Type::F32 => Some(f32::from_bits(bits as u32))
            .filter(|value| !value.is_nan())
            .map(|value| format!("##{value:?}")),
        Type::F64 => Some(f64::from_bits(bits))
            .filter(|&value| f64::from(value as f32) == value)
            .map(|value| format!("##{value:?}")),
        Type::I64 => i32::try_from(bits as i64).ok().map(|value| format!("#{value}")),
        _ => Some(format!("#{}", bits as i32)),
    }
}

#[cfg(test)]
mod tests {
    use tvm_isa::Machine;

    use super::*;
    use crate::mir::parse;

    #[test]
    fn a_step_with_two_long_constants_is_not_offered() {
        let text = "function f\nb0:\np.0 = enter\nf.1 = sel.f32 p.0, f32(0.5), f32(1.5)\nret f.1";
        let (function, machine) = (parse(text).unwrap().function, Machine::default());
        let cones = Cones::of(&function, Function::ENTRY, [4, 8], machine.description());
        assert_eq!(body(&function, &[&cones.all().next().unwrap()]), None);
    }

    #[test]
    fn two_cones_share_their_common_steps() {
        let text = "function f\nb0:\nf.0, f.1 = enter\nf.2 = mul.f32 f.1, f32(0.5)\nf.3 = add.f32 f.0, f.2\n\
                    f.4 = sub.f32 f.0, f.2\nret f.3, f.4";
        let (function, machine) = (parse(text).unwrap().function, Machine::default());
        let cones = Cones::of(&function, Function::ENTRY, [4, 8], machine.description());
        let deep: Vec<_> = cones.all().filter(|cone| cone.steps.len() == 2).collect();
        let expected = "(%f0, %f1)\n    mul.f32 %f2, %f0, ##0.5\n    add.f32 %f3, %f1, %f2\n    sub.f32 %f4, %f1, %f2\n    ret %f3, %f4\n";
        assert_eq!(body(&function, &[&deep[0], &deep[1]]).unwrap(), expected);
    }
}
