//! The newest of what was compiled, within limits of number and size.

use std::collections::VecDeque;

const MOST_PROGRAMS: usize = 512;
const MOST_BYTES: u64 = 2 << 20;
/// A larger program would push out too many others.
pub(super) const LARGEST_BYTES: u64 = MOST_BYTES / 16;

struct Entry<K, P> {
    key: K,
    program: P,
    /// Noted once, since a program must be encoded to tell its size.
    bytes: u64,
}

pub(super) struct KeptPrograms<K, P> {
    oldest_first: VecDeque<Entry<K, P>>,
    bytes: u64,
}

impl<K: PartialEq, P> KeptPrograms<K, P> {
    pub fn new() -> Self {
        Self { oldest_first: VecDeque::new(), bytes: 0 }
    }

    pub fn get(&self, key: &K) -> Option<&P> {
        self.oldest_first.iter().find(|entry| entry.key == *key).map(|entry| &entry.program)
    }

    pub fn add(&mut self, key: K, program: P, bytes: u64) {
        self.oldest_first.push_back(Entry { key, program, bytes });
        self.bytes += bytes;
        while (self.oldest_first.len() > MOST_PROGRAMS || self.bytes > MOST_BYTES)
            && let Some(oldest) = self.oldest_first.pop_front()
        {
            self.bytes -= oldest.bytes;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_go_once_either_limit_is_passed() {
        for (bytes, room) in [(1, MOST_PROGRAMS), (MOST_BYTES / 32, 32)] {
            let mut kept = KeptPrograms::new();
            for key in 0..1000 {
                kept.add(key, (), bytes);
            }
            let left: Vec<_> = (0..1000).filter(|key| kept.get(key).is_some()).collect();
            assert_eq!(left, Vec::from_iter(1000 - room..1000));
        }
    }
}
