//! Assembly text, read and written. What the printer writes assembles to the same program.

mod cursor;
mod directives;
mod instructions;
mod operands;
mod parser;
mod print;

use crate::diagnostic::{InputError, Source};
use crate::machine::Machine;
use crate::program::{Program, Unit};
pub(crate) use instructions::opcode_named;
pub use parser::UnknownNames;
pub use print::{Printer, quoted_name};

impl Program {
    /// Assembles `source` for the machine that its `.machine` line names.
    pub fn assemble(source: Source<'_>) -> Result<Self, InputError> {
        Self::from_text(parser::parse(source, UnknownNames::Refuse)?, source)
    }

    /// Assembles `source` for `machine`, whatever its `.machine` line says.
    pub fn assemble_for(source: Source<'_>, machine: &Machine) -> Result<Self, InputError> {
        let unit = parser::parse(source, UnknownNames::Refuse)?;
        Self::from_text(Unit { machine: machine.clone(), ..unit }, source)
    }

    fn from_text(unit: Unit, source: Source<'_>) -> Result<Self, InputError> {
        Self::new(unit).map_err(|error| error.quoting(source))
    }
}

impl Machine {
    /// The machine that assembly text names in its first line, or else the default.
    #[doc(hidden)]
    pub fn named_by(source: Source<'_>) -> Result<Self, InputError> {
        let mut cursor = cursor::Cursor::new(source.text());
        while cursor.token == cursor::Token::Newline {
            cursor.advance();
        }
        let lines = if cursor.at(".machine") { cursor.position.line as usize } else { 0 };
        let length = source.text().split_inclusive('\n').take(lines).map(str::len).sum();
        Ok(parser::parse(
            Source::new(source.name(), &source.text()[..length]),
            UnknownNames::Refuse,
        )?
        .machine)
    }
}

impl Unit {
    /// Reads assembly that is well formed, but need not keep the limits of any machine.
    pub fn parse(source: Source<'_>, unknown: UnknownNames) -> Result<Self, InputError> {
        let unit = parser::parse(source, unknown)?;
        crate::validate::check_form(&unit).map_err(|error| error.quoting(source))?;
        Ok(unit)
    }
}
