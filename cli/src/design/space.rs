//! The axes of a sweep or a search, and the machines that they span.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use tvm_compiler::Allocator;
use tvm_isa::Machine;

use crate::arguments::{CompilerOptions, MatrixOptions};
use crate::failure::{Failure, Fallible};
use crate::{loading, own_function};

pub const MAX_POINTS: usize = 100_000;
const MACHINE: &str = "machine";
const ALLOCATOR: &str = "allocator";

#[derive(Clone, PartialEq)]
pub struct Axis {
    /// A key of the machine, `machine` or `allocator`.
    pub key: String,
    pub values: Vec<String>,
}

impl Axis {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let (key, values) =
            text.split_once('=').ok_or("write KEY=A,B, as in registers.int=8,16,32")?;
        Ok(Self {
            key: key.trim().to_owned(),
            values: values.split(',').map(|value| value.trim().to_owned()).collect(),
        })
    }

    /// Its values, if all are numbers.
    pub fn numbers(&self) -> Option<Vec<u64>> {
        self.values.iter().map(|value| value.parse().ok()).collect()
    }

    /// Where each value is first found. JSON has a number as a number, so `016` is found as `16` too.
    pub fn positions(&self) -> HashMap<String, usize> {
        let mut positions = HashMap::new();
        for (position, value) in self.values.iter().enumerate() {
            let as_number = value.parse::<u64>().map(|number| number.to_string());
            for spelling in as_number.into_iter().chain([value.clone()]) {
                positions.entry(spelling).or_insert(position);
            }
        }
        positions
    }
}

/// For each axis, the position of a value.
pub type Point = Vec<usize>;

/// A machine, and how to compile for it.
#[derive(Clone)]
pub struct Design {
    pub machine: Machine,
    pub allocator: Option<Allocator>,
}

pub struct Space<'a> {
    pub axes: Vec<Axis>,
    /// One for each value of the axis `machine`, or else the only one.
    bases: Vec<Machine>,
    allocators: Vec<Allocator>,
    settings: &'a [String],
    files: &'a [PathBuf],
    compiler: &'a CompilerOptions,
}

/// `--machine` and `--allocator` are axes too, and come first. Of two for one key, the later stays.
pub fn axes(matrix: &MatrixOptions, varied: &[Axis]) -> Vec<Axis> {
    let allocators = matrix.allocators.iter().map(ToString::to_string).collect();
    let mut axes = vec![
        Axis { key: MACHINE.to_owned(), values: matrix.machines.clone() },
        Axis { key: ALLOCATOR.to_owned(), values: allocators },
    ];
    axes.retain(|axis| !axis.values.is_empty());
    for axis in varied {
        axes.retain(|earlier| earlier.key != axis.key);
        axes.push(axis.clone());
    }
    axes
}

pub fn machine_names(axes: &[Axis]) -> Vec<&str> {
    axes.iter()
        .filter(|axis| axis.key == MACHINE)
        .flat_map(|axis| &axis.values)
        .map(String::as_str)
        .collect()
}

/// How many points they span, or `usize::MAX`.
pub fn size(axes: &[Axis]) -> usize {
    axes.iter().fold(1, |size, axis| size.saturating_mul(axis.values.len()))
}

/// The same, if a value that an axis repeats counts once.
pub fn distinct_size(axes: &[Axis]) -> usize {
    let distinct = |axis: &Axis| axis.positions().into_values().collect::<HashSet<_>>().len();
    axes.iter().map(distinct).fold(1, usize::saturating_mul)
}

pub fn values_at(axes: &[Axis], point: &Point) -> Vec<String> {
    axes.iter().zip(point).map(|(axis, &position)| axis.values[position].clone()).collect()
}

/// Every point, with the last axis changing fastest.
pub fn points(axes: &[Axis]) -> Vec<Point> {
    axes.iter().fold(vec![Point::new()], |points, axis| {
        let longer = |point: &Point| {
            (0..axis.values.len()).map(|value| [point, &[value][..]].concat()).collect::<Vec<_>>()
        };
        points.iter().flat_map(longer).collect()
    })
}

impl<'a> Space<'a> {
    /// A bad machine, allocator or key is an error. A bad value of a key fails only its points.
    pub fn new(
        axes: Vec<Axis>,
        settings: &'a [String],
        files: &'a [PathBuf],
        compiler: &'a CompilerOptions,
    ) -> Fallible<Self> {
        let (mut bases, mut allocators) = (Vec::new(), Vec::new());
        for Axis { key, values } in &axes {
            for value in values {
                match key.as_str() {
                    MACHINE => bases.push(Machine::from_name_or_file(value)?),
                    ALLOCATOR => allocators.push(
                        value
                            .parse()
                            .map_err(|error| Failure::plain(format_args!("`{value}`: {error}")))?,
                    ),
                    _ => Machine::check_key(key)?,
                }
            }
        }
        if bases.is_empty() {
            bases.push(loading::named_machine(files)?.unwrap_or_default());
        }
        Ok(Self { axes, bases, allocators, settings, files, compiler })
    }

    /// What all its points have in common, in words.
    pub fn title(&self) -> String {
        let fixed = self.axes.iter().filter(|axis| axis.values.len() == 1 && axis.key != MACHINE);
        let mut words = match &machine_names(&self.axes)[..] {
            [] => vec![self.bases[0].to_string()],
            names => vec![names.join(", ")],
        };
        words.extend(
            self.settings
                .iter()
                .cloned()
                .chain(fixed.map(|axis| format!("{}={}", axis.key, axis.values[0]))),
        );
        words.join(" ")
    }

    pub fn values(&self, point: &Point) -> Vec<String> {
        values_at(&self.axes, point)
    }

    pub fn design(&self, point: &Point) -> Fallible<Design> {
        let (mut base, mut allocator, mut settings) =
            (&self.bases[0], None, self.settings.to_vec());
        for (Axis { key, values }, &value) in self.axes.iter().zip(point) {
            match key.as_str() {
                MACHINE => base = &self.bases[value],
                ALLOCATOR => allocator = Some(self.allocators[value]),
                _ => settings.push(format!("{key}={}", values[value])),
            }
        }
        Ok(Design {
            machine: own_function::amend(base, &settings, self.files, self.compiler)?,
            allocator,
        })
    }
}
