//! Writes programs as assembly text.

use std::fmt::{self, Display, Formatter, from_fn};

use crate::opcode::Type;
use crate::program::{
    Action, Address, Call, Callee, Comparison, Control, DEFAULT_PRIORITY, Data, DataItem,
    Definition, Function, Immediate, Instruction, Linkage, Location, Operand, Packet, Program,
    Reference, Symbol, Target, Unit,
};

/// A packet wider than this is written with one instruction on each line.
const LINE_WIDTH: usize = 96;
const BYTES_PER_LINE: usize = 64;

/// The assembly text of the whole program.
impl Display for Program {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let unit = self.unit();
        writeln!(f, ".machine {}", unit.machine.heading())?;
        unit.own_instructions().into_iter().try_for_each(|own| f.write_str(&own.directive()))?;
        unit.declared_abi.iter().try_for_each(|abi| writeln!(f, ".abi {}", abi.name()))?;
        if let Some(entry) = unit.entry {
            writeln!(f, ".entry {}", quoted_name(&unit.symbols[entry].name))?;
        }
        for hook in &unit.hooks {
            let name = quoted_name(&unit.symbols[hook.function].name);
            match hook.priority {
                DEFAULT_PRIORITY => writeln!(f, "{} {name}", hook.phase.directive())?,
                priority => writeln!(f, "{} {name}, {priority}", hook.phase.directive())?,
            }
        }
        for (id, path) in &unit.files {
            writeln!(f, ".file {}, {}", id.as_u32(), string(path.as_bytes()))?;
        }
        for symbol in unit.symbols.values() {
            let name = quoted_name(&symbol.name);
            match &symbol.definition {
                Definition::Import { weak: false } => writeln!(f, ".import {name}")?,
                Definition::Import { weak: true } => writeln!(f, ".import {name}, weak")?,
                Definition::Data(data) => write_data(unit, symbol, data, f)?,
                &Definition::Alias { of, offset } => {
                    let of =
                        reference(unit, Reference { target: Target::Symbol(of), addend: offset });
                    writeln!(f, ".alias {name}, {of}{}", linkage(symbol))?
                }
                Definition::Function(function) => Printer { unit, function }.body(symbol, f)?,
            }
        }
        Ok(())
    }
}

/// `name` as the assembler reads it back.
pub fn quoted_name(name: &str) -> impl Display {
    let is_word = !name.starts_with(|first: char| first.is_ascii_digit())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_.$".contains(letter));
    from_fn(move |f| if is_word { f.write_str(name) } else { string(name.as_bytes()).fmt(f) })
}

fn string(bytes: &[u8]) -> impl Display {
    from_fn(move |f| write!(f, "\"{}\"", bytes.escape_ascii()))
}

fn commas<T: Display>(items: impl Iterator<Item = T> + Clone) -> impl Display {
    from_fn(move |f| {
        items.clone().enumerate().try_for_each(|(number, item)| {
            if number > 0 {
                f.write_str(", ")?;
            }
            item.fmt(f)
        })
    })
}

fn signed(addend: i32) -> impl Display {
    from_fn(move |f| if addend == 0 { Ok(()) } else { write!(f, "{addend:+}") })
}

fn target(unit: &Unit, target: Target) -> impl Display {
    from_fn(move |f| match target {
        Target::Symbol(id) => quoted_name(&unit.symbols[id].name).fmt(f),
        Target::Label(id, label) => {
            let label = unit.function(id).map_or("", |function| &function.labels[label].name);
            write!(f, "label({}, {})", quoted_name(&unit.symbols[id].name), quoted_name(label))
        }
    })
}

fn reference(unit: &Unit, it: Reference) -> impl Display {
    from_fn(move |f| write!(f, "{}{}", target(unit, it.target), signed(it.addend)))
}

fn linkage(symbol: &Symbol) -> impl Display {
    from_fn(move |f| match symbol.linkage {
        Linkage::Global => Ok(()),
        other => write!(f, ", {}", other.name()),
    })
}

