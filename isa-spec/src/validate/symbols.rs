//! The form of what stands outside instructions: names, function headers and data.

use hashbrown::HashSet;

use super::report::{Checked, Report, ensure};
use crate::diagnostic::{Diagnostic, LinkRule};
use crate::limits::{MAX_ALIGNMENT, MAX_BANK_CELLS, MAX_DATA_BYTES, MAX_FRAME_BYTES};
use crate::program::{
    Data, DataItem, Definition, Function, Instruction, Linkage, Symbol, SymbolId, Target, Unit,
};
use crate::register::{Class, Register};

pub(super) fn check(report: &mut Report<'_>) {
    let unit = report.unit;
    let mut names = HashSet::new();
    let mut data_bytes = 0;
    for symbol in unit.symbols.values() {
        report.at_symbol(symbol, new_name(&mut names, &symbol.name));
        let checked = match &symbol.definition {
            Definition::Function(function) => header(function).and_then(|()| ending(function)),
            Definition::Data(data) => data_object(unit, data, &mut data_bytes),
            Definition::Import { .. } => Ok(()),
            &Definition::Alias { of, offset } => alias(unit, of, offset),
        };
        report.at_symbol(symbol, checked.and_then(|()| linking(symbol)));
    }
    for hook in &unit.hooks {
        let message = format!("`{}` must name a function", hook.phase.directive());
        let error = Diagnostic::new(message).against(LinkRule::Started);
        match unit.symbols.get(unit.behind_alias(hook.function)) {
            None => report.add(None, error),
            Some(symbol) if matches!(symbol.definition, Definition::Data(_)) => {
                report.at_symbol(symbol, Err(error))
            }
            Some(_) => {}
        }
    }
    if unit.entry.is_some_and(|entry| unit.function(entry).is_none()) {
        let error = Diagnostic::new("`.entry` must name a function of this program");
        report.add(None, error.against(LinkRule::Started));
    }
}

fn alias(unit: &Unit, of: SymbolId, offset: i32) -> Checked {
    match unit.symbols.get(of).map(|symbol| &symbol.definition) {
        Some(Definition::Data(_)) => {}
        Some(Definition::Function(_)) => {
            ensure!(offset == 0, "an alias of a function has no offset")
        }
        _ => return Err(Diagnostic::new("`.alias` must name a function or data of this file")),
    }
    Ok(())
}

fn linking(symbol: &Symbol) -> Checked {
    let is_data = matches!(symbol.definition, Definition::Data(_));
    ensure!(is_data || symbol.linkage != Linkage::Common, "only data can be `common`");
    ensure!(is_data || symbol.section.is_none(), "only data has a section");
    ensure!(symbol.section.as_deref() != Some(""), "a name cannot be empty");
    // Otherwise a table in `.init_array` would be plain data, and its functions would never run.
    ensure!(
        !symbol.section.as_deref().is_some_and(|name| name.starts_with('.')),
        "a section's name cannot start with a dot; to run code around `main`, use `.constructor` \
         or `.destructor`"
    );
    ensure!(
        symbol.linkage == Linkage::Global
            || !matches!(symbol.definition, Definition::Import { .. }),
        "an import has no linkage"
    );
    Ok(())
}

fn new_name<'a>(names: &mut HashSet<&'a str>, name: &'a str) -> Checked {
    ensure!(!name.is_empty(), "a name cannot be empty");
    ensure!(names.insert(name), "`{name}` is defined twice");
    Ok(())
}

pub(super) fn target(unit: &Unit, target: Target) -> Checked {
    match target {
        Target::Symbol(id) => ensure!(unit.symbols.is_valid(id), "{id} does not exist"),
        Target::Label(id, label) => ensure!(
            unit.function(id).is_some_and(|function| function.labels.is_valid(label)),
            "{label} of {id} does not exist"
        ),
    }
    Ok(())
}

fn header(function: &Function) -> Checked {
    let mut parameters = HashSet::new();
    for &register in &function.parameters {
        ensure!(
            matches!(register, Register::Numbered(class, _) if class != Class::Index),
            "`{register}` cannot be a parameter"
        );
        ensure!(parameters.insert(register), "`{register}` is a parameter twice");
    }
    let bytes = function.frame_bytes;
    ensure!(
        bytes <= MAX_FRAME_BYTES => LinkRule::Size,
        "a frame of {bytes} bytes is over the limit of {MAX_FRAME_BYTES}"
    );
    let mut names = HashSet::new();
    for bank in function.banks.values() {
        new_name(&mut names, &bank.name)?;
        ensure!(bank.cells > 0, "the bank `{}` has no cells", bank.name);
    }
    let cells = function.bank_cells();
    ensure!(
        cells <= MAX_BANK_CELLS.into() => LinkRule::Size,
        "banks of {cells} cells are over the limit of {MAX_BANK_CELLS}"
    );
    names.clear();
    function.labels.values().try_for_each(|label| new_name(&mut names, &label.name))
}

fn ending(function: &Function) -> Checked {
    let last = function.packets.last().and_then(|packet| packet.transfer());
    if last.is_none_or(Instruction::may_go_on) {
        return Err(Diagnostic::new("this function can run off its end")
            .with_help("end it with `ret`, `br`, `tail` or `trap`, without a guard"));
    }
    for label in function.labels.values() {
        ensure!(
            label.packet < function.packets.len(),
            "no instruction follows the label `{}`, so the function can run off its end",
            label.name
        );
    }
    Ok(())
}

/// `total` counts the bytes of the data objects that have passed so far.
fn data_object(unit: &Unit, data: &Data, total: &mut u64) -> Checked {
    let alignment = data.alignment;
    ensure!(
        alignment.is_power_of_two() && alignment <= MAX_ALIGNMENT,
        "the alignment must be a power of two up to {MAX_ALIGNMENT}, not {alignment}"
    );
    let bytes = data.size().saturating_add(*total + u64::from(alignment));
    ensure!(
        bytes <= MAX_DATA_BYTES => LinkRule::Size,
        "the data is over the limit of {MAX_DATA_BYTES} bytes"
    );
    *total = bytes;
    for item in &data.items {
        if let DataItem::Address { ty, plus, minus } = item {
            ensure!(ty.class() == Class::Int, "an address is an integer, not `{}`", ty.suffix());
            minus.iter().chain([&plus.target]).try_for_each(|&named| target(unit, named))?;
        }
    }
    Ok(())
}
