//! The `printf` and `scanf` families.

use super::Row;
use crate::host::Stop;
use crate::host::call::{Call, Return, return_int};
use crate::host::format::{Arguments, print, print_g, scan};
use crate::host::stream::Descriptor;

type TakeArguments = fn(&mut Call) -> Result<Arguments, Stop>;

/// Where printed text goes.
enum Sink {
    Stream(Descriptor),
    /// With its size.
    Buffer(u64, u64),
    /// The address of a pointer to a new allocation.
    Allocated(u64),
}

/// Each row gives the plain name, the name with a `va_list`, and reads the arguments before the format.
macro_rules! rows {
    ($($body:ident $plain:literal $listed:literal |$call:pat_param| $before:expr;)*) => {
        pub(super) const FUNCTIONS: &[Row] = &[
            $(
                ($plain, |call| $body(call, |$call| Ok($before), Arguments::variadic)),
                ($listed, |call| $body(call, |$call| Ok($before), Arguments::list)),
            )*
            ("print_int", |call| call.int().and_then(|value| line(call, value.to_string().into()))),
            ("print_f32", |call| call.f32().and_then(|value| line(call, print_g(value)))),
        ];
    };
}

rows! {
    printed "printf" "vprintf" |_| Sink::Stream(Descriptor::OUTPUT);
    printed "fprintf" "vfprintf" |call| Sink::Stream(call.file()?);
    printed "sprintf" "vsprintf" |call| Sink::Buffer(call.word()?, u64::MAX);
    printed "snprintf" "vsnprintf" |call| Sink::Buffer(call.word()?, call.word()?);
    printed "asprintf" "vasprintf" |call| Sink::Allocated(call.word()?);
    printed "__printf_chk" "__vprintf_chk" |call| (Sink::Stream(Descriptor::OUTPUT), call.int()?).0;
    printed "__fprintf_chk" "__vfprintf_chk" |call| (Sink::Stream(call.file()?), call.int()?).0;
    printed "__sprintf_chk" "__vsprintf_chk" |call| (Sink::Buffer(call.word()?, u64::MAX), call.int()?, call.word()?).0;
    printed "__snprintf_chk" "__vsnprintf_chk" |call| (Sink::Buffer(call.word()?, call.word()?), call.int()?, call.word()?).0;
    scanned "scanf" "vscanf" |_| Ok(Descriptor::INPUT);
    scanned "fscanf" "vfscanf" |call| Ok(call.file()?);
    scanned "sscanf" "vsscanf" |call| Err(call.word()?);
}

fn line(call: &mut Call, mut text: Vec<u8>) -> Return {
    text.push(b'\n');
    call.put(Descriptor::OUTPUT, &text).map(|_| None)
}

fn printed(
    call: &mut Call,
    sink: fn(&mut Call) -> Result<Sink, Stop>,
    arguments: TakeArguments,
) -> Return {
    let (sink, format, arguments) = (sink(call)?, call.string()?, arguments(call)?);
    let text = print(call, &format, arguments)?;
    let written = match sink {
        Sink::Stream(descriptor) => call.put(descriptor, &text)?,
        Sink::Buffer(address, size) => store_bounded(call, address, size, &text).map(|()| true)?,
        Sink::Allocated(result) => {
            let address = call.allocate_zeroed(text.len() as u64 + 1, 1)?;
            call.store_word(result, address)?;
            address != 0 && call.memory.write(address, &text).is_ok()
        }
    };
    return_int(if written { text.len() as i32 } else { -1 })
}

/// Stores as much of `text` as leaves room in `size` bytes for a terminator.
pub(super) fn store_bounded(
    call: &mut Call,
    address: u64,
    size: u64,
    text: &[u8],
) -> Result<(), Stop> {
    let Some(room) = size.checked_sub(1) else { return Ok(()) };
    Ok(call
        .memory
        .write(address, &[&text[..room.min(text.len() as u64) as usize], &[0]].concat())?)
}

fn scanned(
    call: &mut Call,
    source: fn(&mut Call) -> Result<Result<Descriptor, u64>, Stop>,
    arguments: TakeArguments,
) -> Return {
    let (source, format, arguments) = (source(call)?, call.string()?, arguments(call)?);
    return_int(scan(call, source, &format, arguments)?)
}
