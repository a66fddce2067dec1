//! Turns the registers of an instruction's body into a graph.
//!
//! The body runs straight through, so one walk keeps for each register the term that it holds. As on
//! the machine, a packet reads before it writes. A guarded write becomes a choice between two terms.

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::cursor::{Parsed, START, error_at};
use crate::diagnostic::{Diagnostic, Position};
use crate::limits::{MAX_OWN_BODY, MAX_OWN_RESULTS, MAX_OWN_SOURCES};
use crate::meaning::{Step, Term};
use crate::opcode::{Form, Op, Opcode, Type, Word};
use crate::program::{
    Action, Control, Function, Guard, Immediate, Instruction, Operand, Operation,
};
use crate::register::{Class, Register};

/// A guard, by the value that its predicate had.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Condition {
    predicate: Term,
    negated: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Value {
    pub term: Term,
    pub ty: Type,
    /// It has been written only under this guard so far.
    only_under: Option<Condition>,
}

pub(super) struct Graph {
    pub steps: Vec<Step>,
    values: HashMap<Register, Value>,
}

/// Why an instruction cannot stand in a body.
fn obstacle(instruction: &Instruction, operation: &Operation) -> Option<&'static str> {
    let names = |holds: fn(&Operand) -> bool| {
        instruction.inputs().iter().chain(instruction.outputs()).any(holds)
    };
    let is_symbol = |operand: &Operand| {
        matches!(
            operand,
            Operand::Immediate(
                Immediate::Address(_) | Immediate::Piece { .. } | Immediate::UpperPart { .. }
            )
        )
    };
    let obstacles = [
        (operation.has_address() || names(is_symbol), "touch memory, or name an address"),
        (
            names(|operand| matches!(operand, Operand::Register(Register::Sp | Register::Fp))),
            "name `%sp` or `%fp`",
        ),
        (operation.opcode.op == Op::Fp2int, "use an index register"),
        (operation.opcode.divides_integers(), "divide integers, which may trap"),
        (operation.opcode.reads_cycles(), "read the cycle counter"),
    ];
    obstacles.into_iter().find_map(|(holds, cause)| holds.then_some(cause))
}

fn whole(class: Class) -> Type {
    match class {
        Class::F32 => Type::F32,
        Class::F64 => Type::F64,
        Class::Predicate => Type::P,
        Class::Int | Class::Index => Type::I64,
    }
}

impl Graph {
    pub fn new(function: &Function, header: Position) -> Parsed<Self> {
        if function.parameters.len() > MAX_OWN_SOURCES {
            let count = function.parameters.len();
            return Err(error_at(
                header,
                format!(
                    "an instruction has at most {MAX_OWN_SOURCES} sources, and this has {count}"
                ),
            ));
        }
        let source = |(&register, number): (&Register, u32)| {
            (
                register,
                Value { term: Term::Source(number), ty: whole(register.class()), only_under: None },
            )
        };
        Ok(Self {
            steps: Vec::new(),
            values: function.parameters.iter().zip(0..).map(source).collect(),
        })
    }

    /// Gives what the body returns.
    pub fn read(&mut self, function: &Function) -> Parsed<SmallVec<[Value; 2]>> {
        let mut count = 0;
        for (number, packet) in function.packets.iter().enumerate() {
            let (mut writes, mut returned) = (Vec::new(), None);
            for instruction in &packet.instructions {
                let here =
                    |error: Diagnostic| Diagnostic { position: instruction.position, ..error };
                let refuse = |cause: &str| {
                    here(Diagnostic::new(format!("the body of an instruction cannot {cause}")))
                };
                let is_last = number + 1 == function.packets.len() && instruction.guard.is_none();
                match &instruction.action {
                    Action::Operation(operation) => {
                        count += 1;
                        if count > MAX_OWN_BODY {
                            return Err(refuse(&format!(
                                "be so long: the limit is {MAX_OWN_BODY} instructions"
                            )));
                        }
                        if let Some(cause) = obstacle(instruction, operation) {
                            return Err(refuse(cause));
                        }
                        writes.extend(self.operation(operation, instruction.guard).map_err(here)?);
                    }
                    Action::Control(Control::Return(values)) if is_last => {
                        returned = Some(self.results(values).map_err(here)?)
                    }
                    Action::Control(Control::Call(_) | Control::Tail(_)) => {
                        return Err(refuse("call a function"));
                    }
                    _ => {
                        return Err(refuse("branch or loop: it runs straight to one `ret`")
                            .with_help("use guards, or `sel`"));
                    }
                }
            }
            if let Some(returned) = returned {
                return Ok(returned);
            }
            for (register, value) in writes {
                self.write(register, value);
            }
        }
        Err(error_at(START, "the body has no `ret`"))
    }

    fn results(&self, values: &[Operand]) -> Parsed<SmallVec<[Value; 2]>> {
        if !(1..=MAX_OWN_RESULTS).contains(&values.len()) {
            return Err(Diagnostic::new(format!(
                "an instruction has one result or two, and this has {}",
                values.len()
            )));
        }
        values.iter().map(|value| self.operand(value, None, None)).collect()
    }

