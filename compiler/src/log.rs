//! What the passes report besides the code.

use std::time::{Duration, Instant};

use hashbrown::HashMap;

use crate::notes::DebugNotes;
use crate::options::Options;
use crate::pass::Pass;

#[derive(Clone, Debug)]
pub struct AllocatedAgain {
    pub file: String,
    pub reason: String,
}

#[derive(Clone, Copy, Debug)]
pub struct PassTime {
    pub pass: Pass,
    pub time: Duration,
    /// It is counted in the stage that is listed before it, too.
    pub is_part: bool,
}

/// A piece of hot code that could be an instruction.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// What stands between `.func NAME` and `.end`.
    pub body: String,
    /// About how many instructions fewer the run would have.
    pub saved: f64,
    pub function: String,
    /// A file and a line.
    pub place: Option<(String, u32)>,
}

/// Each function keeps its own, and they are joined in order, so threads do not change the text.
#[derive(Debug, Default)]
pub struct Log {
    pub explanation: String,
    pub listing: String,
    /// The assembly files that were not kept as they stand.
    pub allocated_again: Vec<AllocatedAgain>,
    /// What may make the program differ from what its author expects.
    pub warnings: Vec<String>,
    pub candidates: Vec<Candidate>,
    pub notes: DebugNotes,
    times: HashMap<Pass, Duration>,
}

/// How much a log had said.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    explanation: usize,
    listing: usize,
}

impl Log {
    pub(crate) fn mark(&self) -> Mark {
        Mark { explanation: self.explanation.len(), listing: self.listing.len() }
    }

    /// Takes back what was said of a try that is given up.
    pub(crate) fn go_back(&mut self, mark: Mark) {
        self.explanation.truncate(mark.explanation);
        self.listing.truncate(mark.listing);
    }

    pub fn time<T>(&mut self, pass: Pass, run: impl FnOnce(&mut Self) -> T) -> T {
        let start = Instant::now();
        let result = run(self);
        *self.times.entry(pass).or_default() += start.elapsed();
        result
    }

    pub fn print_after(&mut self, pass: Pass, options: &Options, text: impl FnOnce() -> String) {
        if options.print_after.contains(&pass) {
            self.listing += &format!("// after {pass}\n{}\n", text());
        }
    }

    pub fn append(&mut self, other: Self) {
        self.explanation += &other.explanation;
        self.listing += &other.listing;
        self.candidates.extend(other.candidates);
        self.notes.functions.extend(other.notes.functions);
        for (pass, time) in other.times {
            *self.times.entry(pass).or_default() += time;
        }
    }

    /// Each stage, followed by its parts.
    pub fn times(&self) -> Vec<PassTime> {
        let own = |pass: Pass| self.times.get(&pass).copied().unwrap_or_default();
        let mut times = Vec::new();
        // The legalizer runs within selection, a step at a time.
        for stage in Pass::stages().filter(|&stage| stage != Pass::Legalize) {
            let time = own(stage) + stage.parts().map(own).sum::<Duration>();
            times.push(PassTime { pass: stage, time, is_part: false });
            times.extend(stage.parts().map(|pass| PassTime {
                pass,
                time: own(pass),
                is_part: true,
            }));
        }
        times
    }

    pub(crate) fn stage_times(&self) -> Vec<(Pass, Duration)> {
        let stages = self.times().into_iter().filter(|timed| !timed.is_part);
        stages.map(|timed| (timed.pass, timed.time)).collect()
    }
}
