//! A sweep as a table, CSV or JSON.

use std::path::Path;

use clap::ValueEnum;
use serde_json::{Value, json};

pub use super::plot::Along;
use super::plot::plot;
use super::results::{Sweep, SweepRow};
use crate::failure::{Failure, Fallible};
use crate::output;
use crate::statistics::{FORMAT_VERSION, object};

const COLUMNS: [&str; 6] =
    ["cycles", "instructions", "spill_stores", "spill_loads", "bank_accesses", "host_cycles"];

/// Each is a column if some point has it.
const OCCASIONAL: [&str; 7] = [
    "unit_cycles",
    "hold_cycles",
    "mispredict_cycles",
    "frame_cycles",
    "code_misses",
    "data_misses",
    "miss_cycles",
];

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Table,
    Csv,
    Json,
    Svg,
}

impl Format {
    pub fn of(path: &Path) -> Self {
        path.extension()
            .and_then(|ending| Self::from_str(ending.to_str()?, true).ok())
            .unwrap_or(Self::Table)
    }
}

pub fn render(sweep: &Sweep, format: Format, along: Along) -> Fallible<Vec<u8>> {
    let count_columns = sweep.axes.len()..sweep.axes.len() + columns(sweep).len() + 2;
    Ok(match format {
        Format::Table => {
            output::table(&cells(sweep), |column| !count_columns.contains(&column)).into()
        }
        Format::Csv => csv(sweep).map_err(Failure::plain)?,
        Format::Json => format!("{:#}\n", json(sweep)).into(),
        Format::Svg => plot(sweep, along).map_err(Failure::plain)?.into(),
    })
}

fn columns(sweep: &Sweep) -> Vec<&'static str> {
    let counts = || sweep.rows.iter().flat_map(|row| row.counts.iter().copied());
    let occurs = |column: &&str| counts().any(|(name, count)| name == *column && count > 0);
    COLUMNS.into_iter().chain(OCCASIONAL.into_iter().filter(occurs)).collect()
}

/// The header, then the points.
fn cells(sweep: &Sweep) -> Vec<Vec<String>> {
    let columns = columns(sweep);
    let line = |mut line: Vec<String>, costs: [String; 3], [again, problem]: [String; 2]| {
        line.extend(costs.into_iter().chain(sweep.has_assembly.then_some(again)).chain([problem]));
        line
    };
    let names = sweep.axes.iter().map(|axis| axis.key.as_str()).chain(columns.iter().copied());
    let mut lines = vec![line(
        names.map(str::to_owned).collect(),
        ["code_bytes", "cost", "front"].map(str::to_owned),
        ["allocated_again", "problem"].map(str::to_owned),
    )];
    let cell = |number: Option<u64>| number.map(|number| number.to_string()).unwrap_or_default();
    for row in &sweep.rows {
        lines.push(line(
            row.values
                .iter()
                .cloned()
                .chain(columns.iter().map(|column| cell(row.count(column))))
                .collect(),
            [
                cell(row.code_bytes),
                cell(row.cost),
                if row.is_on_front { "*" } else { "" }.to_owned(),
            ],
            [row.allocated_again.join(", "), row.problem.clone().unwrap_or_default()],
        ));
    }
    lines
}

/// The program has a column, so that the files of several sweeps can be joined.
fn csv(sweep: &Sweep) -> csv::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for (number, line) in cells(sweep).iter().enumerate() {
        writer.write_field(as_text(if number == 0 { "program" } else { &sweep.program }))?;
        writer.write_record(line.iter().map(|cell| as_text(cell)))?;
    }
    Ok(writer.into_inner().map_err(|failed| failed.into_error())?)
}

/// A spreadsheet would run a cell that starts like a formula.
fn as_text(cell: &str) -> String {
    if cell.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        format!("'{cell}")
    } else {
        cell.to_owned()
    }
}

fn json(sweep: &Sweep) -> Value {
    let number_or_text =
        |value: &String| value.parse::<u64>().map_or_else(|_| json!(value), Value::from);
    let point = |row: &SweepRow| {
        let keys = sweep.axes.iter().map(|axis| axis.key.as_str());
        let mut point = object(keys.zip(row.values.iter().map(number_or_text)));
        point.extend(object(row.counts.iter().copied()));
        point.extend(object([
            ("code_bytes", json!(row.code_bytes)),
            ("cost", json!(row.cost)),
            ("front", json!(row.is_on_front)),
            ("output_hash", json!(row.behaviour.map(hexadecimal))),
        ]));
        point.insert("problem".to_owned(), json!(row.problem));
        point.insert("allocated_again".to_owned(), json!(row.allocated_again));
        point
    };
    let points: Vec<_> = sweep.rows.iter().map(point).collect();
    let axes: Vec<_> =
        sweep.axes.iter().map(|axis| json!({ "key": axis.key, "values": axis.values })).collect();
    json!({
        "format_version": FORMAT_VERSION,
        "program": sweep.program,
        "machine": sweep.machine,
        "measure": sweep.measure,
        "setup_hash": sweep.setup.map(hexadecimal),
        "has_assembly": sweep.has_assembly,
        "axes": axes,
        "points": points,
    })
}

/// JSON's numbers cannot hold a hash.
fn hexadecimal(hash: u64) -> String {
    format!("{hash:016x}")
}
