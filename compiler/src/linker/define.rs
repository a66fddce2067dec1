//! Defines one symbol, from its assembly or from its IR.

use cranelift_entity::SecondaryMap;
use tvm_isa::internal::{Data, Definition, SymbolId};

use super::library::GuestLibrary;
use crate::context::Context;
use crate::error::CompileError;
use crate::front::ir::{self, ConstantKind, Linkage, Module};
use crate::front::lift::{Assembly, Group, Lifted};
use crate::front::select::{self, Input};
use crate::front::symbols::symbol_of;
use crate::log::Log;
use crate::pipeline::compile_function;

pub(crate) type Definitions = SecondaryMap<SymbolId, Option<Definition>>;

pub(crate) struct Defined {
    pub definitions: Definitions,
    /// These become local, whatever their files say.
    pub hidden: Vec<SymbolId>,
}

pub(super) struct Definer<'a> {
    pub input: Input<'a>,
    pub library: GuestLibrary<'a>,
    assembly: &'a Assembly,
    groups: Vec<Group<'a>>,
    context: Context<'a>,
}

impl<'a> Definer<'a> {
    pub fn new(input: Input<'a>, assembly: &'a Assembly, context: Context<'a>) -> Self {
        Self {
            input,
            library: GuestLibrary::new(input, context),
            assembly,
            groups: assembly.groups(input, context.machine),
            context,
        }
    }

    pub fn hidden(&self) -> Vec<SymbolId> {
        self.groups.iter().flat_map(Group::hidden).copied().collect()
    }

    pub fn define(&self, id: SymbolId, log: &mut Log) -> Result<Definition, CompileError> {
        if let Some(piece) = self.library.define(id, self.context, log, define_in_ir) {
            return piece;
        }
        let in_ir = self.input.symbols.in_ir(id);
        let Some(lifted) = self.assembly.define(id, &self.groups, self.context, log) else {
            return match in_ir {
                Some((id, _)) => define_in_ir(self.input, id, self.context, log),
                None => Ok(Definition::Import { weak: false }),
            };
        };
        Ok(match (lifted?, in_ir.map(|(_, symbol)| &symbol.definition)) {
            (Lifted::Function(function), _) => {
                Definition::Function(compile_function(function, self.context, log)?)
            }
            // Its section, or common data of its name, may have changed these.
            (Lifted::Finished(Definition::Data(data)), Some(ir::Definition::Variable(linked))) => {
                let (constant, alignment) = (linked.read_only, linked.alignment);
                Definition::Data(Data { constant, alignment, ..data })
            }
            (Lifted::Finished(definition), _) => definition,
        })
    }
}

fn define_in_ir(
    input: Input,
    id: ir::SymbolId,
    context: Context,
    log: &mut Log,
) -> Result<Definition, CompileError> {
    let (module, symbol) = (input.module, &input.module.symbols[id]);
    let refuse =
        |message: String| input.sources[symbol.source].error(symbol.position, message).into();
    match &symbol.definition {
        _ if symbol.is_import() => {
            Ok(Definition::Import { weak: symbol.linkage == Linkage::WeakImport })
        }
        ir::Definition::Unsupported(error) => Err((**error).clone().into()),
        &ir::Definition::Alias(target) => alias(module, target).ok_or_else(|| {
            refuse(format!("the alias `{}` leads to no function or variable", symbol.name))
        }),
        ir::Definition::Variable(variable) => {
            let most = "an address, or the distance between two, and a number";
            select::data_of(module, variable).map(Definition::Data).ok_or_else(|| {
                refuse(format!("the initial value of `{}` is more than {most}", symbol.name))
            })
        }
        ir::Definition::Function(_) => {
            let selected = select::select(input, id, context, log)?;
            compile_function(selected, context, log).map(Definition::Function)
        }
    }
}

fn alias(module: &Module, target: ir::ConstantId) -> Option<Definition> {
    let ConstantKind::Address { symbol, offset } = module.constants[target].kind else {
        return None;
    };
    let (symbol, offset) = module.follow(symbol, offset, |_| false).ok()?;
    let is_sound = match &module.symbols[symbol].definition {
        ir::Definition::Function(_) if offset != 0 => false,
        _ => !module.symbols[symbol].is_undefined(),
    };
    let offset = offset.try_into().ok().filter(|_| is_sound)?;
    Some(Definition::Alias { of: symbol_of(symbol), offset })
}
