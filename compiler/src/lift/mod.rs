//! Assembly as input: linked with the rest, and lifted to machine IR to be allocated again.

mod calls;
mod function;
mod operands;

use cranelift_entity::{PrimaryMap, SecondaryMap};
use hashbrown::HashMap;
use tvm_isa::internal::{
    self as isa, DataItem, Definition, FileId, Location, SymbolId, Target, Unit, UnknownNames, Word,
};
use tvm_isa::{Abi, Diagnostic, InputError, Source};

use crate::backend::{Context, compile_function};
use crate::error::CompileError;
use crate::ir::Module;
use crate::log::Log;
use crate::options::Pass;
use crate::select::Input;
use crate::symbols::Symbols;

/// The assembly files of a program.
pub(crate) struct Assembly {
    units: Vec<Unit>,
    /// Once joined: for each symbol that they define, its file and its number there.
    homes: HashMap<SymbolId, (usize, SymbolId)>,
    /// The label that each `label(f, name)` stands for, by function.
    taken_labels: HashMap<SymbolId, Vec<isa::LabelId>>,
    order: Vec<SymbolId>,
    entry: Option<SymbolId>,
}

/// The number that stands for a label's address once its function is lifted.
fn label_number(label: isa::LabelId) -> i64 {
    i64::from(label.as_u32()) + 1
}

fn is_defined(symbol: &isa::Symbol) -> bool {
    !matches!(symbol.definition, Definition::Import { .. })
}

