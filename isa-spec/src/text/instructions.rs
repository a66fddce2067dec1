//! Packets and instructions.

use std::fmt::Display;
use std::sync::{Arc, LazyLock};

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::cursor::{Parsed, Token, error_at};
use super::parser::{Known, Parser};
use crate::diagnostic::Diagnostic;
use crate::meaning::Meaning;
use crate::opcode::{Form, Kind, Op, Opcode, Type};
use crate::program::{
    Action, Call, Callee, Comparison, Control, Guard, Immediate, Instruction, Operand, Operation,
    OwnOperation, Packet,
};
use crate::suggest::did_you_mean;

static OPCODES: LazyLock<HashMap<String, Opcode>> =
    LazyLock::new(|| Opcode::all().map(|opcode| (opcode.to_string(), opcode)).collect());

pub(crate) fn opcode_named(name: &str) -> Option<Opcode> {
    OPCODES.get(name).or_else(|| OPCODES.get(&name.to_ascii_lowercase())).copied()
}

/// With or without a type.
pub(super) fn is_mnemonic(name: &str) -> bool {
    let mut stems = Op::ALL.iter().filter_map(|op| op.row().mnemonic.split('.').next());
    stems.any(|stem| stem.eq_ignore_ascii_case(name))
}

impl Parser<'_> {
    /// A brace, a semicolon or an instruction.
    pub fn code(&mut self) -> Parsed<()> {
        let position = self.cursor.position;
        self.function()?;
        if self.cursor.eat("{") {
            return match self.packet.replace((Packet::default(), position)) {
                Some((_, opened)) => Err(error_at(opened, "this packet has no closing `}`")),
                None => Ok(()),
            };
        }
        if self.cursor.eat("}") {
            let (packet, opened) =
                self.packet.take().ok_or_else(|| error_at(position, "this `}` has no `{`"))?;
            if packet.instructions.is_empty() {
                return Err(error_at(opened, "a packet cannot be empty").with_help("write `nop`"));
            }
            self.function()?.1.packets.push(packet);
            return Ok(());
        }
        if self.cursor.at(";") && self.packet.is_none() {
            let error = self.cursor.error("`;` parts instructions only inside braces");
            return Err(error.with_help("a comment starts with `//`"));
        }
        if self.cursor.eat(";") {
            return Ok(());
        }
        let instruction = self.instruction();
        match (&mut self.packet, instruction) {
            (Some((packet, _)), Ok(instruction)) => packet.instructions.push(instruction),
            (None, Ok(alone)) => {
                self.function()?.1.packets.push(Packet { instructions: [alone].into() })
            }
            (open, Err(error)) => {
                // The packet must not be reported as empty too.
                open.iter_mut()
                    .for_each(|(packet, _)| packet.instructions.push(Instruction::nop()));
                return Err(error);
            }
        }
        Ok(())
    }

    fn at_instruction_end(&self) -> bool {
        self.cursor.at_line_end() || ["}", ";", "!"].iter().any(|mark| self.cursor.at(mark))
    }

    fn instruction(&mut self) -> Parsed<Instruction> {
        let position = Some(self.cursor.position);
        let guard = self.cursor.eat("@").then(|| self.guard()).transpose()?;
        let name = self.cursor.text;
        let action = match self.own_meaning() {
            Some(meaning) => Action::Own(Box::new(self.own_operation(meaning)?)),
            None => match self.opcode()? {
                opcode if opcode.form() == Form::Control => Action::Control(self.control(opcode)?),
                opcode => Action::Operation(self.operation(opcode)?),
            },
        };
        let spill = self.cursor.eat("!");
        if spill {
            self.cursor.expect("spill")?;
        }
        if !self.at_instruction_end() {
            return Err(self
                .cursor
                .expected(&format!("the end of this `{}`", name.to_ascii_lowercase())));
        }
        Ok(Instruction { guard, action, spill, location: self.location, position })
    }

    fn own_meaning(&self) -> Option<Arc<Meaning>> {
        let mut known = self.unit.machine.description().own.iter().chain(self.offered);
        known.find(|own| self.cursor.at(&own.meaning.name)).map(|own| own.meaning.clone())
    }

    fn own_operation(&mut self, meaning: Arc<Meaning>) -> Parsed<OwnOperation> {
        self.cursor.advance();
        let word = self.unit.machine.description().word.ty();
        let types = meaning.results.iter().chain(&meaning.sources);
        let types: Vec<_> =
            types.map(|&ty| Some(if ty == Type::I64 { word } else { ty })).collect();
        let mut results = self.operands(&meaning.name, types.into_iter())?.into_vec();
        Ok(OwnOperation { sources: results.split_off(meaning.results.len()), results, meaning })
    }

    /// Each type says how to read a literal.
    fn operands(
        &mut self,
        name: impl Display,
        types: impl Iterator<Item = Option<Type>> + Clone,
    ) -> Parsed<SmallVec<[Operand; 2]>> {
        let mut operands = SmallVec::new();
        for ty in types.clone() {
            if self.at_instruction_end() {
                return Err(self
                    .cursor
                    .error(format!("`{name}` takes {} operands", types.count())));
            }
            if !operands.is_empty() {
                self.cursor.expect(",")?;
            }
            operands.push(self.operand(ty)?);
        }
        Ok(operands)
    }

    fn guard(&mut self) -> Parsed<Guard> {
        Ok(Guard { negated: self.cursor.eat("!"), predicate: self.register()? })
    }

    fn opcode(&mut self) -> Parsed<Opcode> {
        let typed = self.cursor.text;
        if self.cursor.token != Token::Word {
            return Err(self.cursor.expected("an instruction"));
        }
        let opcode = opcode_named(typed).ok_or_else(|| {
            let error = self.cursor.error(format!("unknown instruction `{typed}`"));
            Diagnostic { help: opcode_help(&typed.to_ascii_lowercase()), ..error }
        })?;
        self.cursor.advance();
        Ok(opcode)
    }

    fn operation(&mut self, opcode: Opcode) -> Parsed<Operation> {
        let row = opcode.op.row();
        let word = self.unit.machine.description().word;
        let type_of = |&kind: &Kind| {
            opcode.type_of(if kind == Kind::Address { Kind::Word } else { kind }, word)
        };
        let mut operands =
            self.operands(opcode, row.destination.iter().chain(row.sources).map(type_of))?;
        let destination = row.destination.map(|_| operands.remove(0));
        operands.shrink_to_fit();
        Ok(Operation { opcode, destination, sources: operands })
    }

    fn control(&mut self, opcode: Opcode) -> Parsed<Control> {
        let function = self.function()?.0;
        Ok(match opcode.op {
            Op::Br if self.cursor.token == Token::Register => {
                Control::BranchIndirect(self.register()?)
            }
            Op::Br => Control::Branch(self.label(function)?),
            Op::BrTable => {
                let entry = self.register()?;
                self.cursor.expect(",")?;
                self.cursor.expect("[")?;
                Control::BranchTable(entry, self.list_until("]", |parser| parser.label(function))?)
            }
            Op::Call => Control::Call(self.call()?),
            Op::Tail => Control::Tail(self.call()?),
            Op::Ret if self.at_instruction_end() => Control::Return(Vec::new()),
            Op::Ret => Control::Return(self.list(Self::listed)?),
            Op::Trap => Control::Trap,
            Op::Loop => {
                let counter = self.register()?;
                self.cursor.expect(",")?;
                Control::Loop(counter, self.label(function)?)
            }
            _ => Control::Compare(self.comparison(opcode)?, self.label(function)?),
        })
    }

    /// Up to the label.
    fn comparison(&mut self, opcode: Opcode) -> Parsed<Comparison> {
        let left = self.register()?;
        self.cursor.expect(",")?;
        let position = self.cursor.position;
        let right = match self.operand(opcode.ty)? {
            Operand::Register(register) => Some(register),
            Operand::Immediate(Immediate::Short(0)) => None,
            _ => return Err(error_at(position, "a branch compares with a register, or with `#0`")),
        };
        self.cursor.expect(",").map(|()| Comparison { opcode, left, right })
    }

    fn listed(&mut self) -> Parsed<Operand> {
        self.operand(None)
    }

    fn call(&mut self) -> Parsed<Call> {
        let callee = match self.cursor.token {
            Token::Register => Callee::Indirect(self.register()?),
            _ => Callee::Direct(self.symbol(Known::Called)?),
        };
        self.cursor.expect("(")?;
        let arguments = self.list_until(")", Self::listed)?;
        let results = if self.cursor.eat("->") { self.list(Self::listed)? } else { Vec::new() };
        Ok(Call { callee, arguments, results })
    }

    /// One item or more, parted by commas.
    pub fn list<T>(&mut self, item: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.cursor.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub fn list_until<T>(
        &mut self,
        closing: &str,
        item: impl Fn(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let items = if self.cursor.at(closing) { Vec::new() } else { self.list(item)? };
        self.cursor.expect(closing).map(|()| items)
    }
}

fn opcode_help(typed: &str) -> Option<String> {
    let stem = typed.rsplit_once('.').map_or(typed, |(stem, _)| stem);
    let rows = || Op::ALL.iter().map(|op| op.row()).filter(|row| !row.types.is_empty());
    let named = |name| rows().find(|row| row.mnemonic == name);
    let Some(row) = named(typed).or_else(|| named(stem)) else {
        return did_you_mean(typed, OPCODES.keys());
    };
    let forms: Vec<_> =
        row.types.iter().map(|ty| format!("`{}.{}`", row.mnemonic, ty.suffix())).collect();
    Some(format!("write one of {}", forms.join(", ")))
}
