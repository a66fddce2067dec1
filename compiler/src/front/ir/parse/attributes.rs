//! Attributes. Few matter, so any word that cannot be something else is taken for one.

use tvm_isa::Position;
use tvm_isa::internal::{MAX_ALIGNMENT, STACK_ALIGNMENT};

use super::instructions::is_opcode;
use super::lexer::Token;
use super::parser::Parser;
use super::refusal::{Parsed, unsupported_at};
use super::types::is_type_word;
use crate::front::ir::{FunctionAttributes, Linkage, Parameter, Passing, TypeId};

#[derive(Default)]
pub(super) struct Attributes<'a> {
    /// In bytes, with where it is stated.
    alignment: Option<(u64, Position)>,
    by_value: Option<TypeId>,
    pub stack_alignment: Option<u32>,
    pub no_alias: bool,
    pub is_signed: bool,
    pub returned: Option<TypeId>,
    pub of_function: FunctionAttributes,
    pub linkage: Option<Linkage>,
    /// It is only declared here.
    pub is_external: bool,
    pub section: &'a str,
}

impl Attributes<'_> {
    /// The alignment of something that tvm must find room for.
    pub fn storage_alignment(&self) -> Parsed<Option<u32>> {
        match self.alignment {
            Some((bytes, position)) if bytes > MAX_ALIGNMENT.into() => {
                Err(unsupported_at(position, format_args!("an alignment over {MAX_ALIGNMENT}")))
            }
            _ => Ok(self.promised_alignment()),
        }
    }

    /// What an address is known to have. A constant one may have far more than matters.
    pub fn promised_alignment(&self) -> Option<u32> {
        self.alignment.map(|(bytes, _)| bytes.min(MAX_ALIGNMENT.into()) as u32)
    }
}

fn starts_something_else(word: &str) -> bool {
    is_type_word(word)
        // A value.
        || matches!(word, "null" | "true" | "false" | "undef" | "poison" | "zeroinitializer")
        || matches!(word, "none" | "c" | "splat" | "..." | "asm" | "to")
        || matches!(word, "blockaddress" | "dso_local_equivalent" | "no_cfi")
        // The rest of a definition, or the next one.
        || matches!(word, "global" | "constant" | "alias" | "ifunc")
        || matches!(word, "personality" | "prefix" | "prologue")
        || matches!(word, "define" | "declare" | "attributes" | "target")
        || matches!(word, "source_filename" | "module")
        || word.starts_with('$')
        || is_opcode(word)
}

impl<'a> Parser<'a, '_> {
    pub(super) fn attributes(&mut self) -> Parsed<Attributes<'a>> {
        let mut attributes = Attributes::default();
        self.more_attributes(&mut attributes).map(|()| attributes)
    }

    pub(super) fn more_attributes(&mut self, attributes: &mut Attributes<'a>) -> Parsed<()> {
        loop {
            match self.lexer.token {
                Token::Hash if !self.lexer.text.starts_with("dbg") => {
                    let group = self.outline.attribute_groups.get(self.lexer.advance());
                    attributes.of_function |= group.copied().unwrap_or_default();
                }
                Token::String => {
                    self.lexer.advance();
                    if self.eat(b'=') {
                        self.lexer.advance();
                    }
                }
                Token::Word if !starts_something_else(self.lexer.text) => {
                    self.attribute(attributes)?
                }
                _ => return Ok(()),
            }
        }
    }

    fn attribute(&mut self, attributes: &mut Attributes<'a>) -> Parsed<()> {
        match self.lexer.advance() {
            "align" => attributes.alignment = Some(self.alignment()?),
            "cc" => _ = self.number::<u32>()?,
            "section" => attributes.section = self.take(Token::String, "a name in quotes")?,
            "byval" => {
                self.expect(b'(')?;
                attributes.by_value = Some(self.sized_type()?);
                self.expect(b')')?;
            }
            "sret" if self.eat(b'(') => {
                attributes.returned = Some(self.sized_type()?);
                self.expect(b')')?;
            }
            "alignstack" if self.eat(b'(') => {
                let (bytes, _) = self.alignment()?;
                attributes.stack_alignment = Some(bytes.min(STACK_ALIGNMENT.into()) as u32);
                self.expect(b')')?;
            }
            "noalias" => attributes.no_alias = true,
            "signext" => attributes.is_signed = true,
            "optsize" => attributes.of_function.optimize_size = true,
            "optnone" => attributes.of_function.optimize_nothing = true,
            "returns_twice" => attributes.of_function.returns_twice = true,
            "private" | "internal" => attributes.linkage = Some(Linkage::Internal),
            "weak" | "weak_odr" | "linkonce" | "linkonce_odr" | "appending" => {
                attributes.linkage = Some(Linkage::Weak)
            }
            "common" => attributes.linkage = Some(Linkage::Common),
            "extern_weak" => {
                (attributes.linkage, attributes.is_external) = (Some(Linkage::WeakImport), true)
            }
            "external" => attributes.is_external = true,
            "available_externally" => attributes.linkage = Some(Linkage::WeakImport),
            _ if self.at(b'(') => self.skip_group()?,
            _ => {}
        }
        Ok(())
    }

    fn alignment(&mut self) -> Parsed<(u64, Position)> {
        let position = self.lexer.position();
        let alignment: u64 = self.number()?;
        self.ensure(alignment.is_power_of_two(), position, "an alignment is a power of two")?;
        Ok((alignment, position))
    }

    /// Reads the attributes of a parameter of type `ty`.
    pub(super) fn parameter(&mut self, ty: TypeId) -> Parsed<Parameter> {
        let attributes = self.attributes()?;
        Ok(Parameter { ty, passing: self.passing(ty, &attributes)?, no_alias: attributes.no_alias })
    }

    pub(super) fn passing(&self, ty: TypeId, attributes: &Attributes) -> Parsed<Passing> {
        let Some(ty) = attributes.by_value.filter(|_| ty == TypeId::POINTER) else {
            return Ok(Passing::Plain);
        };
        let natural = self.module.types.layout(ty).alignment;
        Ok(Passing::ByValue { ty, alignment: attributes.storage_alignment()?.unwrap_or(natural) })
    }

    /// Skips one metadata operand, such as `!7`, `!{}` or `!DIExpression()`.
    pub(super) fn skip_metadata(&mut self) -> Parsed<()> {
        let name = self.take(Token::Metadata, "metadata")?;
        let has_group =
            if name.is_empty() { self.at(b'{') } else { name.starts_with("DI") && self.at(b'(') };
        if has_group { self.skip_group() } else { Ok(()) }
    }
}
