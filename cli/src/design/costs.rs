//! What a machine costs, from the weights of `costs.toml` or of a file like it.

use std::hash::{Hash, Hasher};
use std::path::PathBuf;

use clap::Args;
use toml::de::{DeTable, DeValue};
use tvm_isa::internal::{
    Cache, Class, Count, Description, FunctionalUnit, Meaning, Prediction, TimingClass, Type,
    did_you_mean, read_text,
};
use tvm_isa::{Diagnostic, InputError, Machine, Source};

use crate::likely_timing::{Part, likely_latency};

const DEFAULTS: &str = include_str!("costs.toml");
const MOST_WEIGHT: f64 = 1e9;
const MOST_SPEED: f64 = 4.0;

macro_rules! weights {
    ($($field:ident $key:literal)*) => {
        #[derive(Clone, Default)]
        struct Weights {
            $($field: f64,)*
        }

        impl Hash for Weights {
            fn hash<H: Hasher>(&self, hasher: &mut H) {
                $(self.$field.to_bits().hash(hasher);)*
            }
        }

        impl Weights {
            const KEYS: &[&str] = &[$($key),*];

            fn named(&mut self, key: &str) -> Option<&mut f64> {
                match key {
                    $($key => Some(&mut self.$field),)*
                    _ => None,
                }
            }
        }
    };
}

weights! {
    base "base" speed "speed" unbounded "unbounded"
    bit "register.bit" port "register.port" bank_bit "register.bank_bit"
    slot "slot.each" bypass "slot.bypass" memory "slot.memory" branch "slot.branch"
    overlap "slot.overlap" predict "slot.predict"
    multiply "unit.multiply" divide "unit.divide" single "unit.f32" double "unit.f64"
    float_divide "unit.float_divide"
    min_max "has.min_max" rotate "has.rotate" bit_count "has.bit_count" bit_field "has.bit_field"
    carry "has.carry" select "has.select" guards "has.guards" scaled_address "has.scaled_address"
    compare_branch "has.compare_branch" upper_immediate "has.upper_immediate"
    post_increment "has.post_increment" hardware_loops "has.hardware_loops"
    fused_multiply_add "has.fused_multiply_add"
    cache_byte "cache.byte" cache_line "cache.line" cache_way "cache.way"
    instruction "instruction.each" logic "instruction.logic" add "instruction.add" shift "instruction.shift"
}

#[derive(Args)]
#[command(next_help_heading = "Cost")]
pub struct CostOptions {
    /// The weights from which a machine's cost follows
    #[arg(long, value_name = "FILE.toml")]
    pub costs: Option<PathBuf>,
}

pub struct Costs {
    weights: Weights,
    /// Its latencies are the usual ones.
    usual: Machine,
}

impl Hash for Costs {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.weights.hash(hasher);
    }
}

impl CostOptions {
    /// A weight that the file leaves out keeps its default.
    pub fn read(&self) -> Result<Costs, InputError> {
        let mut weights = Weights::default();
        weights.read(Source::new("costs.toml", DEFAULTS))?;
        if let Some(path) = &self.costs {
            weights.read(Source::new(&path.display().to_string(), &read_text(path)?))?;
        }
        Ok(Costs { weights, usual: Machine::default() })
    }
}

impl Weights {
    fn read(&mut self, source: Source) -> Result<(), Diagnostic> {
        let at = |offset, error| source.locate(source.position_of(offset), error);
        let table = DeTable::parse(source.text()).map_err(|error| {
            at(error.span().map_or(0, |span| span.start), Diagnostic::new(error.message()))
        })?;
        self.take("", table.get_ref()).map_err(|(offset, error)| at(offset, error))
    }

    /// An error comes with its offset.
    fn take(&mut self, prefix: &str, table: &DeTable) -> Result<(), (usize, Diagnostic)> {
        for (key, value) in table {
            let name = format!("{prefix}{}", key.get_ref());
            let number = match value.get_ref() {
                DeValue::Table(inner) => {
                    self.take(&format!("{name}."), inner)?;
                    continue;
                }
                DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
                    .ok()
                    .map(|number| number as f64),
                DeValue::Float(number) => number.as_str().parse().ok(),
                _ => None,
            };
            let Some(weight) = self.named(&name) else {
                let help = did_you_mean(&name, Self::KEYS)
                    .unwrap_or_else(|| "`tvm machines --weights` shows every weight".into());
                return Err((
                    key.span().start,
                    Diagnostic::new(format!("unknown weight `{name}`")).with_help(help),
                ));
            };
            let most = if name == "speed" { MOST_SPEED } else { MOST_WEIGHT };
            let refusal = || {
                (
                    value.span().start,
                    Diagnostic::new(format!("`{name}` must be a number from 0 to {most}")),
                )
            };
            *weight = number.filter(|number| (0.0..=most).contains(number)).ok_or_else(refusal)?;
        }
        Ok(())
    }
}

