//! From an expression to the value that it denotes.

use std::rc::Rc;

use tvm_isa::internal::did_you_mean;
use tvm_vm::internal::Storage;

use super::operators::{Scalar, float_value};
use super::syntax::{Expression, Suffix, is_type_name, parse};
use super::typed::{At, Typed};
use super::view::View;
use crate::debugger::cursor::REPEAT;
use crate::debugger::number::Number;
use crate::debugger::symbols::{Shape, Type};
use crate::names::is_called;

/// A member is looked for through so many bases and unnamed members.
const DEEPEST_MEMBER: u32 = 16;

type Evaluated<'n> = Result<Typed<'n>, String>;

fn number<'n>(word: &str) -> Option<Typed<'n>> {
    let digits = word.trim_end_matches(['u', 'U', 'l', 'L']);
    let (digits, radix) =
        match (digits.strip_prefix("0x"), digits.strip_prefix("0b"), digits.strip_prefix('0')) {
            (Some(rest), ..) => (rest, 16),
            (_, Some(rest), _) => (rest, 2),
            (.., Some(_)) => (digits, 8),
            _ => (digits, 10),
        };
    let Ok(value) = u64::from_str_radix(digits, radix) else {
        return Some(float_value(
            word.trim_end_matches('f').parse().ok()?,
            if word.ends_with('f') { 4 } else { 8 },
        ));
    };
    let is_unsigned = word.contains(['u', 'U'])
        || (radix != 10 && matches!(value.checked_ilog2(), Some(31)))
        || value >> 63 == 1;
    let is_long = word.contains(['l', 'L']) || value >> (31 + u32::from(is_unsigned)) != 0;
    Some(Typed::integer(
        Type::Int { bytes: if is_long { 8 } else { 4 }, is_signed: !is_unsigned },
        value.into(),
    ))
}

