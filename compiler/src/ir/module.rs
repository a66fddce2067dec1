//! A linked module: its symbols, and the tables that its functions share.

use cranelift_entity::{EntitySet, PrimaryMap, entity_impl};
use tvm_isa::{Abi, Diagnostic, Position};

use super::{
    Body, ConstantId, ConstantKind, Constants, DebugFileId, Function, Operand, TypeId, Types,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SymbolId(u32);
entity_impl!(SymbolId, "symbol");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    /// `private` or `internal`: seen only by its own file.
    Internal,
    External,
    /// A definition that gives way to an external one: `weak`, `linkonce` and their `_odr` forms.
    Weak,
    /// A tentative definition of C. The largest wins, unless there is an external one.
    Common,
    /// `extern_weak`: an import whose address is null if nothing defines it.
    WeakImport,
}

#[derive(Clone, Debug)]
pub struct Symbol {
    /// Unique among the symbols that are not aliases. An internal one may have been given a suffix.
    pub name: Box<str>,
    pub linkage: Linkage,
    pub definition: Definition,
    /// Which of the linked sources it is from. Those of the guest runtime follow the caller's.
    pub source: usize,
    pub position: Position,
}

#[derive(Clone, Debug)]
pub enum Definition {
    Function(Box<Function>),
    Variable(Variable),
    /// Another name for an address: an `alias`, or a symbol that linking replaced. Nothing refers
    /// to it any more.
    Alias(ConstantId),
    /// It holds something that tvm cannot do, so it must not be reachable.
    Unsupported(Box<Diagnostic>),
}

#[derive(Clone, Copy, Debug)]
pub struct Variable {
    /// Sized, unless the variable is an import.
    pub ty: TypeId,
    /// `None` for an import.
    pub initializer: Option<ConstantId>,
    pub alignment: u32,
    pub read_only: bool,
}

#[derive(Clone, Debug)]
pub struct Module {
    /// From the triple. With none, or an unknown one, the RISC-V ABI of the pointer's width.
    pub abi: Abi,
    pub types: Types,
    pub constants: Constants,
    pub symbols: PrimaryMap<SymbolId, Symbol>,
    /// The function that a run starts from, if there is a `main`.
    pub entry: Option<SymbolId>,
    pub debug_files: PrimaryMap<DebugFileId, Box<str>>,
}

impl Symbol {
    pub fn function(&self) -> Option<&Function> {
        match &self.definition {
            Definition::Function(function) => Some(function),
            _ => None,
        }
    }

    pub fn body(&self) -> Option<&Body> {
        self.function()?.body.as_ref()
    }

    /// Whether it is declared here and defined by none of the linked sources.
    pub fn is_import(&self) -> bool {
        match &self.definition {
            Definition::Function(function) => function.body.is_none(),
            Definition::Variable(variable) => variable.initializer.is_none(),
            Definition::Alias(_) | Definition::Unsupported(_) => false,
        }
    }
}

impl Module {
    /// The symbol that `name` stands for, through any alias. Scans all symbols.
    pub fn find(&self, name: &str) -> Option<SymbolId> {
        let mut named = self.symbols.iter().filter(|(_, symbol)| *symbol.name == *name);
        named.find_map(|(id, symbol)| match symbol.definition {
            Definition::Alias(target) => self.direct_callee(Operand::Constant(target)),
            _ => Some(id),
        })
    }

    /// The symbols that `roots` lead to, by calls and by addresses. Refuses an unsupported one.
    pub fn reachable(
        &self,
        roots: impl IntoIterator<Item = SymbolId>,
    ) -> Result<Vec<SymbolId>, Diagnostic> {
        let (mut symbols, mut constants) = (EntitySet::new(), EntitySet::new());
        let mut pending: Vec<_> = roots.into_iter().collect();
        let mut operands = Vec::new();
        while let Some(id) = pending.pop() {
            match &self.symbols[id].definition {
                _ if !symbols.insert(id) => {}
                Definition::Unsupported(error) => return Err(*error.clone()),
                Definition::Variable(variable) => {
                    operands.extend(variable.initializer.map(Operand::Constant))
                }
                Definition::Alias(_) => {}
                Definition::Function(function) => {
                    let blocks = function.body.iter().flat_map(|body| {
                        body.reverse_postorder.iter().map(|&it| body.instructions_of(it))
                    });
                    blocks.flatten().for_each(|it| {
                        it.operation.for_each_operand(|operand| operands.push(operand))
                    });
                }
            }
            while let Some(operand) = operands.pop() {
                let Operand::Constant(id) = operand else { continue };
                match &self.constants[id].kind {
                    _ if !constants.insert(id) => {}
                    ConstantKind::Address { symbol, .. } => pending.push(*symbol),
                    ConstantKind::Aggregate(members) => {
                        operands.extend(members.iter().copied().map(Operand::Constant))
                    }
                    ConstantKind::Expression(operation) => {
                        operation.for_each_operand(|it| operands.push(it))
                    }
                    _ => {}
                }
            }
        }
        Ok(symbols.iter().collect())
    }

    pub fn type_of(&self, body: &Body, operand: Operand) -> TypeId {
        match operand {
            Operand::Value(value) => body.values[value].ty,
            Operand::Constant(constant) => self.constants[constant].ty,
        }
    }

    /// The symbol whose very address `pointer` is, if it is one. That may be a variable.
    pub fn direct_callee(&self, pointer: Operand) -> Option<SymbolId> {
        let Operand::Constant(constant) = pointer else { return None };
        match self.constants[constant].kind {
            ConstantKind::Address { symbol, offset: 0 } => Some(symbol),
            _ => None,
        }
    }

    /// An integer constant that fits 64 bits, zero-extended.
    pub fn as_u64(&self, operand: Operand) -> Option<u64> {
        match operand {
            Operand::Constant(constant) => self.constants.as_u64(constant),
            Operand::Value(_) => None,
        }
    }
}
