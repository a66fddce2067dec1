//! Runs instructions on symbols, so that two orders of them can be compared.
//!
//! This is how a pipelined loop and a move across a branch are verified. It uses no dependence graph,
//! and has its own idea of when two accesses may overlap.

mod memory;
mod value;

use hashbrown::HashMap;
use smallvec::SmallVec;
use tvm_isa::internal::{Class, Description, Form, Meaning, Op, Opcode, Type, Word};

use crate::analysis::Definitions;
use crate::mir::{Action, Address, Base, Block, Function, Inst, Operand, Phi, Reg, fold};
use memory::{Fact, Memory, Place};
use value::{Name, Value, name_of};

/// How far back a register that the run has not written is followed.
const DEPTH: u32 = 32;

#[derive(Clone)]
pub(crate) struct Run<'a> {
    machine: &'a Description,
    earlier: Option<(&'a Function, &'a Definitions)>,
    depth: u32,
    regs: HashMap<Reg, Value>,
    memory: Memory,
    /// What follows if a predicate is set.
    meanings: HashMap<Value, Vec<Fact>>,
    /// The predicates whose state is known.
    known: HashMap<Value, bool>,
}

impl<'a> Run<'a> {
    pub fn new(machine: &'a Description) -> Self {
        let memory = Memory::new(machine.word == Word::W32);
        Self {
            machine,
            earlier: None,
            depth: 0,
            regs: HashMap::new(),
            memory,
            meanings: HashMap::new(),
            known: HashMap::new(),
        }
    }

    /// Lets it see how the registers from before the run were computed.
    #[must_use]
    pub fn with_definitions(self, function: &'a Function, definitions: &'a Definitions) -> Self {
        Self { earlier: Some((function, definitions)), ..self }
    }

    #[must_use]
    pub fn knowing_what(mut self, other: &Self) -> Self {
        self.memory.facts.clone_from(&other.memory.facts);
        self
    }

    pub fn set(&mut self, reg: Reg, constant: Operand) {
        let value = self.operand(constant);
        self.regs.insert(reg, value);
    }

    /// Takes `predicate` as set, unless it is a constant. Gives its state.
    pub fn assume(&mut self, predicate: Operand) -> bool {
        let value = self.operand(predicate);
        self.memory.facts.extend(self.meanings.get(&value).into_iter().flatten().cloned());
        value.as_number() != Some(0)
    }

    /// From now on, whatever holds the same value has this state.
    pub fn know(&mut self, predicate: Reg, is_set: bool) {
        let value = self.reg(predicate);
        self.known.insert(value, is_set);
    }

    pub fn enter(&mut self, phis: &[Phi], from: Block) {
        let values: Vec<_> =
            phis.iter().map(|phi| (phi.dest, self.operand(phi.input(from)))).collect();
        self.regs.extend(values);
    }

    /// Memory must be the same in both, and so must each pair of an old and a new register.
    pub fn compare(
        &mut self,
        new: &mut Self,
        pairs: impl IntoIterator<Item = [Reg; 2]>,
    ) -> Result<(), String> {
        self.memory.compare(&new.memory)?;
        let differs = pairs.into_iter().any(|[old, other]| self.reg(old) != new.reg(other));
        if differs { Err("it leaves another value in a register".to_owned()) } else { Ok(()) }
    }

    fn reg(&mut self, reg: Reg) -> Value {
        if let Some(value) = self.regs.get(&reg) {
            return value.clone();
        }
        let definition =
            self.earlier.and_then(|(function, definitions)| definitions.inst(function, reg));
        let Some(inst) = definition.filter(|inst| inst.is_pure() && self.depth < DEPTH) else {
            return Value::opaque(reg);
        };
        // Another result of it keeps the value that the run has given it.
        let given: Vec<_> =
            inst.defs().filter_map(|other| Some((other, self.regs.get(&other)?.clone()))).collect();
        self.depth += 1;
        self.execute(inst);
        self.depth -= 1;
        self.regs.extend(given);
        self.regs[&reg].clone()
    }

