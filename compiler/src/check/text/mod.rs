//! Checks an allocation that was made elsewhere, from two files of assembly.

mod transcribe;

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;
use tvm_isa::internal::{self as isa, Definition, SymbolId, Unit};
use tvm_isa::{Diagnostic, InputError, Machine, Position, Program, Source};

use super::fault::Wording;
use super::frame::Growth;
use super::walk::{Pair, check};
use crate::analysis::{Definition as Defined, Definitions};
use crate::mir::{Action, Function, Inst, Reg};
use crate::ssa;
use transcribe::{Transcript, Unreadable, transcribe};

struct File<'a> {
    source: Source<'a>,
    unit: &'a Unit,
}

/// Proves that `after` is `before` with registers assigned, and with only copies, spills,
/// recomputation, conversions and edge blocks added. `after` must fit `machine`, or without one the
/// machine that it names. Each function that fails gives one diagnostic.
pub fn check_allocation(
    before: Source,
    after: Source,
    machine: Option<&Machine>,
) -> Result<(), InputError> {
    let allocated = machine.map_or_else(
        || Program::assemble(after),
        |machine| Program::assemble_for(after, machine),
    )?;
    // The original's instructions are read as the allocated program's machine would read them.
    let word = format!("word={}", allocated.machine().description().word.bits());
    let original =
        Program::assemble_for(before, &Machine::named_by(before)?.with_settings(&[word])?)?;
    let (before, after) = (
        File { source: before, unit: original.unit() },
        File { source: after, unit: allocated.unit() },
    );
    let mut faults = check_symbols(&before, &after);
    if !starts_alike(before.unit, after.unit) {
        let what = "the ABI, the entry or the constructors differ";
        faults.push(differs(&after, None, what.to_owned()));
    }
    faults.sort_by_key(|fault| fault.position.map(|position| position.line));
    InputError::check(faults)
}

fn check_symbols(before: &File, after: &File) -> Vec<Diagnostic> {
    let ids: HashMap<_, _> =
        before.unit.symbols.iter().map(|(id, symbol)| (symbol.name.as_str(), id)).collect();
    // A symbol that only `after` has gets a number that `before` does not use.
    let renamed = |id: SymbolId| {
        let known = ids.get(after.unit.symbols[id].name.as_str()).copied();
        known.unwrap_or(SymbolId::from_u32(before.unit.symbols.len() as u32 + id.as_u32()))
    };
    let (mut faults, mut is_met) = (Vec::new(), SecondaryMap::<SymbolId, bool>::new());
    for (id, symbol) in &after.unit.symbols {
        let mut definition = symbol.definition.clone();
        definition.visit_symbols_mut(|id| *id = renamed(*id));
        is_met[renamed(id)] = true;
        let then = before
            .unit
            .symbols
            .get(renamed(id))
            .filter(|then| (then.linkage, &then.section) == (symbol.linkage, &symbol.section));
        let is_same = match (then.map(|then| &then.definition), &definition) {
            (Some(Definition::Function(old)), Definition::Function(new)) => {
                let original = Written::new(before, old, before.unit.symbols[renamed(id)].position);
                let allocated = Written::new(after, new, symbol.position);
                faults.extend(check_function(original, allocated).err());
                true
            }
            (Some(Definition::Data(old)), Definition::Data(new)) => old == new,
            (
                Some(Definition::Alias { of, offset }),
                Definition::Alias { of: now_of, offset: now_offset },
            ) => (of, offset) == (now_of, now_offset),
            (None | Some(Definition::Import { .. }), Definition::Import { .. }) => true,
            _ => false,
        };
        if !is_same {
            faults.push(differs(
                after,
                symbol.position,
                format!("`{}` is not as in `{}`", symbol.name, before.source.name()),
            ));
        }
    }
    for (_, lost) in before.unit.symbols.iter().filter(|(id, symbol)| {
        !is_met[*id] && !matches!(symbol.definition, Definition::Import { .. })
    }) {
        faults.push(differs(
            before,
            lost.position,
            format!("`{}` is not in `{}`", lost.name, after.source.name()),
        ));
    }
    faults
}

fn starts_alike(before: &Unit, after: &Unit) -> bool {
    let start = |unit: &Unit| {
        let name = |id: SymbolId| unit.symbols[id].name.clone();
        let hooks = unit.hooks.iter().map(|hook| (hook.phase, hook.priority, name(hook.function)));
        (unit.abi(), unit.entry.map(name), hooks.collect::<Vec<_>>())
    };
    start(before) == start(after)
}

fn differs(file: &File, position: Option<Position>, what: String) -> Diagnostic {
    file.source.error(
        position.unwrap_or(Position::new(1, 1)),
        format!("this is not the same program: {what}"),
    )
}

/// A function of a file, and the line on which it starts.
#[derive(Clone, Copy)]
struct Written<'a> {
    file: &'a File<'a>,
    function: &'a isa::Function,
    line: u32,
}

