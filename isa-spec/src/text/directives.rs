//! The lines that start with a dot.

use super::cursor::{Parsed, Token, error_at};
use super::parser::{Known, Parser, Section};
use crate::abi::Abi;
use crate::diagnostic::{Diagnostic, InputError, Position};
use crate::machine::{Machine, OwnInstruction, unit_named};
use crate::meaning::Meaning;
use crate::opcode::Type;
use crate::program::{
    Bank, DEFAULT_PRIORITY, Data, DataItem, Definition, Function, Hook, Linkage, Location, Phase,
    SymbolId,
};
use crate::suggest::did_you_mean;

const DEFAULT_ALIGNMENT: u32 = 8;
const OUTSIDE_DATA: &str = "this belongs after `.data NAME` or `.const NAME`";

type Handler = fn(&mut Parser<'_>) -> Parsed<()>;

const DIRECTIVES: &[(&str, Handler)] = &[
    (".machine", |parser| parser.machine()),
    (".instruction", |parser| parser.own_instruction()),
    (".abi", |parser| parser.abi()),
    (".entry", |parser| parser.symbol(Known::Mentioned).map(|id| parser.unit.entry = Some(id))),
    (".import", |parser| parser.import()),
    (".alias", |parser| parser.alias()),
    (".preinit", |parser| parser.hook(Phase::Preinit)),
    (".constructor", |parser| parser.hook(Phase::Constructor)),
    (".destructor", |parser| parser.hook(Phase::Destructor)),
    (".section", |parser| parser.named_section()),
    (".file", |parser| parser.file()),
    (".loc", |parser| parser.loc()),
    (".func", |parser| parser.func()),
    (".frame", |parser| parser.frame()),
    (".bank", |parser| parser.bank()),
    (".data", |parser| parser.data(false)),
    (".const", |parser| parser.data(true)),
    (".end", |parser| parser.end()),
    (".ascii", |parser| parser.items(|parser| parser.cursor.string().map(DataItem::Bytes))),
    (".string", |parser| {
        parser.items(|item| Ok(bytes(&[item.cursor.string()?, vec![0]].concat())))
    }),
    (".zero", |parser| parser.items(|parser| parser.cursor.integer().map(DataItem::Zeros))),
    (".i8", |parser| parser.items(|parser| parser.integer_item(Type::I8))),
    (".i16", |parser| parser.items(|parser| parser.integer_item(Type::I16))),
    (".i32", |parser| parser.items(|parser| parser.integer_item(Type::I32))),
    (".i64", |parser| parser.items(|parser| parser.integer_item(Type::I64))),
    (".f32", |parser| parser.items(|item| Ok(bytes(&item.cursor.float::<f32>()?.to_le_bytes())))),
    (".f64", |parser| parser.items(|item| Ok(bytes(&item.cursor.float::<f64>()?.to_le_bytes())))),
];

fn bytes(bytes: &[u8]) -> DataItem {
    DataItem::Bytes(bytes.to_vec())
}

impl Parser<'_> {
    pub fn directive(&mut self) -> Parsed<()> {
        let Some((_, handler)) = DIRECTIVES.iter().find(|(name, _)| self.cursor.at(name)) else {
            let typed = self.cursor.text;
            let help = did_you_mean(typed, DIRECTIVES.iter().map(|(name, _)| name));
            let error = self.cursor.error(format!("unknown directive `{typed}`"));
            return Err(Diagnostic { help, ..error });
        };
        self.cursor.advance();
        handler(self)?;
        if self.cursor.at_line_end() { Ok(()) } else { Err(self.cursor.expected("a new line")) }
    }

    fn machine(&mut self) -> Parsed<()> {
        if self.started {
            return Err(self.cursor.error("`.machine` must come first in the file"));
        }
        let position = Some(self.cursor.position);
        let here = |error: InputError| Diagnostic { position, ..error.diagnostics()[0].clone() };
        let parts: Vec<_> = self.cursor.rest_of_line().split('=').map(str::trim).collect();
        self.unit.machine = Machine::from_text(&parts.join("=")).map_err(here)?;
        Ok(())
    }

    /// `.instruction UNIT, LATENCY`, and then its body as a function.
    fn own_instruction(&mut self) -> Parsed<()> {
        let (position, mut header) = (self.cursor.position, self.cursor.clone());
        let here = |error: Diagnostic| Diagnostic { position: Some(position), ..error };
        self.cursor.rest_of_line();
        let (mut ahead, first_line) = (self.cursor.clone(), self.cursor.position.line);
        let body = self.cursor.through_end();
        if !self.unit.symbols.is_empty() {
            return Err(error_at(position, "`.instruction` must come just after `.machine`"));
        }
        let unit = unit_named(&header.name()?).map_err(here)?;
        header.expect(",")?;
        let latency = header.integer()?;
        if !header.at_line_end() {
            return Err(header.expected("a new line"));
        }
        while ahead.token == Token::Newline {
            ahead.advance();
        }
        ahead.expect(".func")?;
        let meaning = Meaning::parse(&ahead.name()?, unit, body).map_err(|error| Diagnostic {
            position: Some(
                error
                    .position
                    .map_or(position, |at| Position::new(first_line + at.line - 1, at.column)),
            ),
            ..error
        })?;
        if self.unit.machine.description().own_named(&meaning.name).is_some() {
            return Err(error_at(
                position,
                format!("the instruction `{}` is defined twice", meaning.name),
            ));
        }
        let defined = self.unit.machine.with_instruction(OwnInstruction {
            meaning: meaning.into(),
            latency,
            is_enabled: true,
        });
        self.unit.machine = defined.map_err(|error| here(error.diagnostics()[0].clone()))?;
        Ok(())
    }

    fn abi(&mut self) -> Parsed<()> {
        let abi = Abi::ALL.into_iter().find(|abi| self.cursor.eat(abi.name()));
        let names = || format!("one of {}", Abi::ALL.map(Abi::name).join(", "));
        self.unit.declared_abi = Some(abi.ok_or_else(|| self.cursor.expected(&names()))?);
        Ok(())
    }

    fn import(&mut self) -> Parsed<()> {
        let id = self.symbol(Known::Imported)?;
        if self.cursor.eat(",") {
            self.cursor.expect("weak")?;
            self.unit.symbols[id].definition = Definition::Import { weak: true };
        }
        Ok(())
    }

    /// The optional last part of a definition's first line.
    fn linkage(&mut self, id: SymbolId) -> Parsed<()> {
        if self.cursor.eat(",") {
            let linkage = Linkage::ALL.into_iter().find(|linkage| self.cursor.eat(linkage.name()));
            let names = || format!("one of {}", Linkage::ALL.map(Linkage::name).join(", "));
            self.unit.symbols[id].linkage =
                linkage.ok_or_else(|| self.cursor.expected(&names()))?;
        }
        Ok(())
    }

    fn alias(&mut self) -> Parsed<()> {
        let id = self.symbol(Known::Defined)?;
        self.cursor.expect(",")?;
        let of = self.symbol(Known::Mentioned)?;
        let has_offset = self.cursor.at("+") || self.cursor.at("-");
        let offset = if has_offset { self.cursor.integer()? } else { 0 };
        self.unit.symbols[id].definition = Definition::Alias { of, offset };
        self.linkage(id)
    }

    fn hook(&mut self, phase: Phase) -> Parsed<()> {
        let function = self.symbol(Known::Mentioned)?;
        let priority = if self.cursor.eat(",") { self.cursor.integer()? } else { DEFAULT_PRIORITY };
        self.unit.hooks.push(Hook { phase, priority, function });
        Ok(())
    }

    fn named_section(&mut self) -> Parsed<()> {
        let Section::Data(id, _) = self.section else {
            return Err(self.cursor.error(OUTSIDE_DATA));
        };
        if self.unit.symbols[id].section.is_some() {
            return Err(self.cursor.error("this data already has a `.section`"));
        }
        self.unit.symbols[id].section = Some(self.cursor.name()?.into_owned());
        Ok(())
    }

    fn file(&mut self) -> Parsed<()> {
        let position = self.cursor.position;
        let number = self.cursor.integer()?;
        self.cursor.expect(",")?;
        let id = self.unit.files.push(self.cursor.name()?.into_owned());
        match self.files.insert(number, id) {
            Some(_) => Err(error_at(position, format!("file {number} is defined twice"))),
            None => Ok(()),
        }
    }

    fn loc(&mut self) -> Parsed<()> {
        self.location = None;
        if self.cursor.eat("none") {
            return Ok(());
        }
        let position = self.cursor.position;
        let number: u32 = self.cursor.integer()?;
        let unknown = || error_at(position, format!("no `.file {number}` comes before this line"));
        let file = *self.files.get(&number).ok_or_else(unknown)?;
        self.cursor.expect(",")?;
        self.location = Some(Location { file, line: self.cursor.integer()? });
        Ok(())
    }

    fn func(&mut self) -> Parsed<()> {
        self.close_unended_section();
        let id = self.symbol(Known::Defined)?;
        self.section = Section::Function(id, Function::default());
        self.cursor.expect("(")?;
        self.function()?.1.parameters = self.list_until(")", Self::register)?;
        self.linkage(id)
    }

    fn frame(&mut self) -> Parsed<()> {
        if self.function()?.1.frame_bytes != 0 {
            return Err(self.cursor.error("this function already has a `.frame`"));
        }
        self.function()?.1.frame_bytes = self.cursor.integer()?;
        Ok(())
    }

    fn bank(&mut self) -> Parsed<()> {
        self.function()?;
        let name = self.cursor.name()?;
        self.cursor.expect(",")?;
        let bank = Bank { name: name.to_string(), cells: self.cursor.integer()? };
        let id = self.function()?.1.banks.push(bank);
        self.banks.insert(name, id);
        Ok(())
    }

    fn data(&mut self, constant: bool) -> Parsed<()> {
        self.close_unended_section();
        let id = self.symbol(Known::Defined)?;
        let mut ahead = self.cursor.clone();
        let has_alignment = ahead.eat(",") && ahead.token != Token::Word;
        let alignment = if has_alignment && self.cursor.eat(",") {
            self.cursor.integer()
        } else {
            Ok(DEFAULT_ALIGNMENT)
        };
        // It opens even after a bad alignment, so that its items are not refused too.
        let stated = *alignment.as_ref().unwrap_or(&DEFAULT_ALIGNMENT);
        self.section = Section::Data(id, Data { constant, alignment: stated, items: Vec::new() });
        alignment?;
        self.linkage(id)
    }

    fn end(&mut self) -> Parsed<()> {
        if matches!(self.section, Section::Outside) {
            return Err(self.cursor.error("`.end` has no `.func`, `.data` or `.const` to close"));
        }
        self.close_section();
        Ok(())
    }

    fn items(&mut self, item: fn(&mut Self) -> Parsed<DataItem>) -> Parsed<()> {
        let position = self.cursor.position;
        let items = self.list(item)?;
        let Section::Data(_, data) = &mut self.section else {
            return Err(error_at(position, OUTSIDE_DATA));
        };
        items.into_iter().for_each(|item| data.push(item));
        Ok(())
    }

    fn integer_item(&mut self, ty: Type) -> Parsed<DataItem> {
        if matches!(self.cursor.token, Token::Word | Token::String) {
            let plus = self.reference()?;
            let minus = self.cursor.eat("-").then(|| self.target()).transpose()?;
            return Ok(DataItem::Address { ty, plus, minus });
        }
        let position = self.cursor.position;
        let value: i128 = self.cursor.integer()?;
        if !(-1 << (ty.bits() - 1)..1 << ty.bits()).contains(&value) {
            return Err(error_at(position, format!("{value} does not fit {} bits", ty.bits())));
        }
        Ok(bytes(&value.to_le_bytes()[..ty.bytes() as usize]))
    }
}