impl Assembly {
    pub fn parse(sources: &[Source]) -> Result<Self, InputError> {
        let units = sources
            .iter()
            .map(|&source| Unit::parse(source, UnknownNames::Import))
            .collect::<Result<Vec<_>, _>>()?;
        let mut names = HashMap::new();
        for (source, symbol) in sources
            .iter()
            .zip(&units)
            .flat_map(|(source, unit)| unit.symbols.values().map(move |it| (source, it)))
        {
            if let Some((other, position)) = is_defined(symbol)
                .then(|| names.insert(symbol.name.clone(), source.name()))
                .flatten()
                .zip(symbol.position)
            {
                return Err(source
                    .error(position, format!("`{}` is also defined in `{other}`", symbol.name))
                    .into());
            }
        }
        Ok(Self {
            units,
            homes: HashMap::new(),
            taken_labels: HashMap::new(),
            order: Vec::new(),
            entry: None,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.units.is_empty()
    }

    /// Parses and links the IR of the program.
    pub fn link_with(&self, texts: &[Source], word: Word) -> Result<Module, InputError> {
        let symbols = || self.units.iter().flat_map(|unit| unit.symbols.values());
        let names = |defined: bool| {
            symbols()
                .filter(|it| is_defined(it) == defined)
                .map(|it| it.name.as_str())
                .collect::<Vec<_>>()
        };
        // Without `.abi`, assembly has the `long` of its own machine, or as much of it as fits.
        let implied = |unit: &Unit| {
            Abi::default_for(if word == Word::W32 { word } else { unit.machine.description().word })
        };
        let abi = self
            .units
            .first()
            .filter(|_| texts.is_empty())
            .map(|unit| unit.declared_abi.unwrap_or(implied(unit)));
        Module::link(texts, abi, word, &names(true), &names(false))
    }

    /// Renames their symbols and files to those of the whole program.
    pub fn join(&mut self, symbols: &Symbols, files: &mut PrimaryMap<FileId, String>) {
        for (number, unit) in self.units.iter_mut().enumerate() {
            let global: SecondaryMap<_, _> = unit
                .symbols
                .iter()
                .map(|(id, symbol)| (id, Some(symbols.named(&symbol.name))))
                .collect();
            let global = |id: SymbolId| global[id].expect("every symbol is named");
            let own_files: Vec<_> =
                unit.files.values().map(|name| files.push(name.clone())).collect();
            let text = files.push(unit.text_name.clone().unwrap_or_default());
            self.entry = self.entry.or(unit.entry.map(global));
            for (id, symbol) in &mut unit.symbols {
                symbol.definition.visit_symbols_mut(|mentioned| *mentioned = global(*mentioned));
                symbol.definition.visit_targets_mut(|target| {
                    if let Target::Label(function, label) = *target {
                        self.taken_labels.entry(function).or_default().push(label);
                    }
                });
                if is_defined(symbol)
                    || matches!(symbol.definition, Definition::Import { weak: true })
                {
                    self.homes.entry(global(id)).or_insert((number, id));
                    self.order.push(global(id));
                }
                let Definition::Function(function) = &mut symbol.definition else { continue };
                for instruction in
                    function.packets.iter_mut().flat_map(|packet| &mut packet.instructions)
                {
                    let stated = instruction
                        .location
                        .map(|it| Location { file: own_files[it.file.as_u32() as usize], ..it });
                    instruction.location = stated
                        .or(instruction.position.map(|it| Location { file: text, line: it.line }));
                }
            }
        }
    }

    pub fn entry(&self, symbols: &Symbols) -> Option<SymbolId> {
        self.entry.or_else(|| self.order.iter().copied().find(|&id| symbols.name(id) == "main"))
    }

    pub fn defined(&self) -> impl Iterator<Item = SymbolId> {
        self.order.iter().copied()
    }

    pub fn rank(&self, id: SymbolId) -> Option<u32> {
        self.homes
            .get(&id)
            .and_then(|&(unit, local)| self.units[unit].symbols[local].position)
            .map(|it| it.line)
    }

    fn function(&self, id: SymbolId) -> Option<&isa::Function> {
        self.homes.get(&id).and_then(|&(unit, local)| self.units[unit].function(local))
    }

    /// `None` if no assembly defines it.
    pub fn define(
        &self,
        id: SymbolId,
        input: Input,
        context: Context,
        log: &mut Log,
    ) -> Option<Result<Definition, CompileError>> {
        let &(unit, local) = self.homes.get(&id)?;
        let (unit, definition) = (&self.units[unit], &self.units[unit].symbols[local].definition);
        let is_kept = context.options.keep_assembly
            && self.units.iter().all(|unit| unit.machine.description() == context.machine);
        Some(match definition {
            Definition::Import { .. }
                if input.symbols.in_ir(id).is_some_and(|(_, symbol)| !symbol.is_import()) =>
            {
                return None;
            }
            Definition::Function(source) if is_kept => isa::check_fit(unit, [local])
                .map(|()| Definition::Function(source.clone()))
                .map_err(Into::into),
            Definition::Function(source) => {
                let lifted = log
                    .time(Pass::Select, |_| function::lift(self, unit, id, source, input, context));
                lifted.map_err(CompileError::from).and_then(|function| {
                    log.print_after(Pass::Select, context.options, || function.show(context.names));
                    compile_function(function, context, log).map(Definition::Function)
                })
            }
            Definition::Data(data) if !is_kept => {
                without_labels(data).map(Definition::Data).map_err(Into::into)
            }
            other => Ok(other.clone()),
        })
    }
}

fn without_labels(data: &isa::Data) -> Result<isa::Data, Diagnostic> {
    let mut out = isa::Data { items: Vec::new(), ..*data };
    for item in &data.items {
        let number = |target: Target| {
            if let Target::Label(_, label) = target { Some(label_number(label)) } else { None }
        };
        out.push(match *item {
            DataItem::Address { ty, plus, minus } => match (number(plus.target), minus.map_or(Some(0), number)) {
                (Some(label), Some(minus)) => DataItem::Bytes((label + i64::from(plus.addend) - minus).to_le_bytes()[..ty.bytes() as usize].to_vec()),
                (None, _) if minus.and_then(number).is_none() => item.clone(),
                _ => return Err(Diagnostic::new("the distance between a label and a symbol does not outlast a new allocation")),
            },
            _ => item.clone(),
        });
    }
    Ok(out)
}
