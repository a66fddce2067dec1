//! The system calls that Rust's standard library and plain Unix programs make, for one thread.

use super::Row;
use crate::host::Stop;
use crate::host::call::{Call, Return, return_int};
use crate::host::errno::Errno;
use crate::host::stream::{Descriptor, Whence};
use crate::host::world::{FileRequest, OpenMode};

const PAGE_BYTES: u64 = 4096;
const THREAD_KEYS: u64 = 1024;

pub(super) const FUNCTIONS: &[Row] = &[
    ("read", |call| {
        transfer(call, |call, file, [buffer, limit]| {
            let ready = if limit > 0 && call.peek(file).is_some() {
                call.stream(file).ahead.len() as u64
            } else {
                0
            };
            let bytes = call.get_until(file, ready.min(limit), None);
            call.memory.write(buffer, &bytes)?;
            Ok(Some(bytes.len() as u64).filter(|&length| length > 0 || !call.stream(file).failed))
        })
    }),
    ("write", |call| transfer(call, write)),
    ("writev", |call| {
        transfer(call, |call, file, [pieces, count]| {
            let size = u64::from(call.host.abi.pointer_bytes());
            let written =
                (0..u64::from(count as u32)).map(|piece| pieces.wrapping_add(2 * size * piece));
            written
                .map(|at| write(call, file, [call.load_word(at)?, call.load_word(at + size)?]))
                .sum()
        })
    }),
    ("open open64", |call| {
        let (path, flags) = (call.string()?, call.int()?);
        let has = |flag| flags & flag != 0;
        let mode = OpenMode {
            read: flags & 3 != 1,
            write: has(3),
            append: has(0o2000),
            create: has(0o100),
            truncate: has(0o1000),
            exclusive: has(0o200),
        };
        let opened = call.open(FileRequest::Open(&path, mode), mode, None);
        return_int(call.or_errno(opened).map_or(-1, |file| file.0 as i32))
    }),
    ("close", |call| match call.int().map(|number| call.descriptor(number))? {
        Ok(file) => call.close_and_free(file),
        failed => call.return_status(failed),
    }),
    ("lseek lseek64", |call| {
        let (number, offset, whence) = (call.int()?, call.long()?, call.int()?);
        let sought = call
            .descriptor(number)
            .and_then(|file| call.seek(file, offset, Whence::from_c(whence)?));
        call.return_or_errno(sought)
    }),
    ("isatty", |call| fail(call, Errno::NotTerminal).and(return_int(0))),
    ("syscall fstat fstat64 stat stat64 statx getcwd readlink", |call| {
        fail(call, Errno::NotImplemented)
    }),
    ("sysconf", |call| call.return_word(PAGE_BYTES)),
    ("getpid gettid pthread_self", |call| call.return_word(1)),
    ("getrandom", |call| {
        let [buffer, length] = call.words()?;
        call.memory
            .bytes_mut(buffer, length)?
            .iter_mut()
            .zip(1_u32..)
            .for_each(|(byte, at)| *byte = (at.wrapping_mul(0x9e37_79b9) >> 24) as u8);
        call.return_word(length)
    }),
    ("mmap mmap64", |call| {
        let ([_, length], _, _, file) = (call.words()?, call.int()?, call.int()?, call.int()?);
        let address = if file == -1 { call.allocate_zeroed(length, PAGE_BYTES)? } else { 0 };
        call.return_or_errno(Some(address).filter(|&address| address != 0).ok_or(Errno::NoMemory))
    }),
    ("munmap", |call| {
        call.word()
            .map(|address| call.host.heap.free(address))
            .and_then(|freed| call.return_status(freed.map_err(|_| Errno::Invalid)))
    }),
    // No signal ever arrives, nothing blocks, and no other thread runs.
    ("signal getauxval dlsym", |call| call.return_word(0)),
    (
        "poll fcntl sigaction sigaltstack sigemptyset sigaddset sigprocmask mprotect sched_yield nanosleep usleep sleep",
        |_| return_int(0),
    ),
    (
        "pthread_mutex_init pthread_mutex_lock pthread_mutex_unlock pthread_mutex_destroy pthread_attr_init pthread_attr_destroy pthread_key_delete __cxa_thread_atexit_impl",
        |_| return_int(0),
    ),
    ("pthread_getattr_np pthread_create", |_| return_int(Errno::Again as i32)),
    ("pthread_key_create", |call| {
        let (result, keys) = (call.word()?, thread_value(call, 0)?);
        let key = call.load_word(keys)? + 1;
        call.store_word(keys, key)?;
        call.memory.store(result, 4, key)?;
        return_int(if key < THREAD_KEYS { 0 } else { Errno::Again as i32 })
    }),
    ("pthread_getspecific", |call| {
        call.int()
            .and_then(|key| thread_value(call, key))
            .and_then(|at| call.return_word(call.load_word(at)?))
    }),
    ("pthread_setspecific", |call| {
        let (at, value) = (call.int().and_then(|key| thread_value(call, key))?, call.word()?);
        call.store_word(at, value).and(return_int(0))
    }),
];

fn fail(call: &mut Call, errno: Errno) -> Return {
    call.return_or_errno(Err(errno))
}

/// Where a key's value is. Key 0 counts the keys.
fn thread_value(call: &mut Call, key: i32) -> Result<u64, Stop> {
    Ok(call.storage(b"keys", |_| Vec::new(), 8 * THREAD_KEYS)? + 8 * (key as u64 % THREAD_KEYS))
}

type Move = fn(&mut Call, Descriptor, [u64; 2]) -> Result<Option<u64>, Stop>;

fn transfer(call: &mut Call, body: Move) -> Return {
    let (number, buffer) = (call.int()?, call.words()?);
    let file = call.descriptor(number);
    let moved = call.or_errno(file).map(|file| body(call, file, buffer)).transpose()?;
    call.return_word(moved.flatten().unwrap_or(u64::MAX))
}

fn write(
    call: &mut Call,
    file: Descriptor,
    [buffer, length]: [u64; 2],
) -> Result<Option<u64>, Stop> {
    let bytes = call.memory.bytes(buffer, length)?.to_vec();
    Ok(call.put(file, &bytes)?.then_some(length))
}