    fn operand(&mut self, operand: Operand) -> Value {
        self.wrapped(match operand {
            Operand::Reg(reg) => return self.reg(reg),
            Operand::Int(number) => Value::number(number),
            Operand::Symbol(symbol, addend) => {
                Value::opaque(Base::Symbol(symbol)).plus(&Value::number(addend.into()), 1)
            }
            Operand::Address(address) => return self.address(address),
            other => Value::opaque(other),
        })
    }

    fn wrapped(&self, value: Value) -> Value {
        if self.machine.word == Word::W32 { value.low_half() } else { value }
    }

    fn address(&mut self, Address { base, index, offset }: Address) -> Value {
        let mut sum =
            if let Base::Reg(reg) = base { self.reg(reg).whole() } else { Value::opaque(base) };
        if let Some(index) = index {
            sum = sum.plus(&self.reg(index.reg).whole(), 1 << index.shift);
        }
        self.wrapped(sum.plus(&Value::number(offset.into()), 1))
    }

    /// `inst` is no call and no terminator.
    pub fn execute(&mut self, inst: &Inst) {
        let mut guard = inst.guard.map(|guard| (self.reg(guard.predicate), guard.negated));
        if let Some((value, negated)) = &guard {
            match self.known.get(value).copied().or(value.as_number().map(|number| number != 0)) {
                Some(is_set) if is_set == *negated => {
                    let prior = inst.prior.map(|prior| self.reg(prior));
                    return self.regs.extend(inst.dest().zip(prior));
                }
                Some(_) => guard = None,
                None => {}
            }
        }
        let guard = guard.map(name_of);
        let mut sources: SmallVec<[Value; 4]> =
            inst.sources.iter().map(|&source| self.operand(source)).collect();
        let result = match inst.action {
            Action::Op(opcode) => {
                if let Some(at) = inst
                    .sources
                    .iter()
                    .position(|source| matches!(source, Operand::Address(_)))
                    .filter(|_| opcode.op != Op::Lea)
                {
                    let base = inst.stepped().zip(inst.increment);
                    self.regs.extend(base.map(|(reg, step)| {
                        (reg, sources[at].clone().plus(&Value::number(step.into()), 1))
                    }));
                    sources[at] = self.access(inst, opcode, &sources, at, guard);
                }
                sources.extend(
                    inst.prior
                        .filter(|_| opcode.form() == Form::Update)
                        .map(|prior| self.reg(prior)),
                );
                self.operation(opcode, &sources)
            }
            Action::Own(ref meaning) => return self.own(inst, meaning, sources),
            _ => sources.swap_remove(0),
        };
        if let Some(dest) = inst.dest() {
            let value = match guard {
                Some(guard) => Value::opaque((guard, result, self.reg(inst.prior.unwrap_or(dest)))),
                None => result,
            };
            self.regs.insert(dest, value);
        }
    }

    /// One that accumulates is a sum, so that it may be split.
    fn own(&mut self, inst: &Inst, meaning: &Meaning, mut sources: SmallVec<[Value; 4]>) {
        let sum = meaning
            .accumulator()
            .filter(|(_, add)| add.exists_on(self.machine))
            .map(|(source, add)| (std::mem::take(&mut sources[source]), add));
        let read = |(value, &ty): (Value, _)| {
            if ty == Type::I32 { value.low_half() } else { value.whole() }
        };
        let sources: Vec<_> = sources.into_iter().zip(&meaning.sources).map(read).collect();
        for (result, dest) in inst.defs().enumerate() {
            let mut value = Value::opaque((&meaning.name, result, &sources));
            if let Some((start, add)) = &sum {
                value = self.operation(*add, &[start.clone(), value]);
            }
            self.regs.insert(dest, value);
        }
    }

    /// Gives what is loaded.
    fn access(
        &mut self,
        inst: &Inst,
        opcode: Opcode,
        sources: &[Value],
        at: usize,
        guard: Option<Name>,
    ) -> Value {
        let bytes = opcode.access_bytes().unwrap_or(0).into();
        let place = Place {
            address: sources[at].clone(),
            bytes,
            object: inst.object,
            family: inst.family,
            guard,
        };
        if inst.writes_memory() {
            let value = sources[1].clone();
            self.memory.store(
                place,
                opcode.ty,
                if opcode.ty == Some(Type::I32) { value.low_half() } else { value },
            );
            return Value::default();
        }
        self.memory.load(&place, opcode.ty.filter(|ty| ty.bits() >= 32 && opcode.op == Op::Ld))
    }