impl Costs {
    pub const DEFAULTS: &str = DEFAULTS;

    /// In gates.
    pub fn of(&self, machine: &Machine) -> u64 {
        let machine = machine.description();
        let caches = self.cache(machine.cache.code) + self.cache(machine.cache.data);
        let enabled = machine.own.iter().filter(|own| own.is_enabled);
        let own: f64 = enabled.map(|own| self.own(&own.meaning, own.latency, machine)).sum();
        (self.weights.base
            + self.registers(machine)
            + self.slots(machine)
            + self.units(machine)
            + caches
            + own)
            .round() as u64
    }

    fn quickness(&self, usual: u32, cycles: u32) -> f64 {
        (f64::from(usual) / f64::from(cycles)).powf(self.weights.speed)
    }

    /// A class is as slow as the longest of its latency and its hold. One that is not pipelined is smaller.
    fn quickness_of(&self, class: TimingClass, machine: &Description) -> f64 {
        let interval =
            class.unit().map_or(1, |unit| machine.interval[unit]).max(machine.hold[class]);
        let cycles = machine.latency.of(class).max(machine.hold[class]);
        self.quickness(self.usual.description().latency.of(class), cycles)
            * self.quickness(1, interval).sqrt()
    }

    fn registers(&self, machine: &Description) -> f64 {
        let (weights, packet) = (&self.weights, machine.packet);
        let count = |count: Count| count.finite().map_or(weights.unbounded, f64::from);
        let file = |class: Class| {
            let (bits, slots) = match class {
                Class::F32 | Class::F64 => (
                    machine.whole(class).bits(),
                    packet.slots.min(packet.float_slots + packet.memory_slots),
                ),
                Class::Index => (32, 1),
                _ => (machine.whole(class).bits(), packet.slots),
            };
            count(machine.registers[class])
                * f64::from(bits)
                * (weights.bit + weights.port * f64::from(3 * slots))
        };
        Class::ALL.into_iter().map(file).sum::<f64>()
            + count(machine.bank_cells) * 32.0 * weights.bank_bit
    }

    fn slots(&self, machine: &Description) -> f64 {
        let (weights, has, packet) = (&self.weights, machine.has, machine.packet);
        let total = |parts: &[(bool, f64)]| {
            parts.iter().filter(|(is_there, _)| *is_there).map(|(_, weight)| weight).sum::<f64>()
        };
        let in_each = weights.slot
            * self
                .quickness_of(TimingClass::Alu, machine)
                .midpoint(self.quickness_of(TimingClass::Shift, machine))
            + total(&[
                (has.min_max, weights.min_max),
                (has.rotate, weights.rotate),
                (has.bit_count, weights.bit_count),
                (has.bit_field, weights.bit_field),
                (has.carry, weights.carry),
                (has.select, weights.select),
                (has.guards, weights.guards),
                (has.upper_immediate, weights.upper_immediate),
            ]);
        let in_memory = weights.memory * self.quickness_of(TimingClass::Load, machine)
            + total(&[
                (has.scaled_address, weights.scaled_address),
                (has.post_increment, weights.post_increment),
            ]);
        let usual_branch = self.usual.description().latency.taken_branch + 1;
        let in_branch = weights.branch
            * self.quickness(
                usual_branch,
                machine.latency.taken_branch + machine.hold[TimingClass::Branch],
            )
            + total(&[
                (has.compare_branch, weights.compare_branch),
                (has.hardware_loops, weights.hardware_loops),
                (!machine.branches.drain, weights.overlap),
                (machine.branches.predict != Prediction::None, weights.predict),
            ]);
        let (slots, memory_slots) =
            (f64::from(packet.slots), f64::from(packet.memory_slots.min(packet.slots)));
        (slots * (in_each + slots * weights.bypass) + memory_slots * in_memory + in_branch)
            * widths(machine.word.ty())
    }

    /// At its usual latency.
    fn unit(&self, class: TimingClass, ty: Type) -> f64 {
        let weights = &self.weights;
        let float = if ty == Type::F64 { weights.double } else { weights.single };
        match class {
            TimingClass::Multiply | TimingClass::MultiplyHigh => {
                weights.multiply * widths(ty).powi(2)
            }
            TimingClass::Divide => weights.divide * widths(ty),
            TimingClass::FloatDivide => weights.float_divide * widths(ty),
            TimingClass::Convert => float / 6.0,
            _ => float / 2.0,
        }
    }

