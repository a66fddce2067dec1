//! What `--explain` and `--print-after` say about promotion and legalization.

use super::selector::Selector;
use crate::context::Context;
use crate::front::ir::{self, Body, InstructionId};
use crate::front::promote::Home;
use crate::mir::{Block, Builder};

/// How far a function had been built.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    block: Block,
    insts: usize,
    blocks: usize,
}

impl Mark {
    pub fn of(builder: &Builder) -> Self {
        let blocks = &builder.function.blocks;
        Self {
            block: builder.block,
            insts: blocks[builder.block].insts.len(),
            blocks: blocks.len(),
        }
    }
}

impl Selector<'_> {
    fn quote(&self, symbol: &ir::Symbol, id: InstructionId) -> String {
        let Some(source) = self.input.sources.get(symbol.source) else { return String::new() };
        let (first, line) = (symbol.position.line, self.body.instructions[id].position.line);
        let lines = self.own_lines.get_or_init(|| {
            let last =
                self.body.instructions.values().next_back().map_or(0, |last| last.position.line);
            source.text().lines().take(last as usize).skip(first as usize - 1).collect()
        });
        let text = lines.get((line - first) as usize).copied().unwrap_or("");
        format!("{}:{line}: {}", source.name(), text.split(", !").next().unwrap_or("").trim())
    }

    pub(super) fn explain_variables(&self, symbol: &ir::Symbol) -> String {
        let mut text = String::new();
        for id in self.body.blocks[Body::ENTRY].instructions() {
            let home =
                self.body.instructions[id].result.and_then(|value| self.promotion.homes[value]);
            if let Some(Home::Variable(_)) = home {
                text += &format!("{}\n  becomes a variable\n", self.quote(symbol, id));
            }
        }
        text
    }

    pub(super) fn explain_arrays(&self, symbol: &ir::Symbol) -> String {
        let mut text = String::new();
        for array in &self.promotion.arrays {
            text += &self.quote(symbol, array.alloca);
            text += &match array.obstacle {
                Some(obstacle) => format!("\n  stays in memory: {obstacle}\n"),
                None => "\n  becomes a bank\n".to_owned(),
            };
        }
        text
    }

    /// The instruction, the legalizer's steps and the code since `start`, unless it was legal.
    pub(super) fn explain_steps(
        &mut self,
        symbol: &ir::Symbol,
        id: InstructionId,
        start: Mark,
        context: Context,
        text: &mut String,
    ) {
        let steps = self.emit.steps.as_mut().map(std::mem::take).unwrap_or_default();
        if steps.is_empty() {
            return;
        }
        *text += &format!("{}\n", self.quote(symbol, id));
        for step in steps {
            *text += &format!("  {step}\n");
        }
        let function = &self.emit.builder.function;
        let added = function.blocks.values().skip(start.blocks).flat_map(|block| &block.insts);
        for inst in function.blocks[start.block].insts[start.insts..].iter().chain(added) {
            *text += &format!("      {}\n", function.show_inst(inst, context.names));
        }
    }
}
