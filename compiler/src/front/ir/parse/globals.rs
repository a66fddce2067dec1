//! The top level of a file: variables, aliases and functions.

use tvm_isa::Diagnostic;
use tvm_isa::internal::MAX_DIAGNOSTICS;

use super::attributes::Attributes;
use super::call_tables::call_table;
use super::instructions::is_opcode;
use super::lexer::{Token, unescape};
use super::parser::{Mentioned, Parser};
use super::refusal::{Parsed, Refusal, error_at, unsupported_at};
use crate::front::ir::{
    Definition, Function, Linkage, Parameter, Symbol, SymbolId, TypeId, Variable,
};

fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

impl<'a> Parser<'a, '_> {
    /// Gives the first fault of each function or variable that has one.
    pub(super) fn top_level(&mut self) -> Vec<Refusal> {
        let mut refusals = Vec::new();
        while self.lexer.token != Token::End && refusals.len() < MAX_DIAGNOSTICS {
            let start = self.lexer.position();
            if let Err(refusal) = self.item() {
                refusals.push(*refusal);
                while self.lexer.position() == start || !self.is_at_definition() {
                    self.lexer.skip_line();
                }
            }
        }
        // A fault may have hidden a definition.
        if refusals.is_empty() {
            refusals.extend(self.check_mentions().err().map(|refusal| *refusal));
        }
        refusals
    }

    fn is_at_definition(&self) -> bool {
        matches!(self.word(), "define" | "declare")
            || self.lexer.token == Token::End
            || (self.lexer.token == Token::Global && self.lexer.next_byte() == Some(b'='))
    }

    fn item(&mut self) -> Parsed<()> {
        match (self.lexer.token, self.word()) {
            (Token::Global, _) => return self.variable(),
            (_, "define" | "declare") => return self.function(),
            (Token::Local, _) if self.outline.types.contains_key(self.lexer.text) => {
                return self.skip_type_definition();
            }
            (_, "module") => {
                self.lexer.skip_line();
                while self.eat_token(Token::String).is_some() {}
                return Ok(());
            }
            (Token::Metadata, _)
            | (_, "target" | "source_filename" | "attributes" | "uselistorder") => {}
            (_, word) if word.starts_with('$') => {}
            _ => return Err(self.expected("LLVM IR: a function, a variable or a type")),
        }
        self.lexer.skip_line();
        Ok(())
    }

    fn skip_type_definition(&mut self) -> Parsed<()> {
        let (position, name) = (self.lexer.position(), self.lexer.advance());
        self.expect(b'=')?;
        self.expect_word("type")?;
        if !self.lexer.is_at_same_token(&self.outline.types[name]) {
            return Err(error_at(position, format!("the type `%{name}` is defined twice")));
        }
        let packed = self.at(b'<') && self.lexer.next_byte() == Some(b'{') && self.eat(b'<');
        if !self.at(b'{') {
            self.lexer.skip_line();
            return Ok(());
        }
        self.skip_group()?;
        if packed { self.expect(b'>') } else { Ok(()) }
    }

    /// The symbol that the current token names, which may be defined later.
    pub(super) fn global(&mut self) -> SymbolId {
        let (position, source) = (self.lexer.position(), self.source_number);
        let entry = self.globals.entry(self.lexer.text).or_insert_with_key(|name| {
            let name = String::from_utf8_lossy(&unescape(name)).trim_start_matches('\u{1}').into();
            let id = self.module.symbols.push(Symbol::new(name, source, position));
            Mentioned { id, is_defined: false }
        });
        entry.id
    }

    fn defined_global(&mut self) -> Parsed<SymbolId> {
        if self.lexer.token != Token::Global || self.lexer.text.is_empty() {
            return Err(self.expected("a name that starts with `@`"));
        }
        let id = self.global();
        let before = self.globals.insert(self.lexer.text, Mentioned { id, is_defined: true });
        if before.is_some_and(|before| before.is_defined) {
            return Err(self.error(format!("`@{}` is defined twice", self.lexer.text)));
        }
        self.module.symbols[id].position = self.lexer.position();
        self.lexer.advance();
        Ok(id)
    }

    fn check_mentions(&self) -> Parsed<()> {
        let undefined = self.globals.iter().filter(|(_, global)| !global.is_defined);
        let symbols = undefined.map(|(name, global)| {
            error_at(self.module.symbols[global.id].position, format!("`@{name}` is not defined"))
        });
        let labels = self.block_names.values().filter_map(|names| names.first_undefined());
        symbols.chain(labels).min_by_key(|refusal| refusal.position).map_or(Ok(()), Err)
    }

    /// What is valid but unsupported is noted in the symbol, to be refused if a run can reach it.
    fn define(
        &mut self,
        id: SymbolId,
        attributes: &Attributes,
        definition: Parsed<Definition>,
    ) -> Parsed<()> {
        let mut linkage = attributes.linkage.unwrap_or(Linkage::External);
        let definition = match definition.map_err(|refusal| *refusal) {
            Ok(definition) => definition,
            // Quoting the line would scan the file once for each of them.
            Err(Refusal { position, message, is_unsupported: true }) => {
                let mut error = Diagnostic::new(message).in_file(self.source.name());
                error.position = Some(position);
                // A mere declaration must give way to any definition, and clash with nothing.
                if attributes.is_external {
                    linkage = Linkage::WeakImport;
                }
                Definition::Unsupported(Box::new(self.outline.with_version_note(error)))
            }
            Err(refusal) => return Err(Box::new(refusal)),
        };
        let symbol = &mut self.module.symbols[id];
        (symbol.linkage, symbol.definition) = (linkage, definition);
        Ok(())
    }

    fn variable(&mut self) -> Parsed<()> {
        let id = self.defined_global()?;
        self.expect(b'=')?;
        let mut attributes = self.attributes()?;
        let start = self.lexer.clone();
        let definition = self.variable_definition(id, &mut attributes);
        if definition.is_err() {
            self.lexer = start;
            self.lexer.skip_line();
        }
        self.define(id, &attributes, definition)
    }

    fn variable_definition(
        &mut self,
        id: SymbolId,
        attributes: &mut Attributes<'a>,
    ) -> Parsed<Definition> {
        let read_only = match self.word() {
            "alias" => return self.alias(),
            "ifunc" => return Err(unsupported_at(self.lexer.position(), "an `ifunc`")),
            word @ ("global" | "constant") => word == "constant",
            _ => return Err(self.expected("`global`, `constant` or `alias`")),
        };
        self.lexer.advance();
        let ty = if attributes.is_external { self.any_type() } else { self.sized_type() }?;
        let initializer = (!attributes.is_external).then(|| self.constant(ty)).transpose()?;
        while self.eat(b',') {
            let node = self.debug_attachment();
            self.module.symbols[id].debug_nodes.extend(node);
            self.attachments()?;
            self.more_attributes(attributes)?;
        }
        self.more_attributes(attributes)?;
        let name = &*self.module.symbols[id].name;
        let section = attributes.section;
        self.call_tables.extend(initializer.and_then(|entries| call_table(name, section, entries)));
        if initializer.is_some() && is_identifier(section) {
            self.module.symbols[id].section = Some(section.into());
        }
        let natural = self.module.types.try_layout(ty).map_or(1, |layout| layout.alignment);
        Ok(Definition::Variable(Variable {
            ty,
            initializer,
            alignment: attributes.storage_alignment()?.unwrap_or(natural),
            read_only,
        }))
    }

    fn alias(&mut self) -> Parsed<Definition> {
        self.lexer.advance();
        self.any_type()?;
        self.expect(b',')?;
        if !is_opcode(self.word()) {
            self.any_type()?;
        }
        self.constant(TypeId::POINTER).map(Definition::Alias)
    }

    /// Skips `!kind !7`, as often as it comes. A node's own definition has `=` after its name.
    fn attachments(&mut self) -> Parsed<()> {
        while self.lexer.token == Token::Metadata && self.lexer.next_byte() != Some(b'=') {
            self.lexer.advance();
            self.skip_metadata()?;
        }
        Ok(())
    }

    fn function(&mut self) -> Parsed<()> {
        let has_body = self.lexer.advance() == "define";
        self.attachments()?;
        let mut attributes = self.attributes()?;
        attributes.is_external = !has_body;
        let result = self.any_type().and_then(|ty| self.check_value_size(ty).map(|()| ty));
        // The name is still needed, so skip what is left of a type that is not supported.
        while result.as_ref().is_err_and(|refusal| refusal.is_unsupported)
            && !matches!(self.lexer.token, Token::Global | Token::End)
        {
            self.lexer.advance();
        }
        let result = match result {
            Err(refusal) if !refusal.is_unsupported => return Err(refusal),
            result => result,
        };
        if !has_body && self.lexer.text.starts_with("llvm.") {
            self.lexer.skip_line();
            return Ok(());
        }
        let id = self.defined_global()?;
        let start = self.lexer.clone();
        let function = result
            .and_then(|result| self.function_definition(id, result, has_body, &mut attributes));
        if function.is_err() {
            self.lexer = start;
            self.block_names.remove(&id);
            if has_body { self.lexer.skip_body() } else { self.lexer.skip_line() }
        }
        self.locals.function = None;
        self.define(id, &attributes, function.map(Box::new).map(Definition::Function))
    }

    /// `None` for `...`.
    fn named_parameter(&mut self) -> Parsed<Option<Parameter>> {
        if self.eat_word("...") {
            return Ok(None);
        }
        let ty = self.value_type()?;
        let parameter = self.parameter(ty)?;
        let (position, name) = (self.lexer.position(), self.eat_token(Token::Local));
        self.define_value(name, ty, position)?;
        Ok(Some(parameter))
    }

    fn function_definition(
        &mut self,
        id: SymbolId,
        result: TypeId,
        has_body: bool,
        attributes: &mut Attributes<'a>,
    ) -> Parsed<Function> {
        self.start_function(id);
        self.expect(b'(')?;
        let parameters = self.list(b')', Self::named_parameter)?;
        loop {
            self.more_attributes(attributes)?;
            self.attachments()?;
            if !matches!(self.word(), "personality" | "prefix" | "prologue") {
                break;
            }
            self.lexer.advance();
            self.typed_operand()?;
        }
        Ok(Function {
            variadic: parameters.last() == Some(&None),
            parameters: parameters.into_iter().flatten().collect(),
            result,
            attributes: attributes.of_function,
            body: has_body.then(|| self.body(id, result)).transpose()?,
        })
    }
}
