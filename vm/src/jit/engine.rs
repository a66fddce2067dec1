//! Lets `fast` and compiled code take turns, and has hot functions compiled between turns.

use std::convert::Infallible;

use cranelift_entity::SecondaryMap;
use tvm_isa::Diagnostic;

use super::budget::Budget;
use super::context::first_counter;
use super::installed::Installed;
use super::plan::{self, Body, Choice, CopyId, Counters, Region, Survey, choose};
use super::raw::Code;
use super::translate::Setting;
use super::turn::{Compiled, Standing};
use super::worker::{Done, Job, Worker};
use crate::fast::{Driver, Ending};
use crate::load::Image;
use crate::lower::{EdgeId, Edges, Version};
use crate::options::Compiling;
use crate::outcome::Run;

const CROSSING: f32 = plan::CROSSING as f32;
/// A gate closes once its turns have lost this much, net of what they had gained.
const PATIENCE: f32 = 64.0 * CROSSING;

/// An edge that leads to an entry of compiled code.
#[derive(Clone, Copy)]
struct Gate {
    copy: CopyId,
    first_entry: u32,
    /// What its turns have saved lately. It is closed while this is negative.
    balance: f32,
}

struct Engine<'scope, 'a> {
    image: &'a Image<'a>,
    edges: &'a Edges,
    setting: &'a Setting<'a>,
    budget: Budget<'a>,
    worker: Worker<'scope, 'a>,
    phase: Phase,
    compiled: Option<Compiled<'a>>,
    /// The edges that land in each function. Empty until something is hot.
    landings: SecondaryMap<CopyId, Vec<EdgeId>>,
    gates: SecondaryMap<EdgeId, Option<Gate>>,
    /// What lies behind them may have been compiled since, so they open again at this cycle.
    closed: Vec<EdgeId>,
    reopening: u64,
    next_counter: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Idle,
    Compiling,
    /// Its job names passages that have since been forgotten.
    CompilingInVain,
    Unavailable,
}

pub(crate) fn run(mut driver: Driver) -> Result<Run, Diagnostic> {
    let (image, edges, layout) =
        (driver.image, driver.edges, driver.parts().memory.layout().clone());
    let options = driver.options;
    let setting = Setting { image, edges, layout, is_profiled: options.profile };
    let ending = std::thread::scope(|scope| {
        let mut engine = Engine {
            image,
            edges,
            setting: &setting,
            budget: Budget::new(image, edges, options.compiling),
            worker: Worker::new(
                &setting,
                (options.compiling == Compiling::WhenHot).then_some(scope),
            ),
            phase: Phase::Idle,
            compiled: None,
            landings: SecondaryMap::new(),
            gates: SecondaryMap::new(),
            closed: Vec::new(),
            reopening: 0,
            next_counter: first_counter(image.functions.len()),
        };
        if options.compiling == Compiling::Everything {
            engine.compile_everything(&mut driver);
        }
        let Err(ending) = engine.run(&mut driver, options.compiling);
        engine.copies().for_each(|copy| engine.hand_in(copy, &mut driver));
        ending
    });
    driver.finish(ending)
}

impl Engine<'_, '_> {
    fn run(&mut self, driver: &mut Driver, compiling: Compiling) -> Result<Infallible, Ending> {
        let mut has_crossed = false;
        // Control has just followed an edge.
        loop {
            match self.phase {
                Phase::Idle if compiling != Compiling::Everything => {
                    self.consider_compiling(driver)
                }
                Phase::Compiling | Phase::CompilingInVain => self.receive(driver),
                Phase::Idle | Phase::Unavailable => {}
            }
            let standing = self.try_compiled(driver, compiling)?;
            has_crossed |= standing != Standing::Refused;
            if standing != Standing::AfterEdge {
                self.run_fast(driver, std::mem::take(&mut has_crossed))?;
            }
            driver.check_limit()?;
        }
    }

    fn try_compiled(
        &mut self,
        driver: &mut Driver,
        compiling: Compiling,
    ) -> Result<Standing, Ending> {
        let (edge, before) = (driver.last_edge(), driver.charged());
        let open = self.gates[edge].filter(|gate| gate.balance >= 0.0);
        let (Some(gate), Some(compiled)) = (open, &mut self.compiled) else {
            return Ok(Standing::Refused);
        };
        let standing = compiled.turn(driver, gate.copy, gate.first_entry as usize)?;
        let cycles = driver.charged().saturating_sub(before);
        let saving = self.budget.work(edge, cycles) - CROSSING;
        let most_lost = if compiling == Compiling::WhenHot { CROSSING } else { 0.0 };
        self.budget.spend_in_compiled(saving.max(-most_lost));
        let balance = (gate.balance + saving).min(2.0 * PATIENCE);
        if compiling != Compiling::Everything {
            self.gates[edge] = Some(Gate { balance, ..gate });
            if balance < 0.0 {
                driver.divert(edge, false);
                self.closed.push(edge);
            }
        }
        Ok(standing)
    }

