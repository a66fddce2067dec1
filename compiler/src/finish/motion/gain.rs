//! Which choice of instructions to move saves the most cycles, by a sketch of the blocks' packets.

use super::choose::{Choice, Chooser};
use crate::cost::{Frequencies, Sketch, Stroke};
use crate::finish::layout::is_idle;
use crate::mir::{Block, Inst};

/// How many cycles of a block are looked at each time.
const DEEPEST: u32 = 3;
/// What the blocks before lose counts this much more, since the frequencies are guesses.
const CAUTION: f32 = 1.3;

/// Weighted by how often the blocks run.
struct Cycles {
    /// Of the blocks that lead to the one that gives up instructions.
    before: f32,
    /// Of that block, after the likeliest of them.
    own: f32,
}

pub(super) fn best_choice(chooser: &Chooser, frequency: &Frequencies) -> Option<Choice> {
    let &Chooser { function, machine, block, .. } = chooser;
    let own: Vec<_> =
        function.blocks[block].body().iter().map(|inst| Stroke::of(inst, machine)).collect();
    let mut sketch = Sketch::new();
    let cycles: Vec<_> = own.iter().map(|stroke| sketch.add(stroke, machine)).collect();
    let mut choices = chooser.choices(&cycles, DEEPEST).into_iter().peekable();
    choices.peek()?;
    let judge = Judge::new(chooser, frequency, own);
    let old = judge.cycles(&Choice::none(chooser.sources.len()));
    let (mut best, mut most) = (None, 0.0);
    for choice in choices {
        let new = judge.cycles(&choice);
        let gain = old.own - new.own - CAUTION * (new.before - old.before).max(0.0);
        if gain > most {
            (best, most) = (Some(choice), gain);
        }
    }
    best
}

struct Judge<'a> {
    chooser: &'a Chooser<'a>,
    frequency: &'a Frequencies,
    /// Of the block's body.
    own: Vec<Stroke>,
    /// The body of each block before it.
    bodies: Vec<Sketch>,
}

impl<'a> Judge<'a> {
    fn new(chooser: &'a Chooser<'a>, frequency: &'a Frequencies, own: Vec<Stroke>) -> Self {
        let body = |&from: &Block| {
            let mut sketch = Sketch::new();
            for inst in chooser.function.blocks[from].body() {
                sketch.add(&Stroke::of(inst, chooser.machine), chooser.machine);
            }
            sketch
        };
        Self { chooser, frequency, own, bodies: chooser.sources.iter().map(body).collect() }
    }

    /// Adds `tail` and the terminator of `block`.
    fn end(&self, sketch: &mut Sketch, block: Block, tail: &[Inst]) {
        let (machine, terminator) =
            (self.chooser.machine, self.chooser.function.blocks[block].terminator());
        for inst in tail.iter().chain((!is_idle(block, terminator)).then_some(terminator)) {
            sketch.add(&Stroke::of(inst, machine), machine);
        }
        sketch.close();
    }

    fn cycles(&self, choice: &Choice) -> Cycles {
        let &Chooser { machine, block, sources, .. } = self.chooser;
        let (mut before, mut own_tail) = (0.0, None);
        let (mut likeliest, mut highest_frequency) = (None, 0.0);
        for ((&from, body), tail) in sources.iter().zip(&self.bodies).zip(&choice.tails) {
            if from == block {
                own_tail = Some(&tail[..]);
                continue;
            }
            let mut sketch = body.clone();
            self.end(&mut sketch, from, tail);
            before += self.frequency[from] * sketch.length() as f32;
            if self.frequency[from] > highest_frequency {
                (likeliest, highest_frequency) = (Some(sketch), self.frequency[from]);
            }
        }
        let (mut sketch, mut start) = (likeliest.unwrap_or_else(Sketch::new), 0);
        // A loop's second trip shows what the first has left in flight.
        for _ in 0..=usize::from(own_tail.is_some()) {
            start = sketch.length();
            for (_, stroke) in
                self.own.iter().enumerate().filter(|(at, _)| !choice.positions.contains(at))
            {
                sketch.add(stroke, machine);
            }
            self.end(&mut sketch, block, own_tail.unwrap_or_default());
        }
        // What is left in flight is likely to hold up the next block.
        let end = if own_tail.is_some() {
            sketch.length() as f32
        } else {
            (sketch.length() + sketch.drained()) as f32 / 2.0
        };
        Cycles { before, own: self.frequency[block] * (end - start as f32) }
    }
}