impl<'a> Written<'a> {
    fn new(file: &'a File<'a>, function: &'a isa::Function, start: Option<Position>) -> Self {
        Self { file, function, line: start.map_or(1, |start| start.line) }
    }

    /// Machine IR does not say at which bit an upper part starts, since the compiler uses only `usual`.
    fn check_upper_parts(self, usual: u32) -> Result<(), Diagnostic> {
        let is_unusual = |source: &isa::Operand| match source.immediate() {
            Some(isa::Immediate::UpperPart { position, .. }) => u32::from(position) != usual,
            _ => false,
        };
        let mut instructions = self.function.instructions();
        let Some(odd) =
            instructions.find(|instruction| instruction.inputs().iter().any(is_unusual))
        else {
            return Ok(());
        };
        let line = odd.position.map_or(self.line, |position| position.line);
        Err(self.file.error(line, "the checker follows `#upper` only from bit `immediates.bits`"))
    }

    fn transcribe(self, is_allocated: bool) -> Result<Transcript<'a>, Diagnostic> {
        transcribe(self.function, self.line, is_allocated)
            .map_err(|Unreadable { line, cause }| self.file.error(line, cause))
    }
}

fn check_function(original: Written, allocated: Written) -> Result<(), Diagnostic> {
    let (before, after) = (original.file, allocated.file);
    let (old, new) = (original.transcribe(false)?, allocated.transcribe(true)?);
    let machine = after.unit.machine.description();
    original.check_upper_parts(machine.immediates.bits)?;
    allocated.check_upper_parts(machine.immediates.bits)?;
    let mut in_ssa = old.function.clone();
    ssa::rebuild(&mut in_ssa, old.function.regs.keys(), machine);

    let labelled: HashMap<_, _> = old.labels.iter().map(|(&block, &name)| (name, block)).collect();
    let same_label = |block| new.labels.get(&block).and_then(|name| labelled.get(name)).copied();
    let quoted =
        |file: &File, inst: &Inst| file.line(inst.location.map_or(0, |location| location.line));
    let wording = Wording {
        original_value: &|reg| name_of(reg, &in_ssa, &old, before.source.name()),
        original_inst: &|inst| {
            format!(
                "`{}` of {}:{}",
                quoted(before, inst),
                before.source.name(),
                inst.location.map_or(0, |location| location.line)
            )
        },
        allocated_inst: &|_, inst| quoted(after, inst),
    };
    let attempt = |growth| {
        check(
            Pair {
                before: &in_ssa,
                after: &new.function,
                same_label: &same_label,
                growth,
                may_spill: machine.spill,
                machine,
            },
            wording,
        )
    };
    let Err(first) = attempt(Growth::Above) else { return Ok(()) };
    let Err(second) = attempt(Growth::Below) else { return Ok(()) };
    // The reading that gets further is the likelier to be meant.
    let fault =
        std::cmp::max_by_key(second, first, |fault| fault.location.map(|location| location.line));
    Err(after.error(fault.location.map_or(allocated.line, |location| location.line), fault.message))
}

impl File<'_> {
    fn error(&self, line: u32, message: impl Into<String>) -> Diagnostic {
        self.source.error(Position::new(line, 1), message)
    }

    fn line(&self, number: u32) -> String {
        let line =
            self.source.text().lines().nth((number as usize).saturating_sub(1)).unwrap_or_default();
        line.split("//").next().unwrap_or_default().trim().to_owned()
    }
}

/// A value in SSA form, by the register and the line that the file has for it.
fn name_of(value: Reg, in_ssa: &Function, old: &Transcript, file: &str) -> String {
    let (definitions, mut pending, mut seen) = (Definitions::new(in_ssa), vec![value], Vec::new());
    while let Some(reg) = pending.pop() {
        match definitions.of(reg) {
            Some(Defined::Inst(block, at)) => {
                let [new, written] = [in_ssa, &old.function]
                    .map(|function| &function.blocks[block].insts[at as usize]);
                let named = new
                    .defs()
                    .zip(written.defs())
                    .find(|&(new, _)| new == reg)
                    .map(|(_, written)| old.registers[written]);
                let register =
                    named.flatten().map(|register| register.to_string()).unwrap_or_default();
                let location = match definitions.of(value) {
                    Some(Defined::Phi(block, _)) => in_ssa.blocks[block].insts[0].location,
                    _ => new.location,
                };
                let how = if value != reg {
                    "as it comes to"
                } else if new.action == Action::Enter {
                    "as it is passed at"
                } else {
                    "from"
                };
                return format!(
                    "{register} {how} {file}:{}",
                    location.map_or(0, |location| location.line)
                );
            }
            Some(Defined::Phi(block, at)) if !seen.contains(&reg) => {
                seen.push(reg);
                pending.extend(
                    in_ssa.blocks[block].phis[at as usize]
                        .inputs
                        .iter()
                        .filter_map(|(_, input)| input.reg()),
                );
            }
            _ => {}
        }
    }
    "a value".to_owned()
}
