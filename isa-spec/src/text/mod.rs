//! Assembly text, read and written. What the printer writes assembles to the same program.

mod cursor;
mod directives;
mod graph;
mod instructions;
mod meaning;
mod operands;
mod parser;
mod print;

use crate::diagnostic::{InputError, Source};
use crate::machine::{Machine, OwnInstruction};
use crate::program::{Program, Unit};
pub(crate) use instructions::opcode_named;
pub use parser::UnknownNames;
pub use print::{Printer, quoted_name};

impl Program {
    /// Assembles `source` for the machine that its `.machine` line names.
    pub fn assemble(source: Source<'_>) -> Result<Self, InputError> {
        Self::from_text(parser::parse(source, UnknownNames::Refuse, &[])?, source)
    }

    /// Assembles `source` for `machine`, whatever its `.machine` line says.
    pub fn assemble_for(source: Source<'_>, machine: &Machine) -> Result<Self, InputError> {
        let unit = parser::parse(source, UnknownNames::Refuse, &machine.description().own)?;
        Self::from_text(Unit { machine: machine.clone(), ..unit }, source)
    }

    fn from_text(unit: Unit, source: Source<'_>) -> Result<Self, InputError> {
        Self::new(unit).map_err(|error| error.quoting(source))
    }
}

impl Machine {
    /// The machine that the first lines of assembly text describe, or else the default.
    #[doc(hidden)]
    pub fn named_by(source: Source<'_>) -> Result<Self, InputError> {
        let (mut cursor, mut end) = (cursor::Cursor::new(source.text()), 0);
        loop {
            if cursor.at(".machine") {
                cursor.rest_of_line();
            } else if cursor.at(".instruction") {
                cursor.through_end();
            } else if cursor.token != cursor::Token::Newline {
                break;
            }
            end = cursor.offset;
            cursor.advance();
        }
        let start = Source::new(source.name(), &source.text()[..end]);
        Ok(parser::parse(start, UnknownNames::Refuse, &[])?.machine)
    }
}

impl Unit {
    /// Reads assembly that is well formed, but need not keep the limits of any machine.
    /// It may use the `offered` instructions without defining them.
    pub fn parse(
        source: Source<'_>,
        unknown: UnknownNames,
        offered: &[OwnInstruction],
    ) -> Result<Self, InputError> {
        let unit = parser::parse(source, unknown, offered)?;
        crate::validate::check_form(&unit).map_err(|error| error.quoting(source))?;
        Ok(unit)
    }
}
