//! Reads machine IR back from its text.

use cranelift_entity::{EntityRef, PrimaryMap};
use tvm_isa::Machine;
use tvm_isa::internal::{
    Bank, Class, Meaning, Opcode, OwnInstruction, Register, SymbolId, TimingClass,
};

use super::words::Words;
use crate::mir::{
    Action, Address, Base, Block, Cell, FrameLayout, Function, Guard, Inst, Likelihood, Object,
    Operand, Phi, Reg, ScaledIndex, Slot, SlotInfo, SlotKind, TypeFamily,
};

pub(crate) struct Parsed {
    pub function: Function,
    /// The symbols that it names, its own first.
    pub symbols: PrimaryMap<SymbolId, String>,
    pub machine: Machine,
}

impl Parsed {
    pub fn show(&self) -> String {
        self.function.show(&|symbol| self.symbols[symbol].clone())
    }
}

/// An error names the line. Virtual registers, blocks and slots keep their numbers.
pub(crate) fn parse(text: &str) -> Result<Parsed, String> {
    parse_for(text, Machine::default())
}

/// For `risc` with one more instruction, `own`. The lines of its `body` are parted by `; `.
pub(crate) fn parse_with_own(text: &str, parameters: &str, body: &str) -> Parsed {
    let does = format!(".func own({parameters})\n{}\n.end", body.replace("; ", "\n"));
    let meaning = Meaning::parse("own", TimingClass::Alu, &does).unwrap().into();
    let own = OwnInstruction { meaning, latency: 1, is_enabled: true };
    parse_for(text, Machine::builtin("risc").unwrap().with_instruction(own).unwrap()).unwrap()
}

/// The text may use the machine's own instructions.
pub(crate) fn parse_for(text: &str, machine: Machine) -> Result<Parsed, String> {
    let mut function = Function::new(SymbolId::new(0));
    function.blocks.clear();
    // Physical registers are added as they come, so the virtual ones must have their places first.
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '.');
    for (class, reg) in words.filter_map(virtual_reg) {
        while !function.regs.is_valid(reg) {
            function.new_reg(Class::Int);
        }
        function.regs[reg].class = class;
    }
    let mut parsed = Parsed { function, symbols: PrimaryMap::new(), machine };
    for (line, number) in text.lines().zip(1..) {
        let mut words = Words::new(line);
        if !words.is_empty() {
            parsed.line(&mut words).map_err(|cause| format!("line {number}: {cause}"))?;
        }
        if !words.is_empty() {
            return Err(format!("line {number}: {}", words.unexpected("the end of the line")));
        }
    }
    Ok(parsed)
}

fn virtual_reg(word: &str) -> Option<(Class, Reg)> {
    let (letter, number) = word.split_once('.')?;
    let class = Class::ALL.into_iter().find(|class| letter.chars().eq([class.letter()]))?;
    Some((class, Reg::from_u32(number.parse().ok()?)))
}

fn block(words: &mut Words) -> Option<Block> {
    words.numbered("b").map(Block::from_u32)
}

/// The bits of a float, written in decimal or in hexadecimal, up to the closing parenthesis.
fn float_bits(words: &mut Words, decimal: fn(&str) -> Option<u64>) -> Result<u64, String> {
    let text = words.until(")")?;
    match text.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16).ok(),
        None => decimal(text),
    }
    .ok_or_else(|| format!("`{text}` is not a float"))
}

impl Parsed {
    fn line(&mut self, words: &mut Words) -> Result<(), String> {
        if self.symbols.is_empty() {
            words.expect("function")?;
            self.symbols.push(words.name()?);
        } else if let Some(block) = block(words) {
            if block != self.function.new_block() {
                return Err(format!("{block} is out of order"));
            }
            words.expect(":")?;
        } else if let Some(block) = self.function.blocks.keys().next_back() {
            self.statement(block, words)?;
        } else {
            self.declaration(words)?;
        }
        Ok(())
    }