    fn units(&self, machine: &Description) -> f64 {
        let (has, packet, word) = (machine.has, machine.packet, machine.word.ty());
        let unit = |is_there: bool, class, ty| {
            f64::from(is_there) * self.unit(class, ty) * self.quickness_of(class, machine)
        };
        let multipliers = f64::from(packet.multiply_slots.min(packet.slots))
            * unit(has.multiply, TimingClass::Multiply, word);
        let mut gates = multipliers + unit(has.divide, TimingClass::Divide, word);
        // The wider float unit does the narrower's work too.
        if let Some(float) = [Type::F64, Type::F32].into_iter().find(|ty| machine.has(ty.class())) {
            let classes = [TimingClass::Float, TimingClass::FloatMultiply, TimingClass::Convert];
            let each = classes.into_iter().map(|class| unit(true, class, float)).sum::<f64>()
                + f64::from(has.fused_multiply_add)
                    * self.weights.fused_multiply_add
                    * widths(float);
            gates += f64::from(packet.float_slots.min(packet.slots)) * each
                + unit(has.float_divide, TimingClass::FloatDivide, float);
        }
        gates
    }

    fn cache(&self, cache: Cache) -> f64 {
        let (weights, bytes) = (&self.weights, f64::from(cache.bytes));
        let lines = bytes / f64::from(cache.line);
        f64::from(cache.exists())
            * (bytes * weights.cache_byte
                + lines * weights.cache_line
                + f64::from(cache.ways) * weights.cache_way)
    }

    /// It borrows one operation from the unit whose slots it takes. Every such slot has a copy.
    fn own(&self, meaning: &Meaning, latency: u32, machine: &Description) -> f64 {
        let (weights, packet) = (&self.weights, machine.packet);
        let (mut gates, mut lends) = (
            weights.instruction,
            meaning
                .unit
                .unit()
                .filter(|&unit| unit != FunctionalUnit::Multiply || machine.has.multiply),
        );
        for step in &meaning.steps {
            let ty = step.opcode.ty.unwrap_or(Type::I32);
            gates += match Part::of(step) {
                Part::Wires => 0.0,
                Part::Logic => weights.logic * widths(ty),
                Part::Adder => weights.add * widths(ty),
                Part::Shifter => weights.shift * widths(ty),
                Part::Unit(class)
                    if lends.take_if(|&mut unit| class.unit() == Some(unit)).is_some() =>
                {
                    0.0
                }
                Part::Unit(class) => self.unit(class, ty),
            };
        }
        let more_ports = meaning.sources.len().saturating_sub(2) + meaning.results.len() - 1;
        let class = meaning.results[0].class();
        let registers = machine.registers[class].finite().map_or(weights.unbounded, f64::from);
        let ports =
            more_ports as f64 * weights.port * registers * f64::from(machine.whole(class).bits());
        let copies = match meaning.unit {
            TimingClass::Multiply => packet.multiply_slots,
            TimingClass::Float => packet.float_slots,
            _ => packet.slots,
        };
        f64::from(copies.min(packet.slots))
            * (gates * self.quickness(likely_latency(meaning, machine), latency) + ports)
    }
}

/// How many times 32 bits.
fn widths(ty: Type) -> f64 {
    f64::from(ty.bits()) / 32.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_and_quicker_parts_cost_more() {
        let (costs, base) =
            (CostOptions { costs: None }.read().unwrap(), Machine::builtin("mcu").unwrap());
        let mut richer = vec![
            "registers.int=64",
            "packet.slots=2",
            "latency.load=1",
            "latency.taken_branch=0",
            "word=64",
            "cache.data.bytes=65536",
            "cache.code.ways=8",
        ];
        richer.push("registers.f32=8");
        for setting in richer {
            let before = base.with_settings(&["latency.load=2"]).unwrap();
            assert!(
                costs.of(&before.with_settings(&[setting]).unwrap()) > costs.of(&before),
                "{setting}"
            );
        }
        let full = Machine::default();
        for (key, _) in full.fields().filter(|(key, _)| key.starts_with("has.")) {
            let [off, on] = [false, true]
                .map(|flag| costs.of(&full.with_settings(&[format!("{key}={flag}")]).unwrap()));
            assert!(on > off, "{key}");
        }
    }

    #[test]
    fn the_defaults_give_every_weight_and_a_bad_one_is_refused_by_line() {
        let mut weights = CostOptions { costs: None }.read().unwrap().weights;
        assert!(Weights::KEYS.iter().all(|key| *weights.named(key).unwrap() > 0.0));
        for (text, cause) in [
            ("\n[unit]\nmultipy = 1", "unknown weight"),
            ("\n\nbase = -1", "from 0"),
            ("\n\nspeed = nan", "from 0"),
        ] {
            let error = weights.read(Source::new("mine.toml", text)).unwrap_err();
            assert!(
                error.message.contains(cause) && error.position.unwrap().line == 3,
                "{}",
                error.message
            );
        }
    }
}
