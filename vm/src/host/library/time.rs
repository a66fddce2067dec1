//! Clocks, sleeping and dates.
//!
//! The processor's clock is the cycle count, at a nanosecond a cycle. The wall clock starts in 1970
//! and adds the time that the guest has slept, which takes no cycles.

use std::time::Duration;

use super::row::Row;
use crate::host::calendar::Date;
use crate::host::call::{Call, Return, return_f64, return_int};
use crate::host::errno::Errno;
use crate::host::value::HostStop;

const TIME_UTC: i32 = 1;
const TIMER_ABSTIME: i32 = 1;
/// Room for any ABI's `struct tm`, and for what `asctime` makes of one.
const STATIC_BYTES: u64 = 64;

pub(super) const FUNCTIONS: &[Row] = &[
    ("clock", |call| call.return_word(now(call, Clock::Processor).as_micros() as u64)),
    ("time", |call| {
        let (result, seconds) = (call.word()?, now(call, Clock::Wall).as_secs());
        if result != 0 {
            call.store_word(result, seconds)?;
        }
        call.return_word(seconds)
    }),
    ("clock_gettime", |call| {
        let (clock, result) = (Clock::from_c(call.int()?), call.word()?);
        if let Ok(clock) = clock {
            store_timespec(call, result, now(call, clock))?;
        }
        call.return_status(clock)
    }),
    ("clock_getres", |call| {
        let (clock, result) = (Clock::from_c(call.int()?), call.word()?);
        if clock.is_ok() && result != 0 {
            store_timespec(call, result, Duration::from_nanos(1))?;
        }
        call.return_status(clock)
    }),
    ("timespec_get", |call| {
        let (result, base) = (call.word()?, call.int()?);
        if base != TIME_UTC {
            return return_int(0);
        }
        store_timespec(call, result, now(call, Clock::Wall)).and(return_int(base))
    }),
    ("gettimeofday", |call| {
        let (result, time) = (call.word()?, now(call, Clock::Wall));
        if result != 0 {
            store_pair(call, result, time.as_secs(), time.subsec_micros())?;
        }
        return_int(0)
    }),
    ("sleep", |call| {
        let seconds = call.int()? as u32;
        sleep(call, Duration::from_secs(seconds.into()));
        return_int(0)
    }),
    ("usleep", |call| {
        let microseconds = call.int()? as u32;
        sleep(call, Duration::from_micros(microseconds.into()));
        return_int(0)
    }),
    ("nanosleep", |call| {
        let slept = timespec(call)?.map(|length| sleep(call, length));
        call.return_status(slept)
    }),
    ("clock_nanosleep", |call| match (Clock::from_c(call.int()?), call.int()?, timespec(call)?) {
        (Ok(Clock::Wall), flags, Ok(time)) => {
            let is_deadline = flags & TIMER_ABSTIME != 0;
            sleep(
                call,
                if is_deadline { time.saturating_sub(now(call, Clock::Wall)) } else { time },
            );
            return_int(0)
        }
        _ => return_int(Errno::Invalid as i32),
    }),
    ("difftime", |call| return_f64((i128::from(call.long()?) - i128::from(call.long()?)) as f64)),
    // The only zone is UTC.
    ("tzset", |_| Ok(None)),
    ("gmtime localtime", |call| {
        let date = date_of_time(call)?;
        let result = call.zeroed_storage(b"tm", STATIC_BYTES)?;
        return_date(call, date, result)
    }),
    ("gmtime_r localtime_r", |call| {
        let (date, result) = (date_of_time(call)?, call.word()?);
        return_date(call, date, result)
    }),
    ("mktime timegm", |call| {
        let address = call.word()?;
        let seconds = load_date(call, address)?.seconds();
        let fits = call.word_type().sign_extend(seconds as u128) == seconds.into();
        let Some(date) = Date::at(seconds).filter(|_| fits) else {
            return call.return_or_errno(Err(Errno::Overflow));
        };
        call.memory.write(address, &date.to_bytes())?;
        call.return_word(seconds as u64)
    }),
    ("asctime", |call| {
        let (date, buffer) = (date(call)?, text_buffer(call)?);
        return_text(call, Some(date), buffer)
    }),
    ("asctime_r", |call| {
        let (date, buffer) = (date(call)?, call.word()?);
        return_text(call, Some(date), buffer)
    }),
    ("ctime", |call| {
        let (date, buffer) = (date_of_time(call)?, text_buffer(call)?);
        return_text(call, date, buffer)
    }),
    ("ctime_r", |call| {
        let (date, buffer) = (date_of_time(call)?, call.word()?);
        return_text(call, date, buffer)
    }),
    ("strftime", |call| {
        let ([buffer, size], format) = (call.words()?, call.string()?);
        let text = date(call)?.format(&format);
        call.memory.write_bounded(buffer, size, &text)?;
        call.return_word(if (text.len() as u64) < size { text.len() as u64 } else { 0 })
    }),
];