    fn declaration(&mut self, words: &mut Words) -> Result<(), String> {
        let function = &mut self.function;
        if words.eat_word("returns_twice") {
            function.returns_twice = true;
        } else if words.eat_word("small") {
            function.stays_small = true;
        } else if words.eat_word("outgoing") {
            function.outgoing_bytes = words.number()?;
        } else if words.eat_word("top") {
            function.top_bytes = words.number()?;
        } else if words.eat_word("below") {
            function.bytes_below_sp = words.number()?;
        } else if words.eat_word("frame") {
            let bytes = words.number()?;
            words.expect("private")?;
            function.frame = Some(FrameLayout { bytes, private_bytes: words.number()? });
        } else if words.eat_word("bank") {
            let name = words.name()?;
            words.expect(":")?;
            function.banks.push(Bank { name, cells: words.number()? });
            words.expect("cells")?;
        } else if words.eat_word(&function.slots.next_key().to_string()) {
            words.expect(":")?;
            let kind = match words.word() {
                "local" => SlotKind::Local,
                "spill" => SlotKind::Spill,
                other => return Err(format!("`{other}` is no kind of slot")),
            };
            let bytes = words.number()?;
            words.expect("align")?;
            function.slots.push(SlotInfo { bytes, alignment: words.number()?, kind });
        } else {
            return Err(words.unexpected("a declaration or `b0:`"));
        }
        Ok(())
    }

    fn statement(&mut self, home: Block, words: &mut Words) -> Result<(), String> {
        let mut inst = Inst::new(Action::Trap, [], []);
        inst.joins_packet = words.eat("||");
        if words.eat("@") {
            let negated = words.eat("!");
            inst.guard = Some(Guard { negated, predicate: self.required_reg(words)? });
        }
        let mut ahead = *words;
        if let Ok(dests) = self.operands(&mut ahead)
            && ahead.eat("=")
        {
            (inst.dests, *words) = (dests.into(), ahead);
        }
        if words.eat_word("phi") {
            let dest = inst.dest().ok_or("a phi defines one register")?;
            let inputs = self.phi_inputs(words)?;
            self.function.blocks[home].phis.push(Phi { dest, inputs });
        } else {
            self.action(&mut inst, words)?;
            self.marks(&mut inst, words)?;
            self.function.blocks[home].insts.push(inst);
        }
        Ok(())
    }

    fn phi_inputs(&mut self, words: &mut Words) -> Result<Vec<(Block, Operand)>, String> {
        let mut inputs = Vec::new();
        while let Some(from) = block(words) {
            words.expect(":")?;
            inputs.push((from, self.operand(words)?.ok_or_else(|| words.unexpected("a value"))?));
            words.eat(",");
        }
        Ok(inputs)
    }

    fn action(&mut self, inst: &mut Inst, words: &mut Words) -> Result<(), String> {
        let mnemonic = words.word();
        if let "call" | "tail" = mnemonic {
            let name = self.symbol(words)?;
            let address = if name.is_none() { Some(self.required_reg(words)?) } else { None };
            words.expect("(")?;
            inst.sources = self.operands(words)?.into();
            inst.sources.extend(address.map(Operand::Reg));
            inst.action = if mnemonic == "call" { Action::Call(name) } else { Action::Tail(name) };
            return words.expect(")");
        }
        inst.sources = self.operands(words)?.into();
        let mut targets = Vec::new();
        while let Some(target) = block(words) {
            targets.push(target);
            words.eat(",");
        }
        let opcode = || {
            let opcode = Opcode::all().find(|opcode| opcode.to_string() == mnemonic);
            opcode.ok_or_else(|| format!("unknown instruction `{mnemonic}`"))
        };
        inst.action = match (mnemonic, &targets[..]) {
            ("br", &[target]) => Action::Jump(target),
            ("br", &[if_set, if_clear]) => Action::Branch([if_set, if_clear]),
            ("br.table", _) => Action::Table(targets.into()),
            ("loop", &[again, exit]) => Action::Loop([again, exit]),
            (_, &[first, second]) => Action::Compare(opcode()?, [first, second]),
            ("br", _) | (_, [_, ..]) => return Err(format!("`{mnemonic}` has the wrong targets")),
            ("copy", _) => Action::Copy,
            ("enter", _) => Action::Enter,
            ("ret", _) => Action::Return,
            ("trap", _) => Action::Trap,
            _ if let Some(own) = self.machine.description().own_named(mnemonic) => {
                Action::Own(own.meaning.clone())
            }
            _ => Action::Op(opcode()?),
        };
        Ok(())
    }

