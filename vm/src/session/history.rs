//! Checkpoints, from which any earlier state is reached by replay.
//!
//! A checkpoint holds the state, and the pages that were written since the one before, as they were
//! then. Older ones are thinned out, so that the cost of going back grows with the distance.

use hashbrown::{HashMap, HashSet};

use crate::memory::Memory;
use crate::step::{State, Stepper};

/// What the checkpoints may take together, beside a copy of the pages that the guest has written.
pub const CHECKPOINT_BUDGET_BYTES: usize = 256 << 20;
const PAGE_BYTES: usize = 4096;
const LEAST_INTERVAL: u64 = 1 << 14;
/// Finding the written pages by comparing all takes a tenth of a second, so it is done this seldom.
const INTERVAL_WITHOUT_TRACK: u64 = 1 << 28;
/// A checkpoint stays while the gap that it closes is at least this share of its age.
const DENSITY: u64 = 8;

/// By their numbers. An empty page stands for zeros.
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
    /// The writable memory at the last checkpoint, apart from pages of zeros.
    shadow: Pages,
    /// The pages written since then.
    dirty: HashSet<usize>,
    /// When the next checkpoint is due.
    next_time: u64,
    /// A quick engine has run, so any page may have been written.
    has_lost_track: bool,
}

fn page(image: &[u8], number: usize) -> &[u8] {
    &image[number * PAGE_BYTES..image.len().min((number + 1) * PAGE_BYTES)]
}

/// The memory starts at the address `start`.
fn page_number(address: u64, start: u64) -> usize {
    (address - start) as usize / PAGE_BYTES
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
        let mut shadow = Pages::new();
        for number in filled.map(|address| page_number(address, layout.constants.start)) {
            let contents = page(image, number);
            if contents.iter().any(|&byte| byte != 0) {
                shadow.insert(number, contents.into());
            }
        }
        let mut history = Self {
            checkpoints: Vec::new(),
            shadow,
            dirty: Default::default(),
            next_time: 0,
            has_lost_track: false,
        };
        history.take(stepper, 0, false);
        history
    }

    fn collect_writes(&mut self, stepper: &mut Stepper) {
        let start = stepper.memory.layout().constants.start;
        for range in stepper.memory.take_writes() {
            self.dirty.extend(page_number(range.start, start)..=page_number(range.end - 1, start));
        }
    }

    /// When the next checkpoint is due, if track is lost at `time`.
    pub fn due_without_track(&self, time: u64) -> u64 {
        if self.has_lost_track { self.next_time } else { time + INTERVAL_WITHOUT_TRACK }
    }

    pub fn lose_track(&mut self, time: u64) {
        (self.next_time, self.has_lost_track) = (self.due_without_track(time), true);
    }

    pub fn want_checkpoint_at(&mut self, time: u64) {
        self.next_time = self.next_time.min(time);
    }

    /// Finds the written pages by comparing. Constants never change, and have no shadow.
    fn regain_track(&mut self, memory: &Memory) {
        if !std::mem::take(&mut self.has_lost_track) {
            return;
        }
        let (layout, image) = (memory.layout(), memory.image());
        let first_writable = page_number(layout.writable().start, layout.constants.start);
        let has_changed = |&number: &usize| match (page(image, number), self.shadow.get(&number)) {
            (now, Some(saved)) if !saved.is_empty() => *now != **saved,
            (now, _) => *now != [0; PAGE_BYTES][..now.len()],
        };
        self.dirty.extend((first_writable..image.len().div_ceil(PAGE_BYTES)).filter(has_changed));
    }

    /// After each packet.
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
        self.regain_track(&stepper.memory);
        let mut earlier_pages = Pages::new();
        for number in self.dirty.drain() {
            let earlier = self.shadow.insert(number, page(image, number).into());
            earlier_pages.insert(number, earlier.unwrap_or_default());
        }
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

    pub fn last_edit(&self) -> Option<u64> {
        self.checkpoints.iter().rfind(|checkpoint| checkpoint.is_edit).map(|edit| edit.time)
    }

    /// The time and the cycle of the last checkpoint before `time`.
    pub fn before(&self, time: u64) -> Option<(u64, u64)> {
        let checkpoint = self.checkpoints.iter().rfind(|checkpoint| checkpoint.time < time)?;
        Some((checkpoint.time, checkpoint.state.clock.cycles()))
    }

    /// Goes back to the last checkpoint before `time`, or to an edit at it, and gives that time.
    pub fn restore(&mut self, stepper: &mut Stepper, time: u64) -> u64 {
        self.collect_writes(stepper);
        self.regain_track(&stepper.memory);
        let is_usable = |checkpoint: &Checkpoint| {
            checkpoint.time < time || (checkpoint.time == time && checkpoint.is_edit)
        };
        let kept = self.checkpoints.iter().rposition(is_usable).unwrap_or(0);
        let dropped = self.checkpoints.split_off(kept + 1);
        if let Some(edit) = dropped.iter().find(|checkpoint| checkpoint.is_edit) {
            stepper.world.discard_future(&edit.state.guest.host);
        }
        for checkpoint in dropped.into_iter().rev() {
            self.dirty.extend(checkpoint.earlier_pages.keys());
            self.shadow.extend(checkpoint.earlier_pages);
        }
        self.restore_dirty_pages(stepper.memory.image_mut());
        let checkpoint = &self.checkpoints[kept];
        stepper.state = checkpoint.state.clone();
        stepper.writes.clear();
        self.next_time = checkpoint.time + LEAST_INTERVAL;
        checkpoint.time
    }

    fn restore_dirty_pages(&mut self, image: &mut [u8]) {
        for number in self.dirty.drain() {
            let length = page(image, number).len();
            let contents = &mut image[number * PAGE_BYTES..][..length];
            match self.shadow.get(&number).filter(|saved| !saved.is_empty()) {
                Some(saved) => contents.copy_from_slice(saved),
                None => contents.fill(0),
            }
        }
    }
}
