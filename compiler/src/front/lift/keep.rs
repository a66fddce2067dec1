//! Whether assembly can stand as written on another machine than the one that it names.
//!
//! It must keep that machine's limits, and its calls must mean the same there: each value is passed
//! where it was, and each register that it names is saved by the same side.

use std::collections::BTreeSet;

use tvm_isa::internal::{
    self as isa, Class, Description, Operand, PerClass, Register, Resource, Unit,
};
use tvm_isa::{InputError, Machine};

pub(super) enum Obstacle {
    Convention,
    Limits(InputError),
}

pub(super) fn obstacle(unit: &mut Unit, machine: &Machine) -> Option<Obstacle> {
    let own = std::mem::replace(&mut unit.machine, machine.clone());
    let fit = isa::check_fit(unit, unit.symbols.keys());
    unit.machine = own;
    match fit {
        Err(error) => Some(Obstacle::Limits(error)),
        Ok(())
            if Usage::of(unit)
                .means_the_same(unit.machine.description(), machine.description()) =>
        {
            None
        }
        Ok(()) => Some(Obstacle::Convention),
    }
}

/// How much of the calling convention a file rests on.
#[derive(Default)]
struct Usage {
    registers: PerClass<BTreeSet<u32>>,
    /// Among its parameters, arguments and results.
    longest_list: PerClass<u64>,
}

impl Usage {
    fn of(unit: &Unit) -> Self {
        let mut usage = Self::default();
        for (_, function) in unit.functions() {
            usage.add_list(function.parameters.iter().map(|parameter| parameter.class()));
            for instruction in function.instructions() {
                for resource in instruction.reads().into_iter().chain(instruction.writes()) {
                    if let Resource::Register(Register::Numbered(class, number)) = resource {
                        usage.registers[class].insert(number);
                    }
                }
                if instruction.control().is_some() {
                    usage.add_list(instruction.inputs().iter().filter_map(Operand::class));
                    usage.add_list(instruction.outputs().iter().filter_map(Operand::class));
                }
            }
        }
        usage
    }

    fn add_list(&mut self, classes: impl Iterator<Item = Class>) {
        let mut lengths = PerClass::<u64>::default();
        for class in classes {
            lengths[class] += 1;
            self.longest_list[class] = self.longest_list[class].max(lengths[class]);
        }
    }

    fn means_the_same(&self, old: &Description, new: &Description) -> bool {
        let passes_alike = |class: Class| {
            let (before, now) = (old.argument_registers(class), new.argument_registers(class));
            // A list that fills its registers may go on in memory, or for a missing class in ints.
            let longest = self.longest_list[class];
            before == now || (before.at_least(longest + 1) && now.at_least(longest))
        };
        let saves_alike = |class: Class| {
            let agree = |&number: &u32| {
                old.is_callee_saved(class, number) == new.is_callee_saved(class, number)
            };
            self.registers[class].iter().all(agree)
        };
        (old.word, old.frames) == (new.word, new.frames)
            && Class::ALL.into_iter().all(|class| passes_alike(class) && saves_alike(class))
    }
}

#[cfg(test)]
mod tests {
    use tvm_isa::Source;
    use tvm_isa::internal::UnknownNames;

    use super::*;

    fn is_kept(header: &str, parameters: &str, body: &str, setting: &str) -> bool {
        let text = format!(".machine {header}\n.func f({parameters})\n{body}\nret\n.end");
        let mut unit = Unit::parse(Source::new("f.s", &text), UnknownNames::Import, &[]).unwrap();
        let machine = unit.machine.with_settings(&[setting]).unwrap();
        obstacle(&mut unit, &machine).is_none()
    }

    #[test]
    fn only_a_change_that_the_code_can_feel_is_an_obstacle() {
        let (small, pair) = ("dsp registers.int=8", "{ mov.i32 %r0, #1 ; mov.i32 %r1, #2 }");
        assert!(is_kept(small, "%r0", pair, "latency.load=9"));
        assert!(is_kept(small, "%r0", pair, "registers.int=32"));
        assert!(is_kept(small, "%r0", pair, "registers.f32=8"));
        assert!(!is_kept(small, "%r0", pair, "packet.slots=1"));
        assert!(!is_kept(small, "%r0", pair, "word=64"));
        assert!(!is_kept(small, "%r0", pair, "frames=private"));
        assert!(!is_kept(small, "%r0", "mov.i32 %r5, #1", "registers.int=16"));
        assert!(!is_kept(small, "%r0, %r1, %r2, %r3", pair, "registers.int=16"));
        assert!(!is_kept("dsp registers.f64=0", "%r0", pair, "registers.f64=8"));
    }
}