    fn marks(&mut self, inst: &mut Inst, words: &mut Words) -> Result<(), String> {
        if words.eat_word("over") {
            inst.prior = Some(self.required_reg(words)?);
        }
        if words.eat_word("in") {
            inst.object = if let Some(symbol) = self.symbol(words)? {
                Object::Global(symbol)
            } else if let Some(number) = words.numbered("object") {
                Object::Exclusive(EntityRef::new(number as usize))
            } else {
                words.expect("argument")?;
                Object::Argument
            };
        }
        if words.eat_word("as") {
            let number = words.numbered("type").ok_or_else(|| words.unexpected("a type"))?;
            inst.family = TypeFamily::numbered(number as usize);
        }
        if words.eat("++") {
            inst.increment = Some(words.number()?);
        }
        inst.pipelined = words.eat("!pipelined");
        inst.volatile = words.eat("!volatile");
        inst.spill = words.eat("!spill");
        inst.was_spill = words.eat("!was_spill");
        if words.eat("!likely") {
            inst.likelihood = Some(Likelihood::of_thousandths(words.number()?));
        }
        Ok(())
    }

    /// Stops before whatever is no operand, even after a comma.
    fn operands(&mut self, words: &mut Words) -> Result<Vec<Operand>, String> {
        let mut operands = Vec::new();
        while let Some(operand) = self.operand(words)? {
            operands.push(operand);
            if !words.eat(",") {
                break;
            }
        }
        Ok(operands)
    }

    fn operand(&mut self, words: &mut Words) -> Result<Option<Operand>, String> {
        Ok(Some(if let Some(reg) = self.reg(words)? {
            Operand::Reg(reg)
        } else if words.eat_word("%sp") {
            Operand::Sp
        } else if words.eat_word("%fp") {
            Operand::Fp
        } else if words.eat("#") {
            Operand::Int(words.number()?)
        } else if words.eat("f32(") {
            let decimal = |text: &str| Some(text.parse::<f32>().ok()?.to_bits().into());
            Operand::F32(float_bits(words, decimal)? as u32)
        } else if words.eat("f64(") {
            Operand::F64(float_bits(words, |text| Some(text.parse::<f64>().ok()?.to_bits()))?)
        } else if let Some(symbol) = self.symbol(words)? {
            Operand::Symbol(symbol, words.offset()?)
        } else if words.eat("piece(") {
            self.piece(words)?
        } else if words.eat("upper(") {
            let symbol = self.symbol(words)?;
            let value = if symbol.is_some() { words.offset()? } else { words.number()? };
            words.expect(")")?;
            Operand::Upper(symbol, value)
        } else if words.eat("[") {
            Operand::Address(self.address(words)?)
        } else {
            return Ok(self.cell(words)?.map(Operand::Cell));
        }))
    }

    fn piece(&mut self, words: &mut Words) -> Result<Operand, String> {
        let symbol = self.symbol(words)?.ok_or_else(|| words.unexpected("a symbol"))?;
        let addend = words.offset()?;
        words.expect(",")?;
        let position = words.number()?;
        words.expect(",")?;
        let length = words.number()?;
        words.expect(")")?;
        Ok(Operand::Piece { symbol, addend, position, length })
    }

    fn cell(&mut self, words: &mut Words) -> Result<Option<Cell>, String> {
        let mut ahead = *words;
        let name = ahead.name().unwrap_or_default();
        let bank = self.function.banks.iter().find(|(_, bank)| bank.name == name);
        let Some((bank, _)) = bank.filter(|_| ahead.eat("[")) else { return Ok(None) };
        *words = ahead;
        let index = self.reg(words)?;
        let offset = if index.is_some() { words.offset()? } else { words.number()? };
        words.expect("]")?;
        Ok(Some(Cell { bank, index, offset }))
    }

