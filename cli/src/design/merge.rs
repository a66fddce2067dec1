//! Joins the JSON of a sweep's shards.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tvm_isa::internal::read_text;
use tvm_isa::{Counts, Diagnostic, Position};

use super::results::{Sweep, SweepRow};
use super::space::{self, Axis, Point};
use crate::failure::{Failure, Fallible, warn};
use crate::statistics::FORMAT_VERSION;

/// The points come in the order of the whole sweep, each once.
pub fn merge(files: &[PathBuf]) -> Fallible<Sweep> {
    let (first, others) = files.split_first().expect("the command needs a file");
    let (mut whole, mut rows) = (read(first)?, BTreeMap::new());
    take_rows(first, &mut whole, &mut rows)?;
    for file in others {
        let mut shard = read(file)?;
        if (&whole.program, &whole.machine, &whole.measure, &whole.axes)
            != (&shard.program, &shard.machine, &shard.measure, &shard.axes)
        {
            let cause = format!(
                "this is another sweep than `{}`: it has another program or machine, or measures or \
                 varies something else",
                first.display()
            );
            return Err(Failure::in_file(file, cause));
        }
        if whole.setup != shard.setup {
            let cause = format!(
                "this ran with other weights, or other options for the compiler or the guest, \
                 than `{}`",
                first.display()
            );
            return Err(Failure::in_file(file, cause));
        }
        take_rows(file, &mut shard, &mut rows)?;
    }
    let size = space::distinct_size(&whole.axes);
    if rows.len() < size {
        warn(format_args!("{} of the {size} points are in none of these files", size - rows.len()));
    }
    Ok(Sweep { rows: rows.into_values().collect(), ..whole })
}

/// Moves the rows of `shard`, which is from `file`, to `rows`. A point may come again with the same figures.
fn take_rows(file: &Path, shard: &mut Sweep, rows: &mut BTreeMap<Point, SweepRow>) -> Fallible<()> {
    let positions: Vec<_> = shard.axes.iter().map(Axis::positions).collect();
    for row in std::mem::take(&mut shard.rows) {
        let point: Point = positions
            .iter()
            .zip(&row.values)
            .map(|(on_axis, value)| on_axis.get(value).copied())
            .collect::<Option<_>>()
            .ok_or_else(|| Failure::in_file(file, "one of its points is not on its axes"))?;
        let differs = |old: &SweepRow| {
            (&old.counts, old.cost, old.behaviour) != (&row.counts, row.cost, row.behaviour)
        };
        if rows.get(&point).is_some_and(differs) {
            let values = row.values.join(", ");
            let cause = format!("it has other figures for the point {values} than an earlier file");
            return Err(Failure::in_file(file, cause));
        }
        let values = space::values_at(&shard.axes, &point);
        rows.insert(point, SweepRow { values, ..row });
    }
    Ok(())
}

fn read(file: &Path) -> Fallible<Sweep> {
    let json: Value = serde_json::from_str(read_text(file)?.trim_start_matches('\u{feff}'))
        .map_err(|error| {
            let mut diagnostic = Diagnostic::new(format!("this is not JSON: {error}"))
                .in_file(file.display().to_string());
            diagnostic.position = Some(Position::new(error.line().max(1) as u32, 1));
            diagnostic
        })?;
    sweep(&json).ok_or_else(|| {
        Failure::in_file(
            file,
            "this is not a sweep with its axes, as `tvm sweep --format json` writes one",
        )
    })
}

fn texts(list: &Value) -> Option<Vec<String>> {
    list.as_array()?.iter().map(|text| Some(text.as_str()?.to_owned())).collect()
}

fn parse_hash(digits: &Value) -> Option<u64> {
    u64::from_str_radix(digits.as_str()?, 16).ok()
}

fn sweep(json: &Value) -> Option<Sweep> {
    let axis = |axis: &Value| {
        Some(Axis { key: axis["key"].as_str()?.to_owned(), values: texts(&axis["values"])? })
    };
    let axes: Vec<_> = json["axes"]
        .as_array()
        .filter(|_| json["format_version"] == FORMAT_VERSION)?
        .iter()
        .map(axis)
        .collect::<Option<_>>()?;
    let row = |point: &Value| {
        let value = |axis: &Axis| {
            let value = &point[&axis.key];
            value.as_str().map(str::to_owned).or(value.as_u64().map(|number| number.to_string()))
        };
        let counts = Counts::default()
            .named()
            .filter_map(|(name, _)| Some((name, point[name].as_u64()?)))
            .collect();
        Some(SweepRow {
            values: axes.iter().map(value).collect::<Option<_>>()?,
            cost: point["cost"].as_u64(),
            code_bytes: point["code_bytes"].as_u64(),
            counts,
            behaviour: parse_hash(&point["output_hash"]),
            problem: point["problem"].as_str().map(str::to_owned),
            allocated_again: texts(&point["allocated_again"])?,
            is_on_front: false,
        })
    };
    Some(Sweep {
        rows: json["points"].as_array()?.iter().map(row).collect::<Option<_>>()?,
        program: json["program"].as_str()?.to_owned(),
        machine: json["machine"].as_str()?.to_owned(),
        measure: json["measure"].as_str().map(str::to_owned),
        setup: parse_hash(&json["setup_hash"]),
        has_assembly: json["has_assembly"].as_bool()?,
        axes,
    })
}
