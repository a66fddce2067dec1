//! The assembly files of a program, from their text to their definitions.

use cranelift_entity::PrimaryMap;
use hashbrown::HashMap;
use tvm_isa::internal::{
    self as isa, DataItem, Definition, Description, FileId, Location, SymbolId, Target, Unit,
    UnknownNames, Word,
};
use tvm_isa::{Diagnostic, InputError, Machine, Source};

use super::function::Unliftable;
use super::group::Group;
use super::inherited::{InheritedUse, inherited_use};
use super::keep::{self, Obstacle};
use super::lifter::label_number;
use super::plain::spell_out;
use super::signature::Platform;
use super::text::Text;
use crate::context::Context;
use crate::error::CompileError;
use crate::front::ir::{Entered, Module, is_assembly};
use crate::front::select::Input;
use crate::front::symbols::{Symbols, symbol_of};
use crate::log::{AllocatedAgain, Log};
use crate::mir;
use crate::options::Options;
use crate::pass::Pass;

struct File {
    unit: Unit,
    /// Its place among all the sources.
    source: usize,
    is_kept: bool,
}

impl File {
    /// A warning for each function that lifting robs of a value.
    fn lost_values(&self) -> impl Iterator<Item = String> {
        self.unit.functions().filter_map(|(id, function)| {
            let InheritedUse { by, register } =
                inherited_use(function, self.unit.machine.description())?;
            Some(format!(
                "{}:{}: `{}` uses what its caller left in {register}, which is lost when the file is \
                 allocated again; pass it in the call's list",
                self.name(),
                by.position.map_or(1, |position| position.line),
                self.unit.symbols[id].name
            ))
        })
    }

    fn name(&self) -> String {
        self.unit.text_name.clone().unwrap_or_default()
    }
}

/// Where assembly defines a symbol.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Home {
    file: usize,
    /// Its number in that file.
    symbol: SymbolId,
}

#[derive(Default)]
pub(crate) struct Assembly {
    files: Vec<File>,
    /// Once linked, one for each file.
    entered: Vec<Entered>,
    /// Once joined, for each symbol that the files define.
    homes: HashMap<SymbolId, Home>,
    /// The label that each `label(f, name)` stands for, by function.
    taken_labels: HashMap<SymbolId, Vec<isa::LabelId>>,
}