    fn address(&mut self, words: &mut Words) -> Result<Address, String> {
        let base = if let Some(reg) = self.reg(words)? {
            Base::Reg(reg)
        } else if let Some(symbol) = self.symbol(words)? {
            Base::Symbol(symbol)
        } else if let Some(number) = words.numbered("slot") {
            Base::Slot(Slot::from_u32(number))
        } else {
            match words.word() {
                "incoming" => Base::Incoming,
                "above_outgoing" => Base::AboveOutgoing,
                "%sp" => Base::Sp,
                "%fp" => Base::Fp,
                other => return Err(format!("`{other}` is no base of an address")),
            }
        };
        let (mut ahead, mut index) = (*words, None);
        if ahead.eat("+")
            && let Some(reg) = self.reg(&mut ahead)?
        {
            *words = ahead;
            words.expect("*")?;
            index = Some(ScaledIndex { reg, shift: words.number::<u8>()?.trailing_zeros() as u8 });
        }
        let offset = words.offset()?;
        words.expect("]")?;
        Ok(Address { base, index, offset })
    }

    fn reg(&mut self, words: &mut Words) -> Result<Option<Reg>, String> {
        let word = words.peek();
        let reg = match (virtual_reg(word), Register::parse(word)) {
            (Some((class, reg)), _) if self.function.class(reg) == class => reg,
            (Some(_), _) => return Err(format!("the number of `{word}` has another class too")),
            (_, Some(Register::Numbered(class, number))) => self.function.physical(class, number),
            _ => return Ok(None),
        };
        words.word();
        Ok(Some(reg))
    }

    fn required_reg(&mut self, words: &mut Words) -> Result<Reg, String> {
        self.reg(words)?.ok_or_else(|| words.unexpected("a register"))
    }

    fn symbol(&mut self, words: &mut Words) -> Result<Option<SymbolId>, String> {
        if !words.eat("&") {
            return Ok(None);
        }
        let name = words.name()?;
        let known = self.symbols.iter().find(|(_, known)| **known == name).map(|(id, _)| id);
        Ok(Some(known.unwrap_or_else(|| self.symbols.push(name))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_prints_as_it_was_read() {
        let text = r#"function "odd name\xc3\xa9"
    returns_twice
    small
    outgoing 16
    top 8
    frame 32 private 8
    slot0: local 8 align 4
    slot1: spill 4 align 4
    bank R: 4 cells
b0:
    r.0, %r1 = enter
    %sp = lea [%fp-16]
    br.table r.0, b1, b2, b1
b1:
    r.2 = phi b0: #-7, b1: &"a \"b\""+4
    f.3 = ld.f32 [r.0+r.2*4] in argument as type2
 || R[1] = mul.f32 R[f.3-1], f32(-1e-30)
    d.9 = add.f64 f64(0x7ff8000000000005), f64(-inf)
    @!p.5 r.4 = ld.i32 [slot1+8] over r.2 in object3 !spill
    @p.5 st.i32 [&count+r.4*1-4], piece(&count+1, 8, 7) in &count !volatile
    st.i32 [incoming], %sp
    r.6 = lea [above_outgoing]
    br p.5, b1, b2 !likely 900
b2:
    r.7, f.8 = call &report(r.4, f.3)
    call r.7()
    tail r.7(r.0)
b3:
    ret r.6, f.8
b4:
    r.10 = mov.i32 upper(&count+4)
    r.11 = add.i32 upper(-4096), #1
    st.i32 [r.10], r.11 ++-4
    r.0 = loop r.0, b4, b5 !pipelined
b5:
    br.ult.i32 r.0, #0, b4, b6
b6:
    trap
"#;
        assert_eq!(parse(text).unwrap().show(), text);
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        let fault = |line: &str| parse(&format!("function f\nb0:\n{line}")).err().unwrap();
        assert_eq!(fault("r.0 = frob r.1"), "line 3: unknown instruction `frob`");
        assert_eq!(fault("ret r.0 r.1"), "line 3: expected the end of the line, found `r.1`");
        assert_eq!(fault("b2:"), "line 3: b2 is out of order");
        assert_eq!(fault("ret f.0, r.0"), "line 3: the number of `f.0` has another class too");
    }
}