impl<'n> View<'_, 'n, '_, '_> {
    fn is_type(&self, name: &str) -> bool {
        self.variable(name).is_none() && self.symbols.type_named(name, None).is_some()
    }

    pub fn evaluate(&self, text: &str) -> Evaluated<'n> {
        self.expression(&parse(text, &|name| self.is_type(name))?)
    }

    pub fn holds(&self, text: &str) -> Result<bool, String> {
        Ok(self.scalar(self.evaluate(text)?)?.holds())
    }

    /// The type that `text` names, or that of its value. Nothing is read.
    pub fn type_of(&self, text: &str) -> Result<Type<'n>, String> {
        if is_type_name(text, &|name| self.is_type(name)) {
            self.named_type(text)
        } else {
            self.dry().evaluate(text).map(|value| value.ty)
        }
    }

    /// What each storage must become for `target` to have the value of `text`.
    pub fn assignment(&self, target: Typed<'n>, text: &str) -> Result<Vec<(Storage, u64)>, String> {
        let target = self.referred(target)?;
        let bytes = self.read(&self.convert(self.evaluate(text)?, target.ty.clone())?)?;
        if self.is_dry && !matches!(target.at, At::Computed(_)) {
            Ok(Vec::new())
        } else {
            self.writes(&target, &bytes)
        }
    }

    pub fn dry(&self) -> Self {
        Self { is_dry: true, unsettled: Vec::new(), ..*self }
    }

    fn named_type(&self, text: &str) -> Result<Type<'n>, String> {
        let name = text.trim().trim_end_matches(['*', ' ']);
        let words: Vec<_> =
            name.split_whitespace().filter(|word| !matches!(*word, "const" | "volatile")).collect();
        let count = |wanted| words.iter().filter(|&&word| word == wanted).count();
        let int = |bytes| Type::Int { bytes, is_signed: count("unsigned") == 0 };
        let declared = |name: &str, is_tag| {
            self.symbols
                .type_named(name, is_tag)
                .map(Type::Node)
                .ok_or_else(|| format!("there is no type `{text}`"))
        };
        let base = match words[..] {
            ["struct" | "union" | "enum" | "class", tag] => declared(tag, Some(true))?,
            ["void"] => Type::Void,
            ["char"] => declared("char", None).unwrap_or(Type::Char),
            ["float"] => Type::Float { bytes: 4 },
            ["double"] => Type::Float { bytes: 8 },
            _ if count("char") == 1 => declared(&words.join(" "), None).unwrap_or(int(1)),
            _ if count("short") == 1 => int(2),
            _ if count("long") > 0 && count("double") == 0 => {
                int(if count("long") == 1 { self.symbols.pointer_bytes } else { 8 })
            }
            _ if count("int") + count("unsigned") + count("signed") == words.len() => int(4),
            _ => declared(&words.join(" "), Some(false)).or_else(|_| declared(name, None))?,
        };
        Ok(text.matches('*').take(8).fold(base, |ty, _| ty.pointer()))
    }

    fn expression(&self, expression: &Expression) -> Evaluated<'n> {
        let size = |ty: &Type| {
            Typed::integer(
                Type::Int { bytes: self.symbols.pointer_bytes, is_signed: false },
                self.symbols.size(ty).into(),
            )
        };
        match expression {
            Expression::Word(word) => self.word(word),
            &Expression::Character(letter) => Ok(Typed::integer(Type::Char, letter.into())),
            Expression::Unary(operator, operand) => {
                self.unary(*operator, self.expression(operand)?)
            }
            Expression::Chain(first, others) => {
                others.iter().try_fold(self.expression(first)?, |left, (operator, right)| {
                    self.link(left, operator, right)
                })
            }
            Expression::Postfix(first, suffixes) => {
                suffixes.iter().try_fold(self.expression(first)?, |value, suffix| match suffix {
                    Suffix::Member(name) => self.member(value, name),
                    Suffix::Index(index) => {
                        self.element(value, self.scalar(self.expression(index)?)?.int())
                    }
                })
            }
            Expression::Cast(name, operand) => {
                self.convert(self.expression(operand)?, self.named_type(name)?)
            }
            Expression::Size(operand) => {
                Ok(size(&self.expression(operand).or_else(|_| self.dry().expression(operand))?.ty))
            }
            Expression::SizeOfType(name) => Ok(size(&self.named_type(name)?)),
        }
    }

    fn link(&self, left: Typed<'n>, operator: &str, right: &Expression) -> Evaluated<'n> {
        let right = || self.scalar(self.expression(right)?);
        match operator {
            REPEAT => Ok(left.part(
                Type::Array(Rc::new(left.ty.clone()), Some(right()?.int().max(0) as u64)),
                0,
                None,
            )),
            "&&" | "||" => {
                let first = self.scalar(left)?.holds();
                let is_decided = first == (operator == "||") && !self.is_dry;
                Ok(Typed::integer(
                    Type::INT,
                    (if is_decided { first } else { right()?.holds() }).into(),
                ))
            }
            _ => self.binary(operator, self.scalar(left)?, right()?),
        }
    }

    fn unary(&self, operator: char, value: Typed<'n>) -> Evaluated<'n> {
        let int = |value| Scalar::Int { value, bytes: 4, is_signed: true };
        match operator {
            '*' => self.element(value, 0),
            '&' => self.referred(value).and_then(|value| {
                Ok(Typed::integer(value.ty.clone().pointer(), self.address_of(&value)?))
            }),
            '!' => Ok(Typed::integer(Type::INT, (!self.scalar(value)?.holds()).into())),
            '~' => self.binary("^", self.scalar(value)?, int(-1)),
            _ => self.binary("*", self.scalar(value)?, int(if operator == '-' { -1 } else { 1 })),
        }
    }

    pub fn element(&self, value: Typed<'n>, index: i128) -> Evaluated<'n> {
        let value = self.referred(value)?;
        let offset = |element: &Type| (index as u64).wrapping_mul(self.symbols.size(element));
        match self.symbols.shape(&value.ty) {
            Shape::Array(element, _) => {
                Ok(value.part(element.clone(), offset(&element).wrapping_mul(8), None))
            }
            Shape::Pointer(target) if !matches!(self.symbols.shape(&target), Shape::Void) => {
                let address = (self.read_integer(&value)? as u64).wrapping_add(offset(&target));
                Ok(Typed::new(target, At::Memory(address)))
            }
            // A slice of Rust.
            Shape::Record(_) if let Some(start) = self.find_member(&value, "data_ptr", 0) => {
                self.element(start, index)
            }
            _ => Err(format!("`{}` is no array or pointer to a value", value.ty.name())),
        }
    }

    /// As in gdb, `.` and `->` both go through a pointer.
    fn member(&self, value: Typed<'n>, name: &str) -> Evaluated<'n> {
        let mut value = self.referred(value)?;
        for _ in 0..DEEPEST_MEMBER {
            if !matches!(self.symbols.shape(&value.ty), Shape::Pointer(_) | Shape::Array(..)) {
                break;
            }
            value = self.element(value, 0)?;
        }
        // The members of a tuple are numbered.
        let found = self
            .find_member(&value, name, 0)
            .or_else(|| self.find_member(&value, &format!("__{name}"), 0));
        found.ok_or_else(|| format!("`{}` has no member `{name}`", value.ty.name()))
    }

    pub(super) fn find_member(
        &self,
        value: &Typed<'n>,
        name: &str,
        depth: u32,
    ) -> Option<Typed<'n>> {
        let Shape::Record(record) = self.symbols.shape(&value.ty) else { return None };
        let parts = || {
            record
                .members()
                .map(|member| (value.part(member.ty, member.bit_offset, member.bits), member.name))
        };
        let mut unnamed = parts().filter(|(_, own)| own.is_empty() && depth < DEEPEST_MEMBER);
        parts()
            .find(|(_, own)| own == name)
            .map(|(part, _)| part)
            .or_else(|| unnamed.find_map(|(part, _)| self.find_member(&part, name, depth + 4)))
    }

    fn word(&self, word: &str) -> Evaluated<'n> {
        if word.starts_with(|first: char| first.is_ascii_digit() || first == '.') {
            return number(word).ok_or_else(|| format!("`{word}` is no number"));
        }
        let of_this = || self.member(self.value_of(&self.variable("this")?), word).ok();
        let enumerator = || {
            self.symbols
                .enumerator_named(word)
                .map(|(node, value)| Typed::integer(Type::Node(node), value))
        };
        let of_machine = || {
            Some(
                match self
                    .scope()
                    .evaluate(word)
                    .ok()
                    .filter(|_| word == "cycles" || word.starts_with(['%', '$']))?
                {
                    Number::Int(value) => {
                        Typed::integer(Type::Int { bytes: 8, is_signed: true }, value.into())
                    }
                    Number::F32(value) => float_value(value.into(), 4),
                    Number::F64(value) => float_value(value, 8),
                },
            )
        };
        let literal = || {
            [("NULL", 0), ("nullptr", 0), ("false", 0), ("true", 1)]
                .into_iter()
                .find(|&(name, _)| name == word)
                .map(|(_, value)| Typed::integer(Type::INT, value))
        };
        let found = self.variable(word).map(|variable| self.value_of(&variable));
        found
            .or_else(of_this)
            .or_else(of_machine)
            .or_else(literal)
            .or_else(enumerator)
            .or_else(|| self.function(word))
            .ok_or_else(|| {
                let hint = did_you_mean(word, self.locals().iter().map(|local| local.node.name()));
                format!(
                    "there is no variable `{word}` here{}",
                    hint.map(|hint| format!("; {hint}")).unwrap_or_default()
                )
            })
    }

    fn function(&self, name: &str) -> Option<Typed<'n>> {
        self.symbols.functions().find_map(|(id, function, nodes)| {
            let symbol = Some(&function.notes.symbol)
                .filter(|&symbol| symbol == name || is_called(symbol, name));
            let location = symbol
                .and_then(|_| nodes.get(*function.notes.locations.iter().flatten().next()?))?;
            Some(Typed::new(
                Type::of(location.chain("inlinedAt").last()?.function()?, "type"),
                At::Memory(self.session.address_of(id)),
            ))
        })
    }
}
