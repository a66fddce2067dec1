//! Time. The guest's clock is its cycle count, at one nanosecond a cycle from 1970, in UTC.

use super::Row;
use super::formatted::store_bounded;
use crate::host::Stop;
use crate::host::call::{Call, Return, return_f64, return_int};

const NANOSECONDS: u64 = 1_000_000_000;
const DAY: i64 = 86_400;
const DAYS: [&str; 7] =
    ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

pub(super) const FUNCTIONS: &[Row] = &[
    ("clock", |call| call.return_word(call.caller.cycles() / 1000)),
    ("time", |call| {
        let (result, seconds) = (call.word()?, call.caller.cycles() / NANOSECONDS);
        if result != 0 {
            call.store_word(result, seconds)?;
        }
        call.return_word(seconds)
    }),
    ("clock_gettime", |call| call.int().and_then(|_| store_now(call, 1))),
    ("gettimeofday", |call| store_now(call, 1000)),
    ("difftime", |call| return_f64(call.long()? as f64 - call.long()? as f64)),
    ("gmtime localtime", |call| broken_down(call, |call| call.storage(b"tm", |_| Vec::new(), 64))),
    ("gmtime_r localtime_r", |call| broken_down(call, |call| call.word())),
    ("mktime timegm", |call| {
        let address = call.word()?;
        let seconds = Date::load(call, address)?.seconds();
        Date::at(seconds).store(call, address).and_then(|()| call.return_word(seconds as u64))
    }),
    ("asctime", |call| {
        call.word().and_then(|date| Date::load(call, date)).and_then(|date| as_text(call, &date))
    }),
    ("ctime", |call| {
        call.word().and_then(|time| date_at(call, time)).and_then(|date| as_text(call, &date))
    }),
    ("strftime", |call| {
        let ([buffer, size], format, date) = (call.words()?, call.string()?, call.word()?);
        let text = Date::load(call, date)?.format(&String::from_utf8_lossy(&format));
        store_bounded(call, buffer, size, text.as_bytes())?;
        call.return_word(Some(text.len() as u64).filter(|&length| length < size).unwrap_or(0))
    }),
];

fn store_now(call: &mut Call, unit: u64) -> Return {
    let (result, now) = (call.word()?, call.caller.cycles());
    call.store_word(result, now / NANOSECONDS)?;
    call.store_word(result + u64::from(call.host.abi.pointer_bytes()), now % NANOSECONDS / unit)?;
    return_int(0)
}

fn broken_down(call: &mut Call, result: fn(&mut Call) -> Result<u64, Stop>) -> Return {
    let (time, result) = (call.word()?, result(call)?);
    date_at(call, time)?.store(call, result).and_then(|()| call.return_word(result))
}

fn date_at(call: &Call, time: u64) -> Result<Date, Stop> {
    let unused = 64 - call.word_type().bits();
    Ok(Date::at((call.load_word(time)? << unused) as i64 >> unused))
}

fn as_text(call: &mut Call, date: &Date) -> Return {
    const BYTES: u64 = 64;
    let buffer = call.storage(b"asctime", |_| Vec::new(), BYTES)?;
    store_bounded(call, buffer, BYTES, date.format("%c\n").as_bytes())?;
    call.return_word(buffer)
}

/// The fields of a `struct tm`: second, minute, hour, day, month, year, weekday, day of the year.
struct Date([i64; 8]);

/// Days from 1970 to the first of a month, which counts from January 1900.
fn days_before(month: i64) -> i64 {
    let (year, from_march) = (1900 + (month - 2).div_euclid(12), (month - 2).rem_euclid(12));
    365 * year + year.div_euclid(4) - year.div_euclid(100)
        + year.div_euclid(400)
        + (153 * from_march + 2) / 5
        - 719_468
}

impl Date {
    fn at(seconds: i64) -> Self {
        let (days, time) = (seconds.div_euclid(DAY), seconds.rem_euclid(DAY));
        let mut month = 70 * 12 + (days * 4800).div_euclid(146_097) + 1;
        while days_before(month) > days {
            month -= 1;
        }
        let (year, day) = (month.div_euclid(12), days - days_before(month) + 1);
        Self([
            time % 60,
            time / 60 % 60,
            time / 3600,
            day,
            month.rem_euclid(12),
            year,
            (days + 4).rem_euclid(7),
            days - days_before(12 * year),
        ])
    }

    fn seconds(&self) -> i64 {
        let [second, minute, hour, day, month, year, ..] = self.0;
        (days_before(12 * year + month) + day - 1) * DAY + 3600 * hour + 60 * minute + second
    }

    fn load(call: &Call, address: u64) -> Result<Self, Stop> {
        let fields = call.memory.bytes(address, 32)?.as_chunks().0;
        Ok(Self(std::array::from_fn(|field| i32::from_le_bytes(fields[field]).into())))
    }

    fn store(&self, call: &mut Call, address: u64) -> Result<(), Stop> {
        let fields = self.0.iter().chain([&0]).flat_map(|&field| (field as i32).to_le_bytes());
        Ok(call.memory.write(address, &fields.collect::<Vec<_>>())?)
    }

    fn format(&self, format: &str) -> String {
        let mut letters = format.chars();
        let mut text = String::new();
        while let Some(letter) = letters.next() {
            match (letter == '%').then(|| letters.find(|it| !"EO".contains(*it))).flatten() {
                Some(conversion) => text += &self.convert(conversion),
                None => text.push(letter),
            }
        }
        text
    }

    fn convert(&self, conversion: char) -> String {
        let [second, minute, hour, day, month, year, weekday, yearday] = self.0;
        let (day_name, month_name) =
            (DAYS[weekday.rem_euclid(7) as usize], MONTHS[month.rem_euclid(12) as usize]);
        let two_digits = match conversion {
            'S' => second,
            'M' => minute,
            'H' => hour,
            'I' => (hour + 11) % 12 + 1,
            'd' => day,
            'm' => month + 1,
            'y' => year.rem_euclid(100),
            'C' => (1900 + year) / 100,
            'U' => (yearday + 7 - weekday) / 7,
            'W' => (yearday + 7 - (weekday + 6) % 7) / 7,
            'Y' => return (1900 + year).to_string(),
            'e' => return format!("{day:2}"),
            'j' => return format!("{:03}", yearday + 1),
            'w' => return weekday.to_string(),
            'u' => return ((weekday + 6) % 7 + 1).to_string(),
            'c' => return self.format("%a %b %e %T %Y"),
            'D' | 'x' => return self.format("%m/%d/%y"),
            'F' => return self.format("%Y-%m-%d"),
            'T' | 'X' => return self.format("%H:%M:%S"),
            'R' => return self.format("%H:%M"),
            'a' => return day_name[..3].into(),
            'A' => return day_name.into(),
            'b' | 'h' => return month_name[..3].into(),
            'B' => return month_name.into(),
            'p' => return if hour < 12 { "AM" } else { "PM" }.into(),
            'z' => return "+0000".into(),
            'Z' => return "GMT".into(),
            'n' => return "\n".into(),
            't' => return "\t".into(),
            '%' => return "%".into(),
            _ => return format!("%{conversion}"),
        };
        format!("{two_digits:02}")
    }
}