fn write_data(unit: &Unit, symbol: &Symbol, data: &Data, f: &mut Formatter<'_>) -> fmt::Result {
    let directive = if data.constant { ".const" } else { ".data" };
    let name = quoted_name(&symbol.name);
    writeln!(f, "\n{directive} {name}, {}{}", data.alignment, linkage(symbol))?;
    if let Some(section) = &symbol.section {
        writeln!(f, "    .section {}", quoted_name(section))?;
    }
    for item in &data.items {
        match item {
            DataItem::Bytes(bytes) => {
                let mut lines = bytes.chunks(BYTES_PER_LINE);
                lines.try_for_each(|line| writeln!(f, "    .ascii {}", string(line)))?;
            }
            DataItem::Zeros(count) => writeln!(f, "    .zero {count}")?,
            DataItem::Address { ty, plus, minus } => {
                write!(f, "    .{} {}", ty.suffix(), reference(unit, *plus))?;
                minus.iter().try_for_each(|&minus| write!(f, " - {}", target(unit, minus)))?;
                writeln!(f)?;
            }
        }
    }
    writeln!(f, ".end")
}

/// A `.loc`, unless `wanted` is already in force.
fn write_location(
    in_force: &mut Option<Location>,
    wanted: Option<Location>,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    if std::mem::replace(in_force, wanted) == wanted {
        return Ok(());
    }
    match wanted {
        Some(Location { file, line }) => writeln!(f, "    .loc {}, {line}", file.as_u32()),
        None => writeln!(f, "    .loc none"),
    }
}

/// Writes the parts of one well-formed function.
#[derive(Clone, Copy)]
pub struct Printer<'a> {
    pub unit: &'a Unit,
    pub function: &'a Function,
}

impl<'a> Printer<'a> {
    fn body(self, symbol: &Symbol, f: &mut Formatter<'_>) -> fmt::Result {
        let function = self.function;
        let (name, parameters) = (quoted_name(&symbol.name), commas(function.parameters.iter()));
        writeln!(f, "\n.func {name}({parameters}){}", linkage(symbol))?;
        if function.frame_bytes > 0 {
            writeln!(f, "    .frame {}", function.frame_bytes)?;
        }
        for bank in function.banks.values() {
            writeln!(f, "    .bank {}, {}", quoted_name(&bank.name), bank.cells)?;
        }
        let mut labels = function.labels_in_order().into_iter().map(|(_, label)| label).peekable();
        let mut location = None;
        for (number, packet) in function.packets.iter().enumerate() {
            while let Some(label) = labels.next_if(|label| label.packet == number) {
                writeln!(f, "{}:", quoted_name(&label.name))?;
            }
            self.lines(packet, &mut location, f)?;
        }
        writeln!(f, ".end")
    }

    fn lines(
        self,
        packet: &Packet,
        at: &mut Option<Location>,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        let instructions = &packet.instructions;
        write_location(at, instructions[0].location, f)?;
        if instructions.len() == 1 {
            f.write_str("    ")?;
            self.packet(packet).fmt(f)?;
            return f.write_str("\n");
        }
        if instructions.iter().all(|other| other.location == instructions[0].location) {
            let line = self.packet(packet).to_string();
            if line.len() <= LINE_WIDTH {
                return writeln!(f, "    {line}");
            }
        }
        writeln!(f, "    {{")?;
        for instruction in instructions {
            write_location(at, instruction.location, f)?;
            writeln!(f, "        {}", self.instruction(instruction))?;
        }
        writeln!(f, "    }}")
    }

    /// On one line. Braces show that it takes more than one slot.
    pub fn packet(self, packet: &'a Packet) -> impl Display {
        from_fn(move |f| {
            if let [only] = &packet.instructions[..]
                && !only.needs_extender()
            {
                return self.instruction(only).fmt(f);
            }
            for (slot, instruction) in packet.instructions.iter().enumerate() {
                let before = if slot == 0 { "{" } else { " ;" };
                write!(f, "{before} {}", self.instruction(instruction))?;
            }
            f.write_str(" }")
        })
    }

    pub fn instruction(self, instruction: &'a Instruction) -> impl Display {
        from_fn(move |f| {
            if let Some(guard) = instruction.guard {
                write!(f, "@{}{} ", if guard.negated { "!" } else { "" }, guard.predicate)?;
            }
            instruction.mnemonic().fmt(f)?;
            match &instruction.action {
                Action::Control(control) => self.control(control, f)?,
                Action::Own(own) => {
                    let types = own.meaning.results.iter().chain(&own.meaning.sources);
                    let operands = own.results.iter().chain(&own.sources).zip(types);
                    write!(
                        f,
                        " {}",
                        commas(operands.map(|(operand, &ty)| self.typed(operand, ty == Type::F64)))
                    )?;
                }
                Action::Operation(operation) => {
                    let (opcode, word) = (operation.opcode, self.unit.machine.description().word);
                    let wide = opcode.ty == Some(Type::F64)
                        || opcode.source_type(0, word) == Some(Type::F64);
                    let operands = operation.destination.iter().chain(&operation.sources);
                    if operands.clone().next().is_some() {
                        f.write_str(" ")?;
                        commas(operands.map(|operand| self.typed(operand, wide))).fmt(f)?;
                    }
                }
            }
            if instruction.spill { f.write_str(" !spill") } else { Ok(()) }
        })
    }

