//! Machine IR as text, for `--print-after`, `--explain` and messages.

use std::fmt::Write;

use tvm_isa::internal::SymbolId;

use super::{Action, Address, Base, Function, Inst, Operand, Reg};

/// Gives the name of each symbol of the program being compiled.
pub(crate) type Names<'a> = &'a (dyn Fn(SymbolId) -> String + Sync);

impl Function {
    pub fn show(&self, names: Names) -> String {
        let mut text = format!("function {}\n", names(self.symbol));
        for (slot, info) in &self.slots {
            let _ = writeln!(text, "    {slot}: {} bytes", info.bytes);
        }
        for bank in self.banks.values() {
            let _ = writeln!(text, "    bank {}: {} cells", bank.name, bank.cells);
        }
        for (block, data) in &self.blocks {
            let _ = writeln!(text, "{block}:");
            for phi in &data.phis {
                let inputs = phi
                    .inputs
                    .iter()
                    .map(|(from, value)| format!("{from}: {}", self.show_operand(value, names)));
                let _ = writeln!(text, "    phi {}, {}", self.show_reg(phi.dest), join(inputs));
            }
            for inst in &data.insts {
                let _ = writeln!(text, "    {}", self.show_inst(inst, names));
            }
        }
        text
    }

    /// A physical register as in assembly; a virtual one as `r.7`.
    pub fn show_reg(&self, reg: Reg) -> String {
        let letter = self.class(reg).letter();
        match self.regs[reg].number {
            Some(number) => format!("%{letter}{number}"),
            None => format!("{letter}.{}", reg.as_u32()),
        }
    }

    pub fn show_inst(&self, inst: &Inst, names: Names) -> String {
        let mut text = String::new();
        if let Some(guard) = inst.guard {
            let negation = if guard.negated { "!" } else { "" };
            let _ = write!(text, "@{negation}{} ", self.show_reg(guard.predicate));
        }
        let callee = |name: &Option<SymbolId>| name.map_or_else(|| "*".to_owned(), names);
        text += &match &inst.action {
            Action::Op(opcode) => opcode.to_string(),
            Action::Copy => "copy".to_owned(),
            Action::Enter => "enter".to_owned(),
            Action::Call(name) => format!("call {}", callee(name)),
            Action::Tail(name) => format!("tail {}", callee(name)),
            Action::Return => "ret".to_owned(),
            Action::Jump(_) | Action::Branch(_) => "br".to_owned(),
            Action::Table(_) => "br.table".to_owned(),
            Action::Trap => "trap".to_owned(),
        };
        let show = |operand| self.show_operand(operand, names);
        if inst.is_call() {
            let (sources, dests) = (inst.sources.iter().map(show), inst.dests.iter().map(show));
            let _ = write!(text, "({}) -> {}", join(sources), join(dests));
        } else {
            let targets = inst.action.successors().iter().map(ToString::to_string);
            let _ = write!(text, " {}", join(inst.operands().map(show).chain(targets)));
        }
        if let Some(prior) = inst.prior.filter(|&prior| Some(prior) != inst.dest()) {
            let _ = write!(text, " over {}", self.show_reg(prior));
        }
        if inst.spill {
            text += " !spill";
        }
        text.trim_end_matches([' ', '-', '>']).to_owned()
    }

    fn show_operand(&self, operand: &Operand, names: Names) -> String {
        match *operand {
            Operand::Reg(reg) => self.show_reg(reg),
            Operand::Int(value) => format!("#{value}"),
            Operand::F32(bits) => format!("#{:?}", f32::from_bits(bits)),
            Operand::F64(bits) => format!("#{:?}", f64::from_bits(bits)),
            Operand::Symbol(symbol, addend) => format!("#{}{}", names(symbol), signed(addend)),
            Operand::Piece { symbol, addend, position, length } => {
                format!("#piece({}{}, {position}, {length})", names(symbol), signed(addend))
            }
            Operand::Cell(cell) => {
                let bank = &self.banks[cell.bank].name;
                match cell.index {
                    Some(reg) => format!("{bank}[{}{}]", self.show_reg(reg), signed(cell.offset)),
                    None => format!("{bank}[{}]", cell.offset),
                }
            }
            Operand::Address(address) => self.show_address(address, names),
            Operand::Sp => "%sp".to_owned(),
        }
    }

    fn show_address(&self, address: Address, names: Names) -> String {
        let base = match address.base {
            Base::Reg(reg) => self.show_reg(reg),
            Base::Symbol(symbol) => names(symbol),
            Base::Slot(slot) => slot.to_string(),
            Base::Incoming => "incoming".to_owned(),
            Base::Sp => "%sp".to_owned(),
            Base::AboveOutgoing => "above_outgoing".to_owned(),
            Base::Fp => "%fp".to_owned(),
        };
        let index = address.index.map_or_else(String::new, |index| {
            format!("+{}*{}", self.show_reg(index.reg), 1 << index.shift)
        });
        format!("[{base}{index}{}]", signed(address.offset))
    }
}

fn signed(offset: i32) -> String {
    if offset == 0 { String::new() } else { format!("{offset:+}") }
}

fn join(parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join(", ")
}
