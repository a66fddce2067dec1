//! Instructions of the user's own, cut at random from a program.

use tvm_compiler::Options;
use tvm_compiler::internal::{Heat, Log, compile_logged};
use tvm_isa::internal::{Meaning, OwnInstruction};
use tvm_isa::{Machine, Source};

use super::random::Random;

const MOST: usize = 6;

/// `machine` with a few pieces of the program as instructions. Half the time they are cut from its
/// code for another machine, so that they must be found in another form.
pub fn with_random_instructions(mut machine: Machine, sources: &[Source], seed: u64) -> Machine {
    let mut random = Random::new(seed.rotate_left(17));
    let model = if random.one_in(2) { Machine::default() } else { machine.clone() };
    let bodies = candidate_bodies(sources, &model);
    for number in 0..MOST.min(bodies.len()) {
        let (name, body) = (format!("own{number}"), random.pick(&bodies));
        let unit =
            if random.one_in(2) { Meaning::UNITS[0] } else { Meaning::UNITS[random.below(3)] };
        let meaning = Meaning::parse(&name, unit, &format!(".func {name}{body}.end"))
            .expect("a candidate is a body");
        let least = unit.unit().map_or(1, |unit| machine.description().interval[unit]);
        let own = OwnInstruction {
            meaning: meaning.into(),
            latency: least.max(random.pick(&[1, 1, 1, 2, 3])),
            is_enabled: true,
        };
        machine = machine.with_instruction(own).expect("its latency suits its unit");
    }
    machine
}

/// What the compiler would suggest if every line ran once. None if the program does not compile.
fn candidate_bodies(sources: &[Source], machine: &Machine) -> Vec<String> {
    let (mut options, mut log) = (Options::default(), Log::default());
    let Ok(program) = compile_logged(sources, machine, &options, &mut Log::default()) else {
        return Vec::new();
    };
    let (unit, heat) = (program.unit(), options.heat.insert(Heat::new()));
    for (id, function) in unit.functions() {
        let lines =
            function.instructions().filter_map(|instruction| Some((instruction.location?.line, 1)));
        heat.insert(unit.symbols[id].name.clone(), lines.collect());
    }
    compile_logged(sources, machine, &options, &mut log).expect("it has just compiled");
    log.candidates.into_iter().map(|candidate| candidate.body).collect()
}
