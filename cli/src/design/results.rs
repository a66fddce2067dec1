//! What has been found at each point.

use std::path::PathBuf;

use tvm_vm::Outcome;

use super::space::{Axis, Space};
use super::trials::Trial;
use crate::kind::FileKind;
use crate::names::in_text;

const DIFFERS: &str = "its output or status differs from the first point's";

pub struct Sweep {
    pub program: String,
    /// What the machines have in common.
    pub machine: String,
    /// The function of `--measure`.
    pub measure: Option<String>,
    /// A hash of the other options that change the figures.
    pub setup: Option<u64>,
    pub axes: Vec<Axis>,
    pub rows: Vec<SweepRow>,
    pub has_assembly: bool,
}

#[derive(Clone, Default)]
pub struct SweepRow {
    /// One for each axis.
    pub values: Vec<String>,
    /// `None` if the values give no machine.
    pub cost: Option<u64>,
    pub code_bytes: Option<u64>,
    /// By name. Only a run that exited has any.
    pub counts: Vec<(&'static str, u64)>,
    /// Of a run that exited: a hash of its output and its status.
    pub behaviour: Option<u64>,
    /// Why the point is not a good run.
    pub problem: Option<String>,
    /// The assembly files that did not run as they are written.
    pub allocated_again: Vec<String>,
    /// No other point beats it on cost and on cycles.
    pub is_on_front: bool,
}

impl SweepRow {
    pub fn new(values: Vec<String>, cost: Option<u64>, trial: Trial) -> Self {
        let mut row = Self { values, cost, ..Self::default() };
        row.problem = trial.map_or_else(Some, |measured| {
            (row.code_bytes, row.allocated_again) =
                (Some(measured.code_bytes), measured.allocated_again);
            match measured.outcome {
                Outcome::Exit(_) => {
                    (row.counts, row.behaviour) =
                        (measured.counts.named().collect(), Some(measured.behaviour));
                    None
                }
                Outcome::Trap(trap) => Some(format!("trap: {}", in_text(&trap.cause.to_string()))),
                Outcome::Abort => Some("abort".to_owned()),
                Outcome::Limit => Some("over the cycle limit".to_owned()),
            }
        });
        row
    }

    pub fn count(&self, wanted: &str) -> Option<u64> {
        self.counts.iter().find(|(name, _)| *name == wanted).map(|&(_, count)| count)
    }

    /// Of a good run.
    pub fn cycles(&self) -> Option<u64> {
        self.count("cycles").filter(|_| self.problem.is_none())
    }

    /// Says whether it exited, but not as `first` did.
    pub fn compare_with(&mut self, first: Option<u64>) -> bool {
        let differs = self.behaviour.is_some() && self.behaviour != first;
        if self.behaviour.is_some() {
            self.problem = differs.then(|| DIFFERS.to_owned());
        }
        differs
    }
}

impl Sweep {
    /// With no rows yet.
    pub fn over(space: &Space, files: &[PathBuf], measure: Option<&str>, setup: u64) -> Self {
        let names: Vec<_> = files.iter().map(|file| file.display().to_string()).collect();
        Self {
            program: names.join(" "),
            machine: space.title(),
            measure: measure.map(str::to_owned),
            setup: Some(setup),
            axes: space.axes.clone(),
            rows: Vec::new(),
            has_assembly: files.iter().any(|file| FileKind::is_assembled(file)),
        }
    }

    /// Compares the points with each other. Says whether some do not print what the first does.
    pub fn judge(&mut self) -> bool {
        let (first, mut differs) = (self.rows.iter().find_map(|row| row.behaviour), false);
        for row in &mut self.rows {
            differs |= row.compare_with(first);
            row.is_on_front = false;
        }
        let mut good: Vec<_> = self
            .rows
            .iter_mut()
            .filter_map(|row| Some((row.cost.zip(row.cycles())?, row)))
            .collect();
        good.sort_by_key(|&(figures, _)| figures);
        let mut best = None;
        for (figures @ (_, cycles), row) in good {
            if best.is_none_or(|(_, least)| cycles < least) {
                best = Some(figures);
            }
            row.is_on_front = best == Some(figures);
        }
        differs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_front_holds_ties_and_no_wrong_run() {
        let row = |(cost, cycles, behaviour)| SweepRow {
            cost: Some(cost),
            counts: vec![("cycles", cycles)],
            behaviour: Some(behaviour),
            ..SweepRow::default()
        };
        let rows =
            [(5, 90, 0), (5, 90, 0), (5, 95, 0), (7, 90, 0), (8, 60, 0), (1, 1, 9)].map(row).into();
        let mut sweep = Sweep {
            measure: None,
            setup: None,
            program: String::new(),
            machine: String::new(),
            axes: Vec::new(),
            rows,
            has_assembly: false,
        };
        assert!(sweep.judge());
        let front: Vec<_> = sweep.rows.iter().map(|row| row.is_on_front).collect();
        assert_eq!(front, [true, true, false, false, true, false]);
    }
}
