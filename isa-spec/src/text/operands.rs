//! Registers, cells, immediates and addresses.

use super::cursor::{Parsed, Token, error_at};
use super::parser::{Known, Parser};
use crate::opcode::Type;
use crate::program::{Address, Cell, Immediate, Operand, Reference, ScaledIndex, Target};
use crate::register::Register;

impl Parser<'_> {
    /// `ty` says how to read a literal.
    pub fn operand(&mut self, ty: Option<Type>) -> Parsed<Operand> {
        match self.cursor.token {
            Token::Register => self.register().map(Operand::Register),
            Token::Word | Token::String if self.cursor.next_is("[") => {
                self.cell().map(Operand::Cell)
            }
            Token::Mark if self.cursor.at("[") => self.address().map(Operand::Address),
            _ => self.immediate(ty).map(Operand::Immediate),
        }
    }

    pub fn register(&mut self) -> Parsed<Register> {
        let register = Register::parse(self.cursor.text).ok_or_else(|| {
            self.cursor.expected("a register").with_help(
                "registers are %sp, %fp, and %r, %f, %d, %p or %i with a number below 2^32",
            )
        })?;
        self.cursor.advance();
        Ok(register)
    }

    fn cell(&mut self) -> Parsed<Cell> {
        let position = self.cursor.position;
        let name = self.cursor.name()?;
        let bank = *self.banks.get(&name).ok_or_else(|| {
            error_at(position, format!("unknown bank `{name}`"))
                .with_help(format!("declare it first, as in `.bank {name}, 8`"))
        })?;
        self.cursor.expect("[")?;
        let indexed = self.cursor.token == Token::Register;
        let index = indexed.then(|| self.register()).transpose()?;
        let offset = if indexed && self.cursor.at("]") { 0 } else { self.cursor.integer()? };
        self.cursor.expect("]")?;
        Ok(Cell { bank, index, offset })
    }

    fn address(&mut self) -> Parsed<Address> {
        let mut address = Address { base: None, index: None, offset: None, increment: None };
        self.cursor.expect("[")?;
        loop {
            let position = self.cursor.position;
            let repeated = if self.cursor.token == Token::Register {
                let register = self.register()?;
                let scale = self.cursor.eat("*").then(|| self.scale()).transpose()?;
                if scale.is_none() && address.base.is_none() {
                    address.base.replace(register).is_some()
                } else {
                    let index = ScaledIndex { register, shift: scale.unwrap_or(0) };
                    address.index.replace(index).is_some()
                }
            } else {
                let word = self.unit.machine.description().word.ty();
                address.offset.replace(self.immediate(Some(word))?).is_some()
            };
            if repeated {
                return Err(error_at(position, "an address has at most two parts, and one offset"));
            }
            if self.cursor.at("-") {
                return Err(self.cursor.expected("`+` or `]`").with_help("write `[%r0+#-8]`"));
            }
            if !self.cursor.eat("+") {
                return self.cursor.expect("]").map(|()| address);
            }
            if self.cursor.eat("+") {
                self.cursor.expect("#")?;
                address.increment = Some(self.cursor.integer()?);
                return self.cursor.expect("]").map(|()| address);
            }
        }
    }

    fn scale(&mut self) -> Parsed<u8> {
        let shift = ["1", "2", "4", "8"].iter().position(|scale| self.cursor.eat(scale));
        shift.map(|shift| shift as u8).ok_or_else(|| self.cursor.expected("1, 2, 4 or 8"))
    }

    fn immediate(&mut self, ty: Option<Type>) -> Parsed<Immediate> {
        let position = self.cursor.position;
        let extended = self.cursor.eat("##");
        if !extended && !self.cursor.eat("#") {
            return Err(self.cursor.expected("an operand").with_help("a constant starts with `#`"));
        }
        let is_name = matches!(self.cursor.token, Token::Word | Token::String);
        match (extended, ty) {
            (true, Some(Type::F32)) => self.f32_literal().map(Immediate::Float),
            (true, Some(Type::F64)) => self.f64_literal().map(Immediate::Float),
            (false, Some(Type::F32 | Type::F64)) => {
                Err(error_at(position, "a float literal needs `##`"))
            }
            (true, _) if is_name => self.reference().map(Immediate::Address),
            (false, _) if self.cursor.eat("piece") => self.piece(),
            (false, _) if self.cursor.eat("upper") => self.upper(),
            (false, _) if is_name => Err(error_at(position, "the address of a symbol needs `##`")),
            (false, _) => self.cursor.integer().map(Immediate::Short),
            (true, _) => {
                // Only a 32-bit operand may be written unsigned: a wider one would turn negative.
                let most = if ty == Some(Type::I64) { i32::MAX.into() } else { u32::MAX.into() };
                let value: i128 = self.cursor.integer()?;
                if !(i32::MIN.into()..=most).contains(&value) {
                    let message = format!("`##{value}` does not fit an extender's 32 signed bits");
                    return Err(error_at(position, message));
                }
                Ok(Immediate::Extended(value as i32))
            }
        }
    }

    fn f32_literal(&mut self) -> Parsed<u32> {
        if !self.cursor.eat("bits") {
            return self.cursor.float().map(f32::to_bits);
        }
        self.cursor.expect("(")?;
        let bits = self.cursor.integer()?;
        self.cursor.expect(")").map(|()| bits)
    }

    fn f64_literal(&mut self) -> Parsed<u32> {
        if self.cursor.at("bits") {
            return self.f32_literal();
        }
        let position = self.cursor.position;
        let value: f64 = self.cursor.float()?;
        if f64::from(value as f32) != value && !value.is_nan() {
            let error =
                error_at(position, format!("an extender holds an f32, and {value} is not one"));
            return Err(error.with_help("load it from `.const` data with `.f64`"));
        }
        Ok((value as f32).to_bits())
    }

    fn piece(&mut self) -> Parsed<Immediate> {
        self.cursor.expect("(")?;
        let of = self.reference()?;
        let mut field = || self.cursor.expect(",").and_then(|()| self.cursor.integer());
        let (position, length) = (field()?, field()?);
        self.cursor.expect(")").map(|()| Immediate::Piece { of, position, length })
    }

    fn upper(&mut self) -> Parsed<Immediate> {
        self.cursor.expect("(")?;
        let upper = if matches!(self.cursor.token, Token::Word | Token::String) {
            let of = self.reference()?;
            self.cursor.expect(",")?;
            Immediate::UpperPart { of, position: self.cursor.integer()? }
        } else {
            Immediate::Upper(self.cursor.integer()?)
        };
        self.cursor.expect(")").map(|()| upper)
    }

    pub fn reference(&mut self) -> Parsed<Reference> {
        let target = self.target()?;
        let mut ahead = self.cursor.clone();
        let has_addend = (ahead.eat("+") || ahead.eat("-")) && ahead.token == Token::Number;
        Ok(Reference { target, addend: if has_addend { self.cursor.integer()? } else { 0 } })
    }

    pub fn target(&mut self) -> Parsed<Target> {
        if !(self.cursor.next_is("(") && self.cursor.eat("label")) {
            return self.symbol(Known::Mentioned).map(Target::Symbol);
        }
        self.cursor.expect("(")?;
        let function = self.symbol(Known::Mentioned)?;
        self.cursor.expect(",")?;
        let label = self.label(function)?;
        self.cursor.expect(")").map(|()| Target::Label(function, label))
    }
}
