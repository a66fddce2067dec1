//! How the IR of a program meets its assembly.

use hashbrown::{HashMap, HashSet};
use tvm_isa::internal::SymbolId;

use super::signature::{Signature, ValueKind};
use super::text::Text;
use crate::front::ir;
use crate::front::select::Input;
use crate::front::symbols::symbol_of;

/// What the program's IR does with symbols that it does not define.
#[derive(Default)]
pub(super) struct Outside {
    pub calls: HashMap<SymbolId, Signature>,
    pub uses_pointers: bool,
    /// It names them, whether to call them or for their addresses.
    pub mentioned: HashSet<SymbolId>,
    /// The program has IR of its own.
    pub has_code: bool,
}

impl Outside {
    /// Of the runtime, only what the text and the program's own IR lead to counts.
    pub fn of(input: Input, text: &Text, imports: impl Iterator<Item = SymbolId>) -> Self {
        let module = input.module;
        let is_own = |symbol: &ir::Symbol| {
            symbol.source < input.sources.len()
                && !matches!(symbol.definition, ir::Definition::Unsupported(_))
        };
        let own = || module.symbols.iter().filter(|(_, symbol)| is_own(symbol));
        let imported = imports.filter_map(|id| input.symbols.in_ir(id));
        let has_code = own().any(|(_, symbol)| symbol.body().is_some());
        let entry = module.entry.map(|id| (id, &module.symbols[id]));
        // An alias counts only where code or data name it.
        let has_contents = |symbol: &ir::Symbol| {
            !symbol.is_import() && !matches!(symbol.definition, ir::Definition::Alias(_))
        };
        let roots = own().chain(imported).chain(entry).filter(|(_, symbol)| has_contents(symbol));
        let roots: Vec<_> = roots.map(|(id, _)| id).collect();
        let reached = module.reachable(roots.iter().copied()).unwrap_or(roots);
        let in_text = |id| text.behind_alias(symbol_of(id));
        let mentioned = reached.iter().copied().map(in_text).collect();
        let mut outside = Self { mentioned, has_code, ..Self::default() };
        for body in reached.iter().filter_map(|&id| module.symbols[id].body()) {
            for instruction in body.instructions.values() {
                let ir::Operation::Call(call) = &instruction.operation else { continue };
                let ir::Callee::Pointer(pointer) = call.callee else { continue };
                let Some(callee) = module.direct_callee(pointer).map(in_text) else {
                    outside.uses_pointers = true;
                    continue;
                };
                if !text.definitions.contains_key(&callee) {
                    continue;
                }
                let named = call.named_arguments.map_or(usize::MAX, |count| count as usize);
                let arguments = call.arguments.iter().take(named);
                let types = arguments.map(|argument| module.type_of(body, argument.value));
                let result = instruction.result.map(|result| body.values[result].ty);
                outside.calls.entry(callee).or_insert(Signature {
                    parameters: ValueKind::of_types(&module.types, types),
                    results: ValueKind::of_types(&module.types, result),
                    is_variadic: call.named_arguments.is_some(),
                });
            }
        }
        outside
    }
}
