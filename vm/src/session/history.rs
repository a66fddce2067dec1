//! Checkpoints, from which any earlier state is reached by replay.
//!
//! A checkpoint holds the state, and the pages that were written since the one before, as they were
//! then. Older ones are thinned out, so that the cost of going back grows with the distance.

use hashbrown::HashMap;

use crate::step::{State, Stepper};

/// What the checkpoints may take together, beside a copy of the pages that the guest has written.
pub const CHECKPOINT_BUDGET_BYTES: usize = 256 << 20;
const PAGE_BYTES: usize = 4096;
const LEAST_INTERVAL: u64 = 1 << 14;
/// A checkpoint stays while the gap that it closes is at least this share of its age.
const DENSITY: u64 = 8;

type Pages = HashMap<usize, Box<[u8]>>;

struct Checkpoint {
    time: u64,
    state: State,
    /// What the pages that differ held at the checkpoint before.
    earlier_pages: Pages,
    /// The user changed something here, so it cannot be reached by replay.
    is_edit: bool,
}

pub(super) struct History {
    checkpoints: Vec<Checkpoint>,
    /// The memory at the last checkpoint, apart from pages of zeros.
    shadow: Pages,
    dirty: hashbrown::HashSet<usize>,
    next_time: u64,
}

fn page(image: &[u8], number: usize) -> &[u8] {
    &image[number * PAGE_BYTES..image.len().min((number + 1) * PAGE_BYTES)]
}

impl Checkpoint {
    fn bytes(&self) -> usize {
        self.state.size() + self.earlier_pages.values().map(|page| page.len()).sum::<usize>()
    }
}

impl History {
    pub fn start(stepper: &mut Stepper) -> Self {
        stepper.memory.log_writes();
        stepper.world.record();
        let (layout, image) = (stepper.memory.layout(), stepper.memory.image());
        // Only the top of the stack, the data and the start of the heap are filled before a run.
        let filled = (layout.stack.end - PAGE_BYTES as u64..stepper.state.guest.host.heap_end())
            .step_by(PAGE_BYTES);
        let numbers =
            filled.map(|address| (address - layout.constants.start) as usize / PAGE_BYTES);
        let shadow = numbers
            .filter(|&it| page(image, it).iter().any(|&byte| byte != 0))
            .map(|it| (it, page(image, it).into()))
            .collect();
        let mut history =
            Self { checkpoints: Vec::new(), shadow, dirty: Default::default(), next_time: 0 };
        history.take(stepper, 0, false);
        history
    }

    fn collect_writes(&mut self, stepper: &mut Stepper) {
        let start = stepper.memory.layout().constants.start;
        for range in stepper.memory.take_writes() {
            self.dirty.extend(
                (range.start - start) as usize / PAGE_BYTES
                    ..=(range.end - 1 - start) as usize / PAGE_BYTES,
            );
        }
    }

    pub fn note(&mut self, stepper: &mut Stepper, time: u64, goes_on: bool) {
        self.collect_writes(stepper);
        if time >= self.next_time && goes_on {
            self.take(stepper, time, false);
        }
    }

    /// The run now differs from the one that was recorded.
    pub fn edit(&mut self, stepper: &mut Stepper, time: u64) {
        stepper.world.discard_future(&stepper.state.guest.host);
        self.collect_writes(stepper);
        self.take(stepper, time, true);
    }

    fn take(&mut self, stepper: &Stepper, time: u64, is_edit: bool) {
        let image = stepper.memory.image();
        let earlier_pages = self
            .dirty
            .drain()
            .map(|it| (it, self.shadow.insert(it, page(image, it).into()).unwrap_or_default()))
            .collect();
        let checkpoint = Checkpoint { time, state: stepper.state.clone(), earlier_pages, is_edit };
        // Copying must stay a small part of the run.
        self.next_time = time + LEAST_INTERVAL.max(checkpoint.bytes() as u64 / 64);
        self.checkpoints.push(checkpoint);
        let mut density = DENSITY;
        self.thin(time, density);
        while density > 0
            && self.checkpoints.iter().map(Checkpoint::bytes).sum::<usize>()
                > CHECKPOINT_BUDGET_BYTES
        {
            density /= 2;
            self.thin(time, density);
        }
    }

    fn thin(&mut self, now: u64, density: u64) {
        for at in (1..self.checkpoints.len().saturating_sub(1)).rev() {
            let [before, this, after] = &self.checkpoints[at - 1..=at + 1] else { continue };
            if !this.is_edit && (after.time - before.time) * density <= now - after.time {
                let dropped = self.checkpoints.remove(at);
                self.checkpoints[at].earlier_pages.extend(dropped.earlier_pages);
            }
        }
    }

    pub fn before(&self, time: u64) -> Option<(u64, u64)> {
        self.checkpoints.iter().rfind(|it| it.time < time).map(|it| (it.time, it.state.clock.now))
    }

    /// Goes back to the last checkpoint before `time`, or to an edit at it, and gives that time.
    pub fn restore(&mut self, stepper: &mut Stepper, time: u64) -> u64 {
        self.collect_writes(stepper);
        let is_usable = |it: &Checkpoint| {
            it.time < time || it.time == 0 && !it.is_edit || (it.time == time && it.is_edit)
        };
        let kept = self.checkpoints.iter().rposition(is_usable).unwrap_or(0);
        let dropped = self.checkpoints.split_off(kept + 1);

        dropped
            .iter()
            .find(|it| it.is_edit)
            .into_iter()
            .for_each(|edit| stepper.world.discard_future(&edit.state.guest.host));
        for (number, contents) in dropped.into_iter().rev().flat_map(|it| it.earlier_pages) {
            self.dirty.insert(number);
            self.shadow.insert(number, contents);
        }
        let image = stepper.memory.image_mut();
        for number in self.dirty.drain() {
            let (length, saved) =
                (page(image, number).len(), self.shadow.get(&number).filter(|it| !it.is_empty()));
            image[number * PAGE_BYTES..][..length]
                .copy_from_slice(saved.map_or(&[0; PAGE_BYTES][..length], |it| it));
        }
        let checkpoint = &self.checkpoints[kept];
        (stepper.state, self.next_time) =
            (checkpoint.state.clone(), checkpoint.time + LEAST_INTERVAL);
        stepper.writes.clear();

        checkpoint.time
    }
}
