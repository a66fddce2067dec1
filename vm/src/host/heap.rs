//! The guest's `malloc`. Its records lie on the host, where no guest can spoil them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::HostTrap;

/// Every block starts at a multiple of this, and is measured in it.
const UNIT: u64 = 16;
/// Freed blocks of up to this many units wait in lists, and merge only when memory runs out.
const SMALL_UNITS: usize = 64;

#[derive(Clone, Copy, Default)]
enum Start {
    #[default]
    None,
    Freed,
    Live(u32),
}

#[derive(Clone)]
pub(super) struct Heap {
    range: Range<u64>,
    /// What starts at each unit that was ever handed out.
    starts: Vec<Start>,
    /// No block lies at or above this unit.
    top: u32,
    small: Vec<Vec<u32>>,
    holes_by_start: BTreeMap<u32, u32>,
    holes_by_size: BTreeSet<(u32, u32)>,
}

impl Heap {
    pub fn new(range: Range<u64>) -> Self {
        let small = vec![Vec::new(); SMALL_UNITS + 1];
        Self {
            range,
            starts: Vec::new(),
            top: 0,
            small,
            holes_by_start: BTreeMap::new(),
            holes_by_size: BTreeSet::new(),
        }
    }

    pub fn size(&self) -> usize {
        size_of_val(&self.starts[..]) + 32 * self.holes_by_start.len()
    }

    /// The guest has been given no address from here up, so the memory there is still zero.
    pub fn untouched_from(&self) -> u64 {
        self.address(self.starts.len() as u32)
    }

    fn address(&self, unit: u32) -> u64 {
        self.range.start + u64::from(unit) * UNIT
    }

    /// `alignment` is a power of two.
    pub fn allocate(&mut self, bytes: u64, alignment: u64) -> Option<u64> {
        let units = u32::try_from(bytes.div_ceil(UNIT).max(1)).ok()?;
        let padding = u32::try_from(alignment.div_ceil(UNIT) - 1).ok()?;
        let padded = units.checked_add(padding)?;
        let found = self.find(padded).or_else(|| {
            self.merge_small();
            self.find(padded)
        })?;
        let mut start = found;
        if padding > 0 {
            start += ((self.address(found).next_multiple_of(alignment) - self.address(found))
                / UNIT) as u32;
            self.release(start + units, found + padding - start);
            self.release(found, start - found);
        }
        if self.starts.len() < (start + units) as usize {
            self.starts.resize((start + units) as usize, Start::None);
        }
        self.starts[start as usize] = Start::Live(units);
        Some(self.address(start))
    }

    fn find(&mut self, units: u32) -> Option<u32> {
        if let Some(start) = self.small.get_mut(units as usize).and_then(Vec::pop) {
            return Some(start);
        }
        if let Some(&(size, start)) = self.holes_by_size.range((units, 0)..).next() {
            self.remove_hole(start, size);
            self.release(start + units, size - units);
            return Some(start);
        }
        let end = self.top.checked_add(units).filter(|&end| self.address(end) <= self.range.end)?;
        Some(std::mem::replace(&mut self.top, end))
    }

    fn remove_hole(&mut self, start: u32, size: u32) {
        self.holes_by_start.remove(&start);
        self.holes_by_size.remove(&(size, start));
    }

    fn release(&mut self, mut start: u32, mut size: u32) {
        if size == 0 {
            return;
        }
        if let Some((&before, &length)) = self.holes_by_start.range(..start).next_back()
            && before + length == start
        {
            self.remove_hole(before, length);
            (start, size) = (before, size + length);
        }
        if let Some(&length) = self.holes_by_start.get(&(start + size)) {
            self.remove_hole(start + size, length);
            size += length;
        }
        if start + size == self.top {
            self.top = start;
        } else {
            self.holes_by_start.insert(start, size);
            self.holes_by_size.insert((size, start));
        }
    }

    fn merge_small(&mut self) {
        for units in 1..=SMALL_UNITS {
            std::mem::take(&mut self.small[units])
                .into_iter()
                .for_each(|start| self.release(start, units as u32));
        }
    }

    fn block(&self, address: u64) -> Result<(u32, u32), HostTrap> {
        let offset = address.checked_sub(self.range.start).filter(|it| it.is_multiple_of(UNIT));
        let unit = offset.and_then(|offset| u32::try_from(offset / UNIT).ok());
        match unit.and_then(|unit| Some((unit, *self.starts.get(unit as usize)?))) {
            Some((unit, Start::Live(units))) => Ok((unit, units)),
            Some((_, Start::Freed)) => Err(HostTrap::DoubleFree(address)),
            _ => Err(HostTrap::BadFree(address)),
        }
    }

    pub fn usable_bytes(&self, address: u64) -> Result<u64, HostTrap> {
        Ok(u64::from(self.block(address)?.1) * UNIT)
    }

    /// Lengthens the block where it lies, if there is room after it.
    pub fn grow(&mut self, address: u64, bytes: u64) -> Option<()> {
        let (start, units) = self.block(address).ok()?;
        let wanted = u32::try_from(bytes.div_ceil(UNIT)).ok()?;
        let (old_end, end) = (start + units, start.checked_add(wanted)?);
        if old_end == self.top && self.address(end) <= self.range.end {
            self.top = end;
        } else {
            let size =
                self.holes_by_start.get(&old_end).copied().filter(|size| old_end + size >= end)?;
            self.remove_hole(old_end, size);
            self.release(end, old_end + size - end);
        }
        self.starts.resize(self.starts.len().max(end as usize), Start::None);
        self.starts[start as usize] = Start::Live(wanted);
        Some(())
    }

    pub fn free(&mut self, address: u64) -> Result<(), HostTrap> {
        let (start, units) = self.block(address)?;
        self.starts[start as usize] = Start::Freed;
        match self.small.get_mut(units as usize) {
            Some(list) => list.push(start),
            None => self.release(start, units),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_blocks_merge_when_memory_runs_out() {
        let mut heap = Heap::new(4096..4096 + 1600);
        let blocks: Vec<_> = std::iter::from_fn(|| heap.allocate(16, 1)).collect();
        assert_eq!(blocks.len(), 100);
        blocks.iter().for_each(|&block| heap.free(block).unwrap());
        assert_eq!(heap.free(blocks[7]), Err(HostTrap::DoubleFree(blocks[7])));
        assert_eq!(heap.allocate(1600, 1), Some(4096));
        assert_eq!(heap.free(4100), Err(HostTrap::BadFree(4100)));
    }
}
