//! `stdio.h`, apart from formats and the names of files.

use super::allocation::reallocate;
use super::descriptors::OFFSET_64;
use super::row::Row;
use crate::host::call::{Call, Return, return_int};
use crate::host::descriptors::{Descriptor, Stream};
use crate::host::errno::Errno;
use crate::host::paths::join;
use crate::host::request::OpenMode;
use crate::host::stream::{EOF, Whence};
use crate::host::value::{HostStop, Scalar};

/// `_IOFBF`, `_IOLBF` and `_IONBF`. The library buffers no output, so all three act alike.
const BUFFER_MODES: std::ops::Range<i32> = 0..3;

pub(super) const FUNCTIONS: &[Row] = &[
    ("putchar", |call| call.int().and_then(|byte| put_byte(call, byte, Descriptor::OUTPUT))),
    ("fputc putc _IO_putc", |call| {
        let (byte, file) = (call.int()?, call.file()?);
        put_byte(call, byte, file)
    }),
    ("__overflow", |call| {
        let (file, byte) = (call.file()?, call.int()?);
        put_byte(call, byte, file)
    }),
    ("puts", |call| {
        let mut line = call.string()?;
        line.push(b'\n');
        put_text(call, &line, Descriptor::OUTPUT)
    }),
    ("fputs", |call| {
        let (text, file) = (call.string()?, call.file()?);
        put_text(call, &text, file)
    }),
    ("fwrite", |call| {
        let ([address, size, count], file) = (call.words()?, call.file()?);
        let bytes = call.memory.bytes(address, size.saturating_mul(count))?.to_vec();
        let is_written = !bytes.is_empty() && call.put(file, &bytes)?;
        call.return_word(if is_written { count } else { 0 })
    }),
    ("getchar", |call| return_int(call.get(Descriptor::INPUT).map_or(EOF, i32::from))),
    ("fgetc getc _IO_getc __uflow", |call| {
        let file = call.file()?;
        return_int(call.get(file).map_or(EOF, i32::from))
    }),
    ("ungetc", |call| {
        let (byte, file) = (call.int()?, call.file()?);
        if byte == EOF {
            return return_int(EOF);
        }
        call.stream(file).ahead.push(byte as u8);
        call.stream(file).at_end = false;
        return_int(byte & 0xff)
    }),
    ("fgets", |call| call.word().and_then(|buffer| get_line(call, buffer))),
    ("__fgets_chk", |call| call.words().and_then(|[buffer, _]| get_line(call, buffer))),
    ("getline", |call| call.words().and_then(|pointers| get_delimited(call, pointers, b'\n'))),
    ("getdelim __getdelim", |call| {
        let (pointers, last) = (call.words()?, call.int()?);
        get_delimited(call, pointers, last as u8)
    }),
    ("fread", |call| call.word().and_then(|buffer| read(call, buffer))),
    ("__fread_chk", |call| call.words().and_then(|[buffer, _]| read(call, buffer))),
    ("fopen fopen64", |call| {
        let (path, mode) = (call.path()?, parse_mode(&call.string()?));
        let opened =
            mode.and_then(|mode| call.open(Some(&path?), mode, Descriptor::FIRST_ORDINARY));
        return_opened(call, opened)
    }),
    ("freopen freopen64", reopen),
    ("fdopen", |call| {
        let (descriptor, mode) = (call.descriptor()?, parse_mode(&call.string()?));
        let address = descriptor.and_then(|descriptor| {
            let stream = call.stream(descriptor);
            stream.mode.append |= within(stream, mode?)?.append;
            call.file_address(descriptor).ok_or(Errno::BadDescriptor)
        });
        call.return_pointer(address)
    }),
    ("tmpfile tmpfile64", |call| {
        let opened = call.open(None, OpenMode::read_write(), Descriptor::FIRST_ORDINARY);
        return_opened(call, opened)
    }),
    ("fclose", |call| call.file().and_then(|file| call.close(file)).and(return_int(0))),
    ("fflush", |call| {
        call.world.flush().map_err(|error| HostStop::OutputFailed(error.kind()))?;
        return_int(0)
    }),
    ("setvbuf", |call| {
        let (_file, _buffer, mode) = (call.file()?, call.word()?, call.int()?);
        return_int(if BUFFER_MODES.contains(&mode) { 0 } else { EOF })
    }),
    ("setbuf setlinebuf flockfile funlockfile", |call| call.file().and(return_int(0))),
    ("fileno", |call| return_int(call.file()?.number as i32)),
    ("feof", |call| call.file().and_then(|file| return_int(call.stream(file).at_end.into()))),
    ("ferror", |call| call.file().and_then(|file| return_int(call.stream(file).failed.into()))),
    ("clearerr", |call| {
        let file = call.file()?;
        clear_indicators(call.stream(file));
        Ok(None)
    }),
    ("rewind", |call| {
        let file = call.file()?;
        let sought = call.seek(file, 0, Whence::Start);
        call.or_errno(sought);
        clear_indicators(call.stream(file));
        Ok(None)
    }),
    ("fseek fseeko", |call| seek(call, call.word_type())),
    ("fseeko64", |call| seek(call, OFFSET_64)),
    ("ftell ftello", |call| tell(call, call.word_type())),
    ("ftello64", |call| tell(call, OFFSET_64)),
    ("fgetpos fgetpos64", |call| {
        let (file, result) = (call.file()?, call.word()?);
        let told = call.tell(file);
        call.store_word(result, told.unwrap_or(0))?;
        call.return_status(told)
    }),
    ("fsetpos fsetpos64", |call| {
        let (file, position) = (call.file()?, call.word()?);
        let sought = call.seek(file, call.load_word(position)? as i64, Whence::Start);
        call.return_status(sought)
    }),
];