#[derive(Clone, Copy)]
enum Clock {
    Wall,
    Processor,
}

impl Clock {
    /// By Linux's numbers, of which 2 and 3 are those of the process and of the thread.
    fn from_c(number: i32) -> Result<Self, Errno> {
        match number {
            2 | 3 => Ok(Self::Processor),
            0..=11 => Ok(Self::Wall),
            _ => Err(Errno::Invalid),
        }
    }
}

fn now(call: &Call, clock: Clock) -> Duration {
    let running = Duration::from_nanos(call.caller.cycles());
    match clock {
        Clock::Wall => running + Duration::from_nanos(call.process.slept_nanoseconds),
        Clock::Processor => running,
    }
}

fn sleep(call: &mut Call, length: Duration) {
    let slept = u128::from(call.process.slept_nanoseconds) + length.as_nanos();
    call.process.slept_nanoseconds = u64::try_from(slept).unwrap_or(u64::MAX);
}

/// The next argument, a pointer to a `struct timespec` that is not negative.
fn timespec(call: &mut Call) -> Result<Result<Duration, Errno>, HostStop> {
    let address = call.word()?;
    let seconds = call.load_long(address)?;
    Ok(match (seconds, call.load_long(address + u64::from(call.process.abi.pointer_bytes()))?) {
        (0.., nanoseconds @ 0..1_000_000_000) => {
            Ok(Duration::new(seconds as u64, nanoseconds as u32))
        }
        _ => Err(Errno::Invalid),
    })
}

fn store_timespec(call: &mut Call, address: u64, time: Duration) -> Result<(), HostStop> {
    store_pair(call, address, time.as_secs(), time.subsec_nanos())
}

fn store_pair(call: &mut Call, address: u64, seconds: u64, fraction: u32) -> Result<(), HostStop> {
    call.store_word(address, seconds)?;
    call.store_word(address + u64::from(call.process.abi.pointer_bytes()), fraction.into())
}

fn load_date(call: &Call, address: u64) -> Result<Date, HostStop> {
    Ok(Date::from_bytes(call.memory.bytes(address, Date::BYTES as u64)?))
}

/// The next argument, a pointer to a `struct tm`.
fn date(call: &mut Call) -> Result<Date, HostStop> {
    let address = call.word()?;
    load_date(call, address)
}

/// The next argument, a pointer to a `time_t`.
fn date_of_time(call: &mut Call) -> Result<Option<Date>, HostStop> {
    let address = call.word()?;
    Ok(Date::at(call.load_long(address)?))
}

fn return_date(call: &mut Call, date: Option<Date>, result: u64) -> Return {
    let Some(date) = date else { return call.return_pointer(Err(Errno::Overflow)) };
    call.memory.write(result, &date.to_bytes())?;
    call.return_word(result)
}

fn text_buffer(call: &mut Call) -> Result<u64, HostStop> {
    call.zeroed_storage(b"asctime", STATIC_BYTES)
}

fn return_text(call: &mut Call, date: Option<Date>, buffer: u64) -> Return {
    let Some(date) = date else { return call.return_pointer(Err(Errno::Overflow)) };
    call.memory.write_bounded(buffer, STATIC_BYTES, &date.format(b"%c\n"))?;
    call.return_word(buffer)
}