    /// Until control has followed an edge, and is back with the driver.
    fn run_fast(&mut self, driver: &mut Driver, has_crossed: bool) -> Result<(), Ending> {
        let (edge, before) = (driver.last_edge(), driver.charged());
        loop {
            if driver.parts().passages.is_some_and(|passages| passages.is_full()) {
                self.discard_everything(driver);
            }
            if driver.advance()? {
                break;
            }
        }
        let copy = CopyId::after(self.image, self.edges, edge);
        self.budget
            .spend_in_fast(copy, self.budget.work(edge, driver.charged().saturating_sub(before)));
        if has_crossed {
            self.budget.heat(copy, CROSSING);
        }
        if driver.charged() > self.reopening {
            self.reopening = driver.charged() + driver.charged() / 4;
            for edge in std::mem::take(&mut self.closed) {
                self.set_gate(edge, self.gates[edge], driver);
            }
        }
        Ok(())
    }

    fn set_gate(&mut self, edge: EdgeId, gate: Option<Gate>, driver: &mut Driver) {
        self.gates[edge] = gate.map(|gate| Gate { balance: PATIENCE, ..gate });
        driver.divert(edge, gate.is_some());
    }

    /// Those that a run can be in.
    fn copies(&self) -> impl Iterator<Item = CopyId> + use<> {
        let mut copies = Vec::new();
        for &from in Version::all(self.image) {
            for function in self.image.functions.keys() {
                if self.edges[self.edges.to_function(from, function)].version == from {
                    copies.push(CopyId::of(function, from));
                }
            }
        }
        copies.into_iter()
    }

    fn hand_in(&mut self, copy: CopyId, driver: &mut Driver) {
        if let Some(compiled) = &mut self.compiled {
            compiled.hand_in(copy, driver);
        }
    }

    /// The numbers of passages are about to lose their meaning.
    fn discard_everything(&mut self, driver: &mut Driver) {
        self.gates.keys().for_each(|edge| self.set_gate(edge, None, driver));
        let copies = self.copies();
        if let Some(compiled) = &mut self.compiled {
            copies.for_each(|copy| compiled.remove(copy, driver));
        }
        if self.phase == Phase::Compiling {
            self.phase = Phase::CompilingInVain;
        }
    }

    fn plan(&mut self, copy: CopyId, driver: &mut Driver, foresees: bool) -> Choice {
        let (image, edges) = (self.image, self.edges);
        if self.landings.is_empty() {
            for edge in edges.all().keys() {
                self.landings[CopyId::after(image, edges, edge)].push(edge);
            }
        }
        self.hand_in(copy, driver);
        let followed =
            self.landings[copy].iter().map(|&edge| (edge, driver.times_followed(edge))).collect();
        let mut survey =
            Survey { image, edges, followed, passages: driver.parts().passages, foresees };
        let body = Body::new(image, edges, copy).expect("`fast` has lowered it already");
        let affordable = if foresees { u64::MAX } else { self.budget.affordable(copy) };
        let old = self.compiled.as_ref().and_then(|compiled| compiled.region(copy));
        choose(body, &mut survey, affordable, old.map(|old| &old.region))
    }

    fn submit(&mut self, region: Region) {
        let (counters, first_counter) = (Counters::place(&region), self.next_counter);
        self.next_counter += counters.len();
        self.worker.submit(Job { region, counters, first_counter });
        self.phase = Phase::Compiling;
    }

    fn compile_everything(&mut self, driver: &mut Driver) {
        for copy in self.copies() {
            if self.phase == Phase::Idle
                && let Choice::Compile(region) = self.plan(copy, driver, true)
            {
                self.submit(*region);
                self.receive(driver);
            }
        }
    }

    fn consider_compiling(&mut self, driver: &mut Driver) {
        let Some(copy) = self.budget.next() else { return };
        match self.plan(copy, driver, false) {
            Choice::Compile(region) => {
                self.budget.buy(copy, region.size);
                self.submit(*region);
                self.receive(driver);
            }
            Choice::Wait { size } => self.budget.wait(copy, size),
            Choice::Keep => self.budget.decline(copy),
        }
    }

    fn receive(&mut self, driver: &mut Driver) {
        while let Some(done) = self.worker.finished() {
            self.phase = match done {
                Done::Glue(glue) => {
                    self.compiled = Some(Compiled::new(self.setting, glue));
                    continue;
                }
                Done::Unavailable => Phase::Unavailable,
                Done::Compiled(job, code, stops) if self.phase == Phase::Compiling => {
                    self.install(Installed::new(job, stops), code, driver);
                    Phase::Idle
                }
                Done::Compiled(job, ..) | Done::Refused(job) => {
                    self.budget.decline(job.region.body.copy);
                    Phase::Idle
                }
            };
        }
    }

    fn install(&mut self, new: Installed, code: Code, driver: &mut Driver) {
        let copy = new.region.body.copy;
        self.budget.cool(copy, new.region.size);
        for edge in self.landings[copy].clone() {
            let first_entry = new.first_entry(new.region.body.landing(self.edges, edge));
            let gate =
                first_entry.map(|first| Gate { copy, first_entry: first as u32, balance: 0.0 });
            self.set_gate(edge, gate, driver);
        }
        self.compiled.as_mut().expect("the glue comes first").install(new, code, driver);
    }
}
