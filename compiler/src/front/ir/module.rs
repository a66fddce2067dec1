//! A linked module: its symbols, and the tables that its functions share.

use cranelift_entity::{EntitySet, PrimaryMap};
use tvm_isa::internal::{self as isa, Hook};
use tvm_isa::{Abi, Diagnostic, Position};

use super::{
    Body, Call, Callee, ConstantId, ConstantKind, Constants, DebugFileId, Function, Operand,
    SymbolId, TypeId, Types,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    /// `private` or `internal`: seen only by its own file.
    Internal,
    External,
    /// A definition that gives way to an external one: `weak`, `linkonce` and their `_odr` forms.
    Weak,
    /// A tentative definition of C. The largest wins, unless there is an external one.
    Common,
    /// `extern_weak`: an import whose address is null if nothing defines it. With a definition, it
    /// only stands in for another file's: `available_externally`, or an unsupported declaration.
    WeakImport,
    /// Of the runtime or the linker, or an object's copy of that. It gives way to a program's own.
    Fallback,
    /// The linker chose another symbol of this name, and made this one its alias.
    Replaced,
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
    /// The section of a variable, if it has a name that `__start_` and `__stop_` can come before.
    pub section: Option<Box<str>>,
    /// Its number in its source, if that is assembly that defines it. The IR sees an import.
    pub in_assembly: Option<isa::SymbolId>,
    /// Its `!dbg` attachments.
    pub debug_nodes: Vec<u32>,
}

#[derive(Clone, Debug)]
pub enum Definition {
    Function(Box<Function>),
    Variable(Variable),
    /// Another name for an address: an `alias`, or a symbol that linking replaced. Nothing refers
    /// to it any more, unless a later link may replace it.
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
    /// Whether the program may be linked with more files later.
    pub is_open: bool,
    /// In the order of their sources.
    pub hooks: Vec<Hook<SymbolId>>,
    /// The variables of the sections whose bounds are named. They must lie in memory in this order.
    pub gathered: Vec<SymbolId>,
    pub debug_files: PrimaryMap<DebugFileId, Box<str>>,
}

impl Symbol {
    /// An import of which nothing is known yet.
    pub(super) fn new(name: Box<str>, source: usize, position: Position) -> Self {
        let unknown =
            Variable { ty: TypeId::OPAQUE, initializer: None, alignment: 1, read_only: false };
        let (linkage, definition) = (Linkage::External, Definition::Variable(unknown));
        Self {
            name,
            linkage,
            definition,
            source,
            position,
            section: None,
            in_assembly: None,
            debug_nodes: Vec::new(),
        }
    }

    /// Whether neither IR nor assembly defines it.
    pub fn is_undefined(&self) -> bool {
        self.is_import() && self.in_assembly.is_none()
    }

    /// Whether another name may lead to it, or a pointer that is based on it to its neighbours.
    pub fn may_overlap_others(&self) -> bool {
        self.section.is_some() || matches!(self.definition, Definition::Alias(_))
    }

    pub fn function(&self) -> Option<&Function> {
        match &self.definition {
            Definition::Function(function) => Some(function),
            _ => None,
        }
    }

    pub fn body(&self) -> Option<&Body> {
        self.function()?.body.as_ref()
    }

    /// Adds its initial value, or each operand of its code that can run.
    fn add_operands(&self, operands: &mut Vec<Operand>) -> Result<(), Diagnostic> {
        match &self.definition {
            Definition::Unsupported(error) => return Err(*error.clone()),
            Definition::Variable(variable) => {
                operands.extend(variable.initializer.map(Operand::Constant))
            }
            Definition::Alias(_) | Definition::Function(_) => {}
        }
        let Some(body) = self.body() else { return Ok(()) };
        for &block in &body.reverse_postorder {
            for instruction in body.instructions_of(block) {
                instruction.operation.for_each_operand(|operand| operands.push(operand));
            }
        }
        Ok(())
    }

    /// Whether it is declared here and defined by none of the linked IR.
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
        let mut named = self
            .symbols
            .iter()
            .filter(|(_, symbol)| *symbol.name == *name && symbol.linkage != Linkage::Internal);
        named.find_map(|(id, symbol)| match symbol.definition {
            Definition::Alias(target) => self.direct_callee(Operand::Constant(target)),
            _ => Some(id),
        })
    }

    /// Whether `id` is an alias that code must go on naming, since a later link may replace it, or
    /// may give the name of its body to another.
    pub(super) fn is_open_alias(&self, id: SymbolId) -> bool {
        let may_lose =
            |id: SymbolId| matches!(self.symbols[id].linkage, Linkage::Weak | Linkage::Fallback);
        let body_may_lose = || match self.symbols[id].definition {
            Definition::Alias(target) if self.symbols[id].linkage != Linkage::Replaced => {
                let body = &self.constants[target].kind;
                matches!(body, ConstantKind::Address { symbol, .. } if may_lose(*symbol))
            }
            _ => false,
        };
        self.is_open && (may_lose(id) || body_may_lose())
    }

    /// The symbol that serves for `id`: itself, unless it is a settled alias with no offset.
    pub fn resolved(&self, id: SymbolId) -> SymbolId {
        match self.symbols[id].definition {
            Definition::Alias(target) if !self.is_open_alias(id) => {
                self.direct_callee(Operand::Constant(target)).unwrap_or(id)
            }
            _ => id,
        }
    }

    /// The aliases that other files can name, each with the symbol at whose start it lies.
    pub(crate) fn shared_aliases(&self) -> impl Iterator<Item = (SymbolId, SymbolId)> {
        self.symbols.iter().filter_map(|(id, symbol)| match (&symbol.definition, symbol.linkage) {
            (_, Linkage::Internal | Linkage::Replaced) => None,
            (&Definition::Alias(target), _) => {
                Some((id, self.direct_callee(Operand::Constant(target))?))
            }
            _ => None,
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
            if !symbols.insert(id) {
                continue;
            }
            self.symbols[id].add_operands(&mut operands)?;
            while let Some(operand) = operands.pop() {
                let Operand::Constant(id) = operand else { continue };
                if !constants.insert(id) {
                    continue;
                }
                match &self.constants[id].kind {
                    ConstantKind::Address { symbol, .. } => pending.push(*symbol),
                    ConstantKind::Aggregate(members) => {
                        operands.extend(members.iter().copied().map(Operand::Constant))
                    }
                    ConstantKind::Expression(operation) => {
                        operation.for_each_operand(|operand| operands.push(operand))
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

    /// The symbol that `call` names, if it names one.
    pub(crate) fn callee_of(&self, call: &Call) -> Option<SymbolId> {
        let Callee::Pointer(pointer) = call.callee else { return None };
        self.direct_callee(pointer)
    }

    /// An integer constant that fits 64 bits, zero-extended.
    pub fn as_u64(&self, operand: Operand) -> Option<u64> {
        match operand {
            Operand::Constant(constant) => self.constants.as_u64(constant),
            Operand::Value(_) => None,
        }
    }
}