impl Assembly {
    /// Parses those of `sources` that are assembly.
    pub fn parse(sources: &[Source], machine: &Machine) -> Result<Self, InputError> {
        let mut assembly = Self::default();
        for (number, &source) in sources.iter().enumerate() {
            if is_assembly(source) {
                let unit = Unit::parse(source, UnknownNames::Import, &machine.description().own)?;
                assembly.files.push(File { unit, source: number, is_kept: false });
            }
        }
        Ok(assembly)
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// Decides which files stand as they are written, and logs the others.
    pub fn choose_kept(
        &mut self,
        machine: &Machine,
        options: &Options,
        log: &mut Log,
    ) -> Result<(), InputError> {
        for file in &mut self.files {
            let unit = &mut file.unit;
            let reason = reason_to_lift(unit, machine, options)?;
            let word = unit.machine.description().word;
            for symbol in unit.symbols.values_mut().filter(|_| reason.is_some()) {
                if let Definition::Function(function) = &mut symbol.definition {
                    spell_out(function, word);
                }
            }
            file.is_kept = reason.is_none();
            if !file.is_kept {
                log.warnings.extend(file.lost_values());
            }
            log.allocated_again
                .extend(reason.map(|reason| AllocatedAgain { file: file.name(), reason }));
        }
        Ok(())
    }

    /// Parses the IR among `sources`, and links it with the assembly.
    pub fn link(
        &mut self,
        sources: &[Source],
        word: Word,
        options: &Options,
        log: &mut Log,
    ) -> Result<Module, InputError> {
        let mut units = vec![None; sources.len()];
        for file in &self.files {
            units[file.source] = Some(&file.unit);
        }
        let (module, entered) =
            Module::link_with(sources, &units, word, options.linkable, options.library.into())?;
        for (source, unit) in sources.iter().zip(units) {
            if let Some(abi) =
                unit.and_then(|unit| unit.declared_abi).filter(|&abi| abi != module.abi)
            {
                log.warnings.push(format!(
                    "`{}` is for {}, but the program is for {}",
                    source.name(),
                    abi.name(),
                    module.abi.name()
                ));
            }
        }
        self.entered = entered;
        Ok(module)
    }

    /// Renames their symbols and files to those of the whole program.
    pub fn join(
        &mut self,
        module: &Module,
        symbols: &Symbols,
        files: &mut PrimaryMap<FileId, String>,
    ) {
        for (id, symbol) in &module.symbols {
            if let Some(local) = symbol.in_assembly {
                let file = self.files.partition_point(|file| file.source < symbol.source);
                self.homes.insert(symbol_of(id), Home { file, symbol: local });
            }
        }
        let holders: HashMap<_, _> = self.homes.iter().map(|(&id, &home)| (home, id)).collect();
        for (number, File { unit, .. }) in self.files.iter_mut().enumerate() {
            let own_files: Vec<_> =
                unit.files.values().map(|name| files.push(name.clone())).collect();
            let text = files.push(unit.text_name.clone().unwrap_or_default());
            for symbol in unit.symbols.values_mut() {
                symbol.definition.visit_targets_mut(|target| match target {
                    Target::Symbol(id) => *id = symbols.meant_by(self.entered[number].symbol(*id)),
                    Target::Label(function, label) => {
                        *function = holders[&Home { file: number, symbol: *function }];
                        self.taken_labels.entry(*function).or_default().push(*label);
                    }
                });
                let Definition::Function(function) = &mut symbol.definition else { continue };
                for instruction in function.instructions_mut() {
                    let stated = instruction
                        .location
                        .map(|own| Location { file: own_files[own.file.as_u32() as usize], ..own });
                    instruction.location = stated
                        .or(instruction.position.map(|at| Location { file: text, line: at.line }));
                }
            }
        }
    }

    /// Plans the lifting of the files that are not kept.
    pub fn groups<'a>(&'a self, input: Input<'a>, machine: &'a Description) -> Vec<Group<'a>> {
        let (mut texts, mut text_of_file) = (Vec::<Text>::new(), Vec::new());
        for &File { ref unit, is_kept, .. } in &self.files {
            let platform = Platform { machine: unit.machine.description(), abi: unit.abi() };
            let is_alike = |text: &Text| {
                text.platform.agrees_with(platform)
                    && text.platform.machine.frames == platform.machine.frames
                    && text.platform.machine.registers == platform.machine.registers
            };
            let place = texts.iter().position(is_alike).unwrap_or(texts.len());
            text_of_file.push((!is_kept).then_some(place));
            if !is_kept && place == texts.len() {
                texts.push(Text {
                    platform,
                    definitions: HashMap::new(),
                    aliases: HashMap::new(),
                    taken_labels: &self.taken_labels,
                    entry: input.module.entry.map(symbol_of),
                    has_company: false,
                    mailbox: input.symbols.named(&format!("__tvm_mailbox.{place}")),
                });
            }
        }
        for (&id, &Home { file, symbol }) in &self.homes {
            if let Some(text) = text_of_file[file] {
                texts[text]
                    .definitions
                    .insert(id, &self.files[file].unit.symbols[symbol].definition);
            }
        }
        for (alias, of) in input.module.shared_aliases() {
            let (alias, of) = (symbol_of(alias), symbol_of(of));
            if let Some(text) = self.homes.get(&of).and_then(|home| text_of_file[home.file]) {
                texts[text].aliases.insert(alias, of);
            }
        }
        let has_company = texts.len() > 1 || self.files.iter().any(|file| file.is_kept);
        let to = Platform { machine, abi: input.module.abi };
        texts.into_iter().map(|text| Group::new(Text { has_company, ..text }, to, input)).collect()
    }

    /// `None` if no assembly defines it.
    pub fn define(
        &self,
        id: SymbolId,
        groups: &[Group],
        context: Context,
        log: &mut Log,
    ) -> Option<Result<Lifted, CompileError>> {
        if let Some(mailbox) = groups.iter().find_map(|group| group.mailbox(id)) {
            return Some(Ok(Lifted::Finished(Definition::Data(mailbox))));
        }
        let home = self.homes.get(&id)?;
        let file = &self.files[home.file];
        let symbol = &file.unit.symbols[home.symbol];
        let lifted = match &symbol.definition {
            Definition::Function(source) if !file.is_kept => {
                let group = groups.iter().find(|group| group.defines(id)).expect("it is not kept");
                let lifted = log.time(Pass::Select, |_| group.lift(id, source));
                if let Ok(function) = &lifted {
                    log.print_after(Pass::Select, context.options, || function.show(context.names));
                }
                lifted.map(Lifted::Function)
            }
            Definition::Data(data) if !file.is_kept => {
                without_labels(data).map(Definition::Data).map(Lifted::Finished)
            }
            other => Ok(Lifted::Finished(other.clone())),
        };
        Some(lifted.map_err(|Unliftable { position, cause }| {
            let mut error = Diagnostic::new(cause).in_file(file.name());
            error.position = position.or(symbol.position);
            error.into()
        }))
    }
}

/// `None` if `unit` can be kept. It is an error not to fit the machine that it names itself.
fn reason_to_lift(
    unit: &mut Unit,
    machine: &Machine,
    options: &Options,
) -> Result<Option<String>, InputError> {
    if !options.keep_assembly {
        return Ok(Some("that was asked for".to_owned()));
    }
    let is_own_machine = unit.machine.description() == machine.description();
    Ok(Some(match keep::obstacle(unit, machine) {
        None => return Ok(None),
        Some(Obstacle::Limits(error)) if is_own_machine && !options.repair_assembly => {
            return Err(error);
        }
        Some(Obstacle::Limits(error)) => {
            let Diagnostic { message, position, .. } = &error.diagnostics()[0];
            position.map_or(message.clone(), |at| format!("line {}: {message}", at.line))
        }
        Some(Obstacle::Convention) => {
            format!("it is written for `{}`, whose calling convention differs", unit.machine)
        }
    }))
}

pub(crate) enum Lifted {
    /// It has yet to go through the back end.
    Function(mir::Function),
    Finished(Definition),
}

/// The data with each label's address replaced by the number that now stands for it.
fn without_labels(data: &isa::Data) -> Result<isa::Data, Unliftable> {
    let number = |target: Target| match target {
        Target::Label(_, label) => Some(label_number(label)),
        Target::Symbol(_) => None,
    };
    let mut renumbered = data.clone();
    for item in &mut renumbered.items {
        let DataItem::Address { ty, plus, minus } = *item else { continue };
        match (number(plus.target), minus.map(number)) {
            (None, None | Some(None)) => {}
            (Some(label), None | Some(Some(_))) => {
                let value = label + i64::from(plus.addend) - minus.and_then(number).unwrap_or(0);
                *item = DataItem::Bytes(value.to_le_bytes()[..ty.bytes() as usize].to_vec());
            }
            _ => {
                let cause =
                    "the distance between a label and a symbol does not outlast a new allocation";
                return Err(Unliftable { position: None, cause: cause.to_owned() });
            }
        }
    }
    Ok(renumbered)
}