    fn control(self, control: &Control, f: &mut Formatter<'_>) -> fmt::Result {
        let label = |label: &_| quoted_name(&self.function.labels[*label].name);
        match control {
            Control::Branch(target) => write!(f, " {}", label(target)),
            Control::Compare(Comparison { left, right, .. }, target) => {
                let right = right.map_or("#0".to_owned(), |register| register.to_string());
                write!(f, " {left}, {right}, {}", label(target))
            }
            Control::Loop(counter, target) => write!(f, " {counter}, {}", label(target)),
            Control::BranchIndirect(register) => write!(f, " {register}"),
            Control::BranchTable(entry, labels) => {
                write!(f, " {entry}, [{}]", commas(labels.iter().map(label)))
            }
            Control::Call(Call { callee, arguments, results })
            | Control::Tail(Call { callee, arguments, results }) => {
                match *callee {
                    Callee::Direct(id) => write!(f, " {}", target(self.unit, Target::Symbol(id)))?,
                    Callee::Indirect(register) => write!(f, " {register}")?,
                }
                write!(f, "({})", self.list(arguments))?;
                if results.is_empty() { Ok(()) } else { write!(f, " -> {}", self.list(results)) }
            }
            Control::Return(values) if !values.is_empty() => write!(f, " {}", self.list(values)),
            Control::Return(_) | Control::Trap => Ok(()),
        }
    }

    fn list(self, operands: &'a [Operand]) -> impl Display {
        commas(operands.iter().map(move |operand| self.operand(operand)))
    }

    pub fn operand(self, operand: &'a Operand) -> impl Display {
        self.typed(operand, false)
    }

    /// `wide` says that a float literal is read as an f64.
    fn typed(self, operand: &'a Operand, wide: bool) -> impl Display {
        from_fn(move |f| match *operand {
            Operand::Register(register) => register.fmt(f),
            Operand::Cell(cell) => {
                let bank = quoted_name(&self.function.banks[cell.bank].name);
                match cell.index {
                    Some(index) => write!(f, "{bank}[{index}{}]", signed(cell.offset)),
                    None => write!(f, "{bank}[{}]", cell.offset),
                }
            }
            Operand::Immediate(immediate) => self.immediate(immediate, wide, f),
            Operand::Address(address) => self.address(address, f),
        })
    }

    fn immediate(self, immediate: Immediate, wide: bool, f: &mut Formatter<'_>) -> fmt::Result {
        match immediate {
            Immediate::Short(value) => write!(f, "#{value}"),
            Immediate::Extended(value) => write!(f, "##{value}"),
            Immediate::Float(bits) => match f32::from_bits(bits) {
                value if value.is_nan() => write!(f, "##bits({bits:#x})"),
                value if wide => write!(f, "##{:?}", f64::from(value)),
                value => write!(f, "##{value:?}"),
            },
            Immediate::Address(of) => write!(f, "##{}", reference(self.unit, of)),
            Immediate::Upper(value) => write!(f, "#upper({value})"),
            Immediate::UpperPart { of, position } => {
                write!(f, "#upper({}, {position})", reference(self.unit, of))
            }
            Immediate::Piece { of, position, length } => {
                write!(f, "#piece({}, {position}, {length})", reference(self.unit, of))
            }
        }
    }

    fn address(self, address: Address, f: &mut Formatter<'_>) -> fmt::Result {
        let mut before = "[";
        if let Some(base) = address.base {
            write!(f, "{}{base}", std::mem::replace(&mut before, "+"))?;
        }
        if let Some(index) = address.index {
            write!(f, "{}{}", std::mem::replace(&mut before, "+"), index.register)?;
            if index.shift > 0 || address.base.is_none() {
                write!(f, "*{}", 1 << index.shift)?;
            }
        }
        if let Some(offset) = address.offset {
            f.write_str(before)?;
            self.immediate(offset, false, f)?;
        }
        if let Some(step) = address.increment {
            write!(f, "++#{step}")?;
        }
        f.write_str("]")
    }
}