    fn operand(
        &self,
        operand: &Operand,
        ty: Option<Type>,
        guard: Option<Condition>,
    ) -> Parsed<Value> {
        let bits = match *operand {
            Operand::Register(register) => {
                let value = self
                    .values
                    .get(&register)
                    .filter(|value| value.only_under.is_none() || value.only_under == guard);
                return value.copied().ok_or_else(|| {
                    Diagnostic::new(format!("`{register}` may hold no value here"))
                });
            }
            Operand::Immediate(Immediate::Float(bits)) if ty == Some(Type::F64) => {
                f64::from(f32::from_bits(bits)).to_bits()
            }
            Operand::Immediate(Immediate::Float(bits)) => bits.into(),
            Operand::Immediate(
                Immediate::Short(value) | Immediate::Extended(value) | Immediate::Upper(value),
            ) => i64::from(value) as u64,
            _ => unreachable!("a body has no bank, and `obstacle` has refused the rest"),
        };
        Ok(Value { term: Term::Constant(bits), ty: ty.unwrap_or(Type::I32), only_under: None })
    }

    fn step(&mut self, opcode: Opcode, inputs: &[Term]) -> Term {
        self.steps.push(Step { opcode, inputs: inputs.into() });
        Term::Step(self.steps.len() as u32 - 1)
    }

    fn condition(&self, guard: Guard) -> Parsed<Condition> {
        let predicate = self.operand(&Operand::Register(guard.predicate), None, None)?.term;
        Ok(Condition { predicate, negated: guard.negated })
    }

    /// The register that it writes, and the value if its guard holds.
    fn operation(
        &mut self,
        operation: &Operation,
        guard: Option<Guard>,
    ) -> Parsed<Option<(Register, Value)>> {
        let &Operation {
            opcode,
            destination: Some(destination @ Operand::Register(register)),
            ref sources,
        } = operation
        else {
            return Ok(None);
        };
        let only_under = guard.map(|guard| self.condition(guard)).transpose()?;
        let input = |(at, source)| {
            Ok(self.operand(source, opcode.source_type(at, Word::W64), only_under)?.term)
        };
        let inputs: SmallVec<[_; 3]> =
            sources.iter().enumerate().map(input).collect::<Parsed<_>>()?;
        let ty = opcode.destination_type(Word::W64).expect("it writes no index register");
        let term = match inputs[..] {
            // `ins` flips those bits of the field in which the new and the old differ.
            [new, at, length] if opcode.form() == Form::Update => {
                let old = self.operand(&destination, None, only_under)?.term;
                let [new_field, old_field] = [[new, Term::Constant(0), length], [old, at, length]]
                    .map(|inputs| self.step(Op::Extu.on(ty), &inputs));
                let changed = self.step(Op::Xor.on(ty), &[new_field, old_field]);
                let moved = self.step(Op::Shl.on(ty), &[changed, at]);
                self.step(Op::Xor.on(ty), &[old, moved])
            }
            _ => self.step(opcode, &inputs),
        };
        let ty = if opcode.op == Op::P2r { Type::I32 } else { ty };
        Ok(Some((register, Value { term, ty, only_under })))
    }

    /// A guarded write chooses between the new value and the old.
    fn write(&mut self, register: Register, mut new: Value) {
        if let (Some(Condition { predicate, negated }), Some(&old)) =
            (new.only_under, self.values.get(&register))
            && old
                .only_under
                .is_none_or(|guard| guard == Condition { predicate, negated: !negated })
        {
            let [if_set, if_clear] =
                if negated { [old.term, new.term] } else { [new.term, old.term] };
            let ty = if old.ty == new.ty { new.ty } else { Type::I64 };
            let term = if ty == Type::P {
                let set = self.step(Op::And.on(ty), &[if_set, predicate]);
                let clear = self.step(Op::Andn.on(ty), &[if_clear, predicate]);
                self.step(Op::Or.on(ty), &[set, clear])
            } else {
                self.step(Op::Sel.on(ty), &[predicate, if_set, if_clear])
            };
            new = Value { term, ty, only_under: None };
        }
        self.values.insert(register, new);
    }

    pub fn source_type(&self, number: u32, class: Class, returned: &[Value]) -> Type {
        let reads_all = |Step { opcode, inputs }: &Step| {
            let is_whole =
                |at| opcode.op != Op::R2p && opcode.source_type(at, Word::W64) == Some(Type::I64);
            inputs
                .iter()
                .enumerate()
                .any(|(at, &input)| input == Term::Source(number) && is_whole(at))
        };
        let is_whole = self.steps.iter().any(reads_all)
            || returned.iter().any(|value| value.term == Term::Source(number));
        if class == Class::Int && !is_whole { Type::I32 } else { whole(class) }
    }
}