fn put_byte(call: &mut Call, byte: i32, file: Descriptor) -> Return {
    return_int(if call.put(file, &[byte as u8])? { byte & 0xff } else { EOF })
}

fn put_text(call: &mut Call, text: &[u8], file: Descriptor) -> Return {
    return_int(if call.put(file, text)? { text.len() as i32 } else { EOF })
}

fn get_line(call: &mut Call, buffer: u64) -> Return {
    let (size, file) = (call.int()?.max(0) as u64, call.file()?);
    let line = call.get_until(file, size.saturating_sub(1), Some(b'\n'));
    if line.is_empty() && size != 1 {
        return call.return_word(0);
    }
    call.memory.write_string(buffer, &line)?;
    call.return_word(buffer)
}

fn get_delimited(call: &mut Call, [buffer_pointer, size_pointer]: [u64; 2], last: u8) -> Return {
    let file = call.file()?;
    let line = call.get_until(file, call.memory.end(), Some(last));
    let (mut buffer, needed) = (call.load_word(buffer_pointer)?, line.len() as u64 + 1);
    if buffer == 0 || call.load_word(size_pointer)? < needed {
        buffer = match reallocate(call, buffer, needed)? {
            Ok(larger) => larger,
            Err(errno) => return call.return_or_errno(Err(errno)),
        };
        call.store_word(buffer_pointer, buffer)?;
        call.store_word(size_pointer, needed)?;
    }
    call.memory.write_string(buffer, &line)?;
    call.return_word(if line.is_empty() { u64::MAX } else { line.len() as u64 })
}

fn read(call: &mut Call, buffer: u64) -> Return {
    let ([size, count], file) = (call.words()?, call.file()?);
    let bytes = call.get_until(file, size.saturating_mul(count).min(call.memory.end()), None);
    call.memory.write(buffer, &bytes)?;
    call.return_word((bytes.len() as u64).checked_div(size).unwrap_or(0))
}

fn parse_mode(letters: &[u8]) -> Result<OpenMode, Errno> {
    let first = *letters.first().filter(|first| b"rwa".contains(first)).ok_or(Errno::Invalid)?;
    let updates = letters.contains(&b'+');
    Ok(OpenMode {
        read: first == b'r' || updates,
        write: first != b'r' || updates,
        append: first == b'a',
        create: first != b'r',
        truncate: first == b'w',
        exclusive: first != b'r' && letters.contains(&b'x'),
    })
}

/// `mode`, if it asks for no more than `stream` can do.
fn within(stream: &Stream, mode: OpenMode) -> Result<OpenMode, Errno> {
    let exceeds = (mode.read && !stream.mode.read) || (mode.write && !stream.mode.write);
    if exceeds { Err(Errno::Invalid) } else { Ok(mode) }
}

/// `freopen`. With no path it opens the same file again. If it fails, the stream is closed.
fn reopen(call: &mut Call) -> Return {
    let (name, mode, file) = (call.word()?, parse_mode(&call.string()?), call.file()?);
    let path = match name {
        0 => call.stream(file).path.clone().map(Ok),
        _ => Some(join(&call.process.working_folder, call.memory.string(name)?)),
    };
    let reopened = mode.and_then(|mode| match path {
        Some(path) => {
            let stream = call.new_stream(Some(&path?), mode)?;
            call.install(file, stream)
        }
        None => {
            within(call.stream(file), mode)?;
            // A standard stream cannot seek, and goes on where it is.
            _ = call.seek(file, 0, Whence::Start);
            clear_indicators(call.stream(file));
            Ok(file)
        }
    });
    if reopened.is_err() {
        // The `FILE` stays, since many programs go on to close it.
        _ = call.install(file, Stream::default());
    }
    return_opened(call, reopened)
}

fn return_opened(call: &mut Call, opened: Result<Descriptor, Errno>) -> Return {
    let address = opened.and_then(|file| {
        let mode = call.stream(file).mode;
        if mode.append && !mode.read {
            call.seek(file, 0, Whence::End)?;
        }
        call.file_address(file).ok_or(Errno::BadDescriptor)
    });
    call.return_pointer(address)
}

fn clear_indicators(stream: &mut Stream) {
    stream.at_end = false;
    stream.failed = false;
}

fn seek(call: &mut Call, ty: Scalar) -> Return {
    let (file, offset, whence) = (call.file()?, call.signed(ty)?, call.int()?);
    let sought = Whence::from_c(whence).and_then(|whence| call.seek(file, offset, whence));
    call.return_status(sought)
}

fn tell(call: &mut Call, ty: Scalar) -> Return {
    let file = call.file()?;
    let told = call.tell(file);
    call.return_signed(ty, told)
}
