//! `malloc` and its family.

use super::Row;
use crate::host::Stop;
use crate::host::call::{Call, Return, return_int};
use crate::host::errno::Errno;

pub(super) const FUNCTIONS: &[Row] = &[
    ("malloc", |call| call.word().and_then(|bytes| allocated(call, bytes, 1))),
    ("calloc", |call| {
        let [count, size] = call.words()?;
        call.allocate_zeroed(count.saturating_mul(size), 1)
            .and_then(|address| call.return_word(address))
    }),
    ("realloc", |call| {
        let [old, bytes] = call.words()?;
        call.reallocate(old, bytes).and_then(|address| call.return_word(address))
    }),
    ("reallocarray", |call| {
        let [old, count, size] = call.words()?;
        call.reallocate(old, count.saturating_mul(size))
            .and_then(|address| call.return_word(address))
    }),
    ("free", |call| {
        let address = call.word()?;
        if address != 0 {
            call.host.heap.free(address)?;
        }
        Ok(None)
    }),
    ("aligned_alloc memalign", |call| {
        call.words().and_then(|[alignment, bytes]| allocated(call, bytes, alignment))
    }),
    ("posix_memalign", |call| {
        let [result, alignment, bytes] = call.words()?;
        match call.allocate(bytes, alignment) {
            0 => return_int(if alignment.is_power_of_two() {
                Errno::NoMemory
            } else {
                Errno::Invalid
            } as i32),
            address => call.store_word(result, address).and(return_int(0)),
        }
    }),
    ("malloc_usable_size", |call| {
        let address = call.word()?;
        call.return_word(if address == 0 { 0 } else { call.host.heap.usable_bytes(address)? })
    }),
    ("strdup __strdup", |call| call.word().and_then(|string| duplicate(call, string, u64::MAX))),
    ("strndup", |call| call.words().and_then(|[string, limit]| duplicate(call, string, limit))),
];

fn allocated(call: &mut Call, bytes: u64, alignment: u64) -> Return {
    let address = call.allocate(bytes, alignment);
    call.return_word(address)
}

fn duplicate(call: &mut Call, string: u64, limit: u64) -> Return {
    let length = call.memory.bytes_until(string, limit, |byte| byte == 0)?.len() as u64;
    let address = call.allocate_zeroed(length + 1, 1)?;
    if address != 0 {
        call.memory.copy(address, string, length)?;
    }
    call.return_word(address)
}

/// Each gives 0, and sets `errno`, if there is no room.
impl Call<'_, '_> {
    fn allocate(&mut self, bytes: u64, alignment: u64) -> u64 {
        let address = match alignment.is_power_of_two() {
            true => self.host.heap.allocate(bytes, alignment).ok_or(Errno::NoMemory),
            false => Err(Errno::Invalid),
        };
        self.or_errno(address).unwrap_or(0)
    }

    pub(super) fn allocate_zeroed(&mut self, bytes: u64, alignment: u64) -> Result<u64, Stop> {
        let untouched = self.host.heap.untouched_from();
        let address = self.allocate(bytes, alignment);
        if address != 0 {
            self.memory.bytes_mut(address, bytes.min(untouched.saturating_sub(address)))?.fill(0);
        }
        Ok(address)
    }

    pub(super) fn reallocate(&mut self, old: u64, bytes: u64) -> Result<u64, Stop> {
        if old == 0 {
            return Ok(self.allocate(bytes, 1));
        }
        let usable = self.host.heap.usable_bytes(old)?;
        let fits = (usable / 2..=usable).contains(&bytes);
        if bytes > 0 && (fits || (bytes > usable && self.host.heap.grow(old, bytes).is_some())) {
            return Ok(old);
        }
        let new = if bytes == 0 { 0 } else { self.allocate(bytes, 1) };
        if new != 0 || bytes == 0 {
            self.memory.copy(new, old, bytes.min(usable))?;
            self.host.heap.free(old)?;
        }
        Ok(new)
    }
}
