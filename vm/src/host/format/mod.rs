//! Numbers to text and back, as `printf`, `scanf` and the `strto` family do it.

mod digits;
mod number;
mod print;
mod scan;

pub(super) use number::{Input, Text, parse_float, parse_integer};
pub(super) use print::{print, print_g};
pub(super) use scan::scan;

use super::call::Call;
use super::variadic::VaList;
use super::{Scalar, Stop};

/// Where the arguments after a format are.
pub(super) enum Arguments {
    Variadic,
    List(VaList),
}

impl Arguments {
    pub fn variadic(call: &mut Call) -> Result<Self, Stop> {
        call.caller.begin_variadic(call.memory);
        Ok(Self::Variadic)
    }

    /// The next argument is a `va_list`.
    pub fn list(call: &mut Call) -> Result<Self, Stop> {
        let argument = call.word()?;
        Ok(Self::List(VaList::new(call.host.abi, argument, call.memory)?))
    }

    fn next(&mut self, call: &mut Call, ty: Scalar) -> Result<u128, Stop> {
        match self {
            Self::Variadic => call.argument(ty),
            Self::List(list) => Ok(ty.truncate(list.read(ty, call.memory)?)),
        }
    }
}

/// A length modifier.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Length {
    Char,
    Short,
    Int,
    Long,
    LongLong,
    LongDouble,
}

impl Length {
    fn parse(format: &mut Text) -> Self {
        let known: [(&[u8], _); 9] = [
            (b"hh", Self::Char),
            (b"h", Self::Short),
            (b"ll", Self::LongLong),
            (b"l", Self::Long),
            (b"j", Self::LongLong),
            (b"q", Self::LongLong),
            (b"z", Self::Long),
            (b"t", Self::Long),
            (b"L", Self::LongDouble),
        ];
        known.into_iter().find(|(text, _)| format.eat_prefix(text)).map_or(Self::Int, |it| it.1)
    }

    fn integer_bits(self, call: &Call) -> u32 {
        match self {
            Self::Char => 8,
            Self::Short => 16,
            Self::Int => 32,
            Self::Long => call.word_type().bits(),
            Self::LongLong | Self::LongDouble => 64,
        }
    }
}
