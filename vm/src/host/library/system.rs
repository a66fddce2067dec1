//! What Rust's standard library asks of the system as it starts, answered for one thread.

use super::allocation::{PAGE_BYTES, allocate_zeroed};
use super::row::Row;
use crate::host::call::{Call, return_int};
use crate::host::errno::Errno;
use crate::host::value::HostStop;

const THREAD_KEYS: u64 = 1024;
/// `_SC_PAGESIZE`.
const PAGE_SIZE: i32 = 30;
/// `_SC_NPROCESSORS_CONF` and `_SC_NPROCESSORS_ONLN`.
const PROCESSOR_COUNTS: [i32; 2] = [83, 84];

pub(super) const FUNCTIONS: &[Row] = &[
    ("syscall", |call| call.return_or_errno(Err(Errno::NotImplemented))),
    ("sysconf", |call| {
        let answer = match call.int()? {
            PAGE_SIZE => Ok(PAGE_BYTES),
            name if PROCESSOR_COUNTS.contains(&name) => Ok(1),
            _ => Err(Errno::Invalid),
        };
        call.return_or_errno(answer)
    }),
    ("getpid gettid pthread_self", |call| call.return_word(1)),
    // The same bytes in every run, so that hash tables cost the same.
    ("getrandom", |call| {
        let [buffer, length] = call.words()?;
        for (byte, place) in call.memory.bytes_mut(buffer, length)?.iter_mut().zip(1_u32..) {
            *byte = (place.wrapping_mul(0x9e37_79b9) >> 24) as u8;
        }
        call.return_word(length)
    }),
    ("mmap mmap64", |call| {
        let [_hint, length] = call.words()?;
        let (_protection, _flags, descriptor) = (call.int()?, call.int()?, call.int()?);
        let mapped = match descriptor {
            -1 => allocate_zeroed(call, length, PAGE_BYTES),
            _ => Err(Errno::NoDevice),
        };
        let address = call.or_errno(mapped).unwrap_or(u64::MAX);
        call.return_word(address)
    }),
    // A mapping is one block of the heap, so it stays until one call unmaps all of it.
    ("munmap", |call| {
        let [address, length] = call.words()?;
        if length == 0 || !address.is_multiple_of(PAGE_BYTES) {
            return call.return_status(Err::<(), _>(Errno::Invalid));
        }
        let is_covered = |bytes: u64| bytes.div_ceil(PAGE_BYTES) <= length.div_ceil(PAGE_BYTES);
        if call.memory.heap.usable_bytes(address).is_ok_and(is_covered) {
            call.memory.heap.free(address)?;
        }
        return_int(0)
    }),
    ("getauxval dlsym", |call| call.return_word(0)),
    // No signal arrives from outside, nothing blocks, and no other thread runs.
    ("poll sigaltstack sigemptyset sigaddset sigprocmask mprotect sched_yield", |_| return_int(0)),
    ("pthread_mutex_init pthread_mutex_lock pthread_mutex_unlock", |_| return_int(0)),
    ("pthread_mutex_destroy pthread_attr_init pthread_attr_destroy", |_| return_int(0)),
    ("pthread_key_delete __cxa_thread_atexit_impl", |_| return_int(0)),
    ("pthread_getattr_np pthread_create", |_| return_int(Errno::Again as i32)),
    ("pthread_key_create", |call| {
        let (result, key_count) = (call.word()?, thread_value(call, 0)?);
        let key = call.load_word(key_count)? + 1;
        call.store_word(key_count, key)?;
        call.memory.store(result, 4, key)?;
        return_int(if key < THREAD_KEYS { 0 } else { Errno::Again as i32 })
    }),
    ("pthread_getspecific", |call| {
        let key = call.int()?;
        let address = thread_value(call, key)?;
        call.return_word(call.load_word(address)?)
    }),
    ("pthread_setspecific", |call| {
        let (key, value) = (call.int()?, call.word()?);
        let address = thread_value(call, key)?;
        call.store_word(address, value).and(return_int(0))
    }),
];

/// Where a key's value is. Key 0 counts the keys.
fn thread_value(call: &mut Call, key: i32) -> Result<u64, HostStop> {
    Ok(call.zeroed_storage(b"keys", 8 * THREAD_KEYS)? + 8 * (key as u64 % THREAD_KEYS))
}
