//! One quick pass over the lines of a file, for what may be used before it is defined.

use std::cell::RefCell;

use hashbrown::HashMap;
use tvm_isa::{Abi, Diagnostic, Position, Source};

use super::alias_marks::AliasMarks;
use super::lexer::{Lexer, Token, after_blanks, line_end};
use super::producer::newer_producer;
use crate::front::ir::{DataLayout, FunctionAttributes};

/// The string of a `target` line.
#[derive(Clone, Copy)]
struct Stated<'a> {
    text: &'a str,
    position: Position,
}

pub(crate) struct StatedTarget {
    pub abi: Abi,
    pub layout: DataLayout,
    pub position: Position,
}

#[derive(Default)]
pub(crate) struct Outline<'a> {
    /// Each at its first token after `type`.
    pub(super) types: HashMap<&'a str, Lexer<'a>>,
    pub(super) attribute_groups: HashMap<&'a str, FunctionAttributes>,
    pub(super) alias_marks: RefCell<AliasMarks<'a>>,
    /// The text of each numbered `!DI` node.
    pub(super) debug_nodes: HashMap<u32, &'a str>,
    pub(super) branch_weights: HashMap<u32, [u32; 2]>,
    /// What wrote the file, if that is newer than any version that the parser knows.
    newer_producer: Option<&'a str>,
    layout: Option<Stated<'a>>,
    triple: Option<Stated<'a>>,
}

impl<'a> Outline<'a> {
    pub fn new(text: &'a str) -> Self {
        let (mut outline, mut offset, mut number) = (Self::default(), 0, 1);
        while offset < text.len() {
            let end = line_end(text, offset);
            let line = &text[offset..end];
            outline.add_line(after_blanks(line), || Lexer::new(text, offset, number));
            // A comment that is never closed takes the rest of the file.
            if text[end..].starts_with("/*") {
                break;
            }
            offset = end + 1;
            number += 1 + line.matches('\n').count() as u32;
        }
        outline
    }

    /// Most lines are of no interest, so `lexer` starts one at this line only on demand.
    fn add_line(&mut self, line: &'a str, lexer: impl Fn() -> Lexer<'a>) {
        let after_equals = || line.split_once('=').map_or("", |(_, after)| after_blanks(after));
        match line.as_bytes().first() {
            Some(b'%') if after_equals().starts_with("type") || line.starts_with("%\"") => {
                self.add_type(lexer())
            }
            Some(b'!') => {
                let node = after_equals();
                self.newer_producer = self.newer_producer.or_else(|| newer_producer(node));
                if node.trim_start_matches("distinct ").starts_with("!DI") {
                    self.debug_nodes.extend(lexer().text.parse().ok().map(|id| (id, line)));
                } else if let Some(weights) = two_branch_weights(node) {
                    self.branch_weights.extend(lexer().text.parse().ok().map(|id| (id, weights)));
                } else if (node.starts_with("!{!\"") || node.contains("i64"))
                    && let Ok(id) = lexer().text.parse()
                {
                    self.alias_marks.get_mut().add_node(id, node);
                }
            }
            Some(b'a') if line.starts_with("attributes") => {
                let mut lexer = lexer();
                lexer.advance();
                *self.attribute_groups.entry(lexer.text).or_default() |= FunctionAttributes {
                    returns_twice: line.contains("returns_twice"),
                    optimize_size: line.contains(" optsize "),
                    optimize_nothing: line.contains(" optnone "),
                };
            }
            Some(b't') if line.starts_with("target") => {
                let mut lexer = lexer();
                let [_target, what, _equals] = std::array::from_fn(|_| lexer.advance());
                let field = if what == "triple" { &mut self.triple } else { &mut self.layout };
                let stated = Stated { text: lexer.text, position: lexer.position() };
                *field = (!stated.text.is_empty()).then_some(stated);
            }
            _ => {}
        }
    }

    /// Adds that the file's version may be the cause, if it may.
    pub(super) fn with_version_note(&self, error: Diagnostic) -> Diagnostic {
        match self.newer_producer {
            Some(producer) => error.with_help(format!(
                "this file is from {producer}, which is newer than any that tvm knows; its IR may have changed, so try an older one"
            )),
            None => error,
        }
    }

    fn add_type(&mut self, mut lexer: Lexer<'a>) {
        let name = lexer.advance();
        if lexer.advance() == "=" && lexer.token == Token::Word && lexer.advance() == "type" {
            self.types.entry(name).or_insert(lexer);
        }
    }

    /// The target that the file states, if it states one.
    pub fn target(&self, source: Source<'_>) -> Result<Option<StatedTarget>, Diagnostic> {
        let Some(Stated { position, .. }) = self.triple.or(self.layout) else { return Ok(None) };
        let architecture =
            self.triple.and_then(|triple| triple.text.split('-').next()).unwrap_or("");
        let abi = match architecture {
            "x86_64" => Some(Abi::X86_64),
            "aarch64" | "arm64" => Some(Abi::Aarch64),
            "i386" | "i486" | "i586" | "i686" => Some(Abi::I386),
            "wasm32" => Some(Abi::Wasm32),
            _ => architecture.starts_with("riscv32").then_some(Abi::Riscv32),
        };
        let implied = if abi.is_some_and(|abi| abi.pointer_bytes() == 4) { "p:32:32" } else { "e" };
        let stated = self.layout.unwrap_or(Stated { text: implied, position });
        let layout = DataLayout::parse(stated.text)
            .map_err(|message| self.with_version_note(source.error(stated.position, message)))?;
        let by_width = if layout.pointer_bits() == 32 { Abi::Riscv32 } else { Abi::Riscv64 };
        let abi = abi.filter(|abi| abi.pointer_bytes() == by_width.pointer_bytes());
        Ok(Some(StatedTarget { abi: abi.unwrap_or(by_width), layout, position }))
    }
}

/// `!{!"branch_weights", !"expected", i32 2000, i32 1}`. The numbers are unsigned, but print signed.
fn two_branch_weights(node: &str) -> Option<[u32; 2]> {
    let fields = node.strip_prefix("!{!\"branch_weights\"")?.split([',', '}']);
    let numbers = fields.filter_map(|field| field.trim().strip_prefix("i32")?.trim().parse().ok());
    numbers.map(|weight: i64| weight as u32).collect::<Vec<_>>().try_into().ok()
}