    fn operation(&mut self, opcode: Opcode, sources: &[Value]) -> Value {
        let is_whole = |ty: Type| ty == self.machine.whole(ty.class());
        match opcode.op {
            Op::Lea => return sources[0].clone(),
            Op::Mov | Op::Ld if opcode.ty.is_some_and(is_whole) => return sources[0].clone(),
            _ => {}
        }
        let read = |(at, value): (usize, &Value)| match opcode.source_type(at, self.machine.word) {
            Some(Type::I32) => value.clone().low_half(),
            _ if opcode == Op::Ld.on(Type::I32) => value.clone().low_half(),
            _ => value.clone().whole(),
        };
        let sources: SmallVec<[Value; 4]> = sources.iter().enumerate().map(read).collect();
        let result = self.sum(opcode, &sources).or_else(|| folded(opcode, &sources));
        let Some(result) = result else { return self.opaque(opcode, &sources) };
        match opcode.destination_type(self.machine.word) {
            Some(Type::I32) => Value { is_narrow: !is_whole(Type::I32), ..result.low_half() },
            _ => result,
        }
    }

    fn sum(&self, opcode: Opcode, sources: &[Value]) -> Option<Value> {
        let ty = opcode.ty.filter(|ty| ty.class() == Class::Int && ty.bits() >= 32)?;
        let times = |value: &Value, factor| Value::default().plus(value, factor);
        Some(match (opcode.op, sources) {
            (Op::Mov | Op::Ld, [value]) => value.clone(),
            (Op::Neg, [value]) => times(value, -1),
            (Op::Add, [first, second]) => first.clone().plus(second, 1),
            (Op::Sub, [first, second]) => first.clone().plus(second, -1),
            (Op::Mul, [value, factor]) => times(value, factor.as_number()?),
            (Op::Shl, [value, by]) => times(value, 1 << (by.as_number()? as u32 % ty.bits())),
            _ => return None,
        })
    }

    fn opaque(&mut self, opcode: Opcode, sources: &[Value]) -> Value {
        let value = Value::opaque((opcode, sources));
        let facts = match sources {
            [sum, least] if opcode == Op::CmpUge.on(self.machine.word.ty()) => {
                Vec::from_iter(least.as_number().map(|least| Fact { sum: sum.clone(), least }))
            }
            _ if opcode == Op::And.on(Type::P) => {
                if sources.iter().any(|source| source.as_number() == Some(0)) {
                    return Value::number(0);
                }
                sources
                    .iter()
                    .filter_map(|source| self.meanings.get(source))
                    .flatten()
                    .cloned()
                    .collect()
            }
            _ => return value,
        };
        self.meanings.insert(value.clone(), facts);
        value
    }
}

fn folded(opcode: Opcode, sources: &[Value]) -> Option<Value> {
    let numbers: Option<SmallVec<[_; 4]>> =
        sources.iter().map(|source| source.as_number().map(Operand::Int)).collect();
    let is_plain = opcode.ty.is_some_and(|ty| !ty.is_float())
        && !matches!(opcode.form(), Form::Load | Form::Store | Form::Update);
    match fold(opcode, &numbers.filter(|_| is_plain)?)? {
        Operand::Int(number) => Some(Value::number(number)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mir::{Parsed, parse_with_own};

    #[test]
    fn a_look_at_one_result_leaves_the_other_as_it_was_set() {
        let text = "function f\nb0:\nr.0, r.1 = enter\nr.2, r.3 = own r.0, r.1\nret";
        let body = "add.i32 %r2, %r0, %r1; sub.i32 %r3, %r0, %r1; ret %r2, %r3";
        let Parsed { function, machine, .. } = parse_with_own(text, "%r0, %r1", body);
        let (definitions, [sum, difference]) =
            (Definitions::new(&function), [2, 3].map(Reg::from_u32));
        let mut run = Run::new(machine.description()).with_definitions(&function, &definitions);
        run.set(sum, Operand::Int(7));
        assert_eq!([difference, sum].map(|reg| run.reg(reg).as_number()), [None, Some(7)]);
    }
}
