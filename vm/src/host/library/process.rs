//! The process: its end, its environment, its locale and `errno`.

use super::Row;
use crate::host::call::{Call, Return, return_int};
use crate::host::stream::Descriptor;
use crate::host::{Stop, errno};

pub(super) const FUNCTIONS: &[Row] = &[
    ("exit _Exit _exit", |call| Err(Stop::Exit(call.int()?))),
    ("abort __stack_chk_fail __chk_fail", |_| Err(Stop::Abort)),
    ("__assert_fail", assert_fail),
    ("getenv secure_getenv", |call| call.string().and_then(|_| call.return_word(0))),
    ("system", |call| return_int(if call.word()? == 0 { 0 } else { -1 })),
    ("__errno_location", |call| call.return_word(call.host.errno_address())),
    ("strerror", |call| {
        let message = errno::message(call.int()?);
        call.constant_string(&message).and_then(|address| call.return_word(address))
    }),
    ("strerror_r __xpg_strerror_r", |call| {
        let (message, [buffer, size]) = (errno::message(call.int()?), call.words()?);
        super::formatted::store_bounded(call, buffer, size, message.as_bytes()).and(return_int(0))
    }),
    ("perror", perror),
    ("setlocale", |call| {
        let (_, name) = (call.int()?, call.word()?);
        let known = name == 0 || matches!(call.memory.string(name)?, b"" | b"C" | b"POSIX");
        let address = if known { call.constant_string("C")? } else { 0 };
        call.return_word(address)
    }),
    ("localeconv", localeconv),
];

fn assert_fail(call: &mut Call) -> Return {
    let (condition, file, line, function) =
        (call.string()?, call.string()?, call.int()?, call.string()?);
    let place = format!(":{line}: ");
    call.put(
        Descriptor::ERROR,
        &[&file, place.as_bytes(), &function, b": Assertion `", &condition, b"' failed.\n"]
            .concat(),
    )?;
    Err(Stop::Abort)
}

fn perror(call: &mut Call) -> Return {
    let address = call.word()?;
    let prefix = if address == 0 { &[] } else { call.memory.string(address)? };
    let message = errno::message(call.memory.load(call.host.errno_address(), 4)? as i32);
    let line =
        [prefix, if prefix.is_empty() { b"" } else { b": " }, message.as_bytes(), b"\n"].concat();
    call.put(Descriptor::ERROR, &line).map(|_| None)
}

/// Ten strings, of which only the decimal point is not empty, then the numbers, all unavailable.
fn localeconv(call: &mut Call) -> Return {
    let (point, empty) = (call.constant_string(".")?, call.constant_string("")?);
    let size = call.host.abi.pointer_bytes() as usize;
    let strings = [point]
        .into_iter()
        .chain([empty; 9])
        .flat_map(|it| it.to_le_bytes().into_iter().take(size));
    let address = call.storage(b"lconv", |_| strings.chain([127; 14]).collect(), 96)?;
    call.return_word(address)
}
