//! Selection: one IR function to machine IR in SSA form, through the legalizer.
//!
//! It uses only types that the machine has, but any constant and the simplest addresses. The
//! passes of `lower` find the addressing modes and fit the constants.

mod allocas;
mod atomics;
mod banks;
mod bulk;
mod calls;
mod control;
mod counters;
mod data;
mod expansion;
mod explain;
mod input;
mod intrinsics;
mod literal;
mod memory;
mod objects;
mod operations;
mod own;
mod power;
mod root;
mod selector;
mod tail_calls;
mod variadic;
mod vectors;
mod walk;
mod watch;

use tvm_isa::Diagnostic;

use crate::context::Context;
use crate::front::ir;
use crate::front::legalize::Legalizer;
use crate::front::promote::{calls_setjmp, promote};
use crate::front::symbols::symbol_of;
use crate::log::Log;
use crate::mir::{Builder, Function};
use crate::pass::Pass;
use crate::ssa;
pub(crate) use data::data_of;
pub(crate) use input::Input;
use selector::Selector;

pub(crate) fn select(
    input: Input,
    id: ir::SymbolId,
    context: Context,
    log: &mut Log,
) -> Result<Function, Diagnostic> {
    let Context { machine, options, names, .. } = context;
    let (module, symbol) = (input.module, &input.module.symbols[id]);
    let signature = symbol.function().expect("only functions are selected");
    let body = signature.body.as_ref().expect("only definitions are selected");
    let is_literal = signature.attributes.optimize_nothing;
    let promotion =
        log.time(Pass::Promote, |_| promote(module, body, machine, options.banks, is_literal));

    let is_users = symbol.source < input.sources.len();
    let keeps_steps =
        is_users && (options.explain || options.print_after.contains(&Pass::Legalize));
    let mut function = Function::new(symbol_of(id));
    function.stays_small = signature.attributes.optimize_size;
    function.is_literal = is_literal;
    let emit = Legalizer {
        builder: Builder::new(function, machine),
        abi: module.abi,
        symbols: input.symbols,
        steps: keeps_steps.then(Vec::new),
    };
    let mut selector = Selector::new(input, signature, body, emit, promotion);
    let titled = |text: &str| format!("function {}\n{text}", symbol.name);
    if is_users {
        log.print_after(Pass::Promote, options, || {
            titled(&(selector.explain_variables(symbol) + &selector.explain_arrays(symbol)))
        });
    }

    let mut legalized = String::new();
    let outcome = log.time(Pass::Select, |_| selector.function(symbol, context, &mut legalized));
    if is_users && options.explain {
        log.explanation += &(selector.explain_arrays(symbol) + &legalized);
    }
    outcome?;
    if is_users {
        log.print_after(Pass::Legalize, options, || titled(&legalized));
    }

    let watch = (options.takes_notes && is_users).then(|| selector.watch(symbol)).flatten();
    let mut function = selector.emit.builder.function;
    function.watch = watch.map(Box::new);
    log.time(Pass::Select, |_| {
        if let Some(feedback) = &options.feedback {
            feedback.apply(&symbol.name, &mut function);
        }
        function.returns_twice = calls_setjmp(module, body);
        let variables = selector.variables.values().flatten().flat_map(|scalar| &scalar.parts);
        ssa::rebuild(&mut function, variables.filter_map(|part| part.reg()), machine);
    });
    log.print_after(Pass::Select, options, || function.show(names));
    Ok(function)
}
