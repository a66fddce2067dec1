//! `stdio.h`, apart from formats.

use super::Row;
use super::formatted::store_bounded;
use crate::host::Stop;
use crate::host::call::{Call, Return, return_int};
use crate::host::errno::Errno;
use crate::host::stream::{Descriptor, Whence};
use crate::host::world::{FileRequest, OpenMode};

const EOF: i32 = -1;

pub(super) const FUNCTIONS: &[Row] = &[
    ("putchar", |call| call.int().and_then(|byte| put_byte(call, byte, Descriptor::OUTPUT))),
    ("fputc putc _IO_putc", |call| {
        (call.int(), call.file()).transpose().and_then(|(byte, file)| put_byte(call, byte, file))
    }),
    ("__overflow", |call| {
        (call.file(), call.int()).transpose().and_then(|(file, byte)| put_byte(call, byte, file))
    }),
    ("puts", |call| {
        call.string()
            .and_then(|text| put_text(call, &[&text, &b"\n"[..]].concat(), Descriptor::OUTPUT))
    }),
    ("fputs", |call| {
        (call.string(), call.file())
            .transpose()
            .and_then(|(text, file)| put_text(call, &text, file))
    }),
    ("fwrite", |call| {
        let ([address, size, count], file) = (call.words()?, call.file()?);
        let bytes = call.memory.bytes(address, size.saturating_mul(count))?.to_vec();
        let written = !bytes.is_empty() && call.put(file, &bytes)?;
        call.return_word(if written { count } else { 0 })
    }),
    ("getchar", |call| return_int(call.get(Descriptor::INPUT).map_or(EOF, i32::from))),
    ("fgetc getc _IO_getc __uflow", |call| {
        call.file().and_then(|file| return_int(call.get(file).map_or(EOF, i32::from)))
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
        (call.words(), call.int())
            .transpose()
            .and_then(|(pointers, last)| get_delimited(call, pointers, last as u8))
    }),
    ("fread", |call| call.word().and_then(|buffer| read(call, buffer))),
    ("__fread_chk", |call| call.words().and_then(|[buffer, _]| read(call, buffer))),
    ("fopen fopen64", |call| {
        (call.string(), call.string())
            .transpose()
            .and_then(|(path, mode)| open(call, &path, &mode, None))
    }),
    ("freopen freopen64", |call| {
        let (path, mode, file) = (call.string()?, call.string()?, call.file()?);
        open(call, &path, &mode, Some(file))
    }),
    ("tmpfile tmpfile64", |call| {
        let opened = call.open(
            FileRequest::Temporary,
            OpenMode { read: true, write: true, ..OpenMode::default() },
            None,
        );
        return_file(call, opened)
    }),
    ("fclose", |call| call.file().and_then(|file| call.close_and_free(file))),
    ("fflush", |call| {
        call.world.flush().map_err(|error| Stop::OutputFailed(error.kind())).and(return_int(0))
    }),
    ("setvbuf setbuf flockfile funlockfile", |call| call.file().and(return_int(0))),
    ("fileno", |call| return_int(call.file()?.0 as i32)),
    ("feof", |call| call.file().and_then(|file| return_int(call.stream(file).at_end.into()))),
    ("ferror", |call| call.file().and_then(|file| return_int(call.stream(file).failed.into()))),
    ("clearerr", |call| call.file().map(|file| clear(call, file))),
    ("rewind", |call| {
        let file = call.file()?;
        seek(call, file, 0, 0).map(|_| clear(call, file))
    }),
    ("fseek fseeko fseeko64", |call| {
        let (file, offset, whence) = (call.file()?, call.long()?, call.int()?);
        seek(call, file, offset, whence)
    }),
    ("ftell ftello ftello64", |call| {
        call.file().map(|file| call.tell(file)).and_then(|told| call.return_or_errno(told))
    }),
    ("fgetpos", |call| {
        let (file, result) = (call.file()?, call.word()?);
        let told = call.tell(file);
        call.store_word(result, told.unwrap_or(0)).and_then(|()| call.return_status(told))
    }),
    ("fsetpos", |call| {
        let (file, position) = (call.file()?, call.word()?);
        seek(call, file, call.load_word(position)? as i64, 0)
    }),
    ("remove unlink", |call| {
        call.string()
            .map(|path| call.request(FileRequest::Remove(&path)))
            .and_then(|it| call.return_status(it))
    }),
    ("rename", |call| {
        let (from, to) = (call.string()?, call.string()?);
        let renamed = call.request(FileRequest::Rename(&from, &to));
        call.return_status(renamed)
    }),
];

/// Two arguments that have been read in order.
trait Pair<A, B> {
    fn transpose(self) -> Result<(A, B), Stop>;
}

impl<A, B> Pair<A, B> for (Result<A, Stop>, Result<B, Stop>) {
    fn transpose(self) -> Result<(A, B), Stop> {
        Ok((self.0?, self.1?))
    }
}

impl Call<'_, '_> {
    /// Returns 0, or else -1.
    pub(super) fn return_status<T>(&mut self, result: Result<T, Errno>) -> Return {
        return_int(self.or_errno(result).map_or(-1, |_| 0))
    }

    pub(super) fn close_and_free(&mut self, file: Descriptor) -> Return {
        let address = self.close(file);
        self.host.heap.free(address)?;
        return_int(0)
    }
}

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
    store_bounded(call, buffer, size, &line).and_then(|()| call.return_word(buffer))
}

fn get_delimited(call: &mut Call, [buffer_pointer, size_pointer]: [u64; 2], last: u8) -> Return {
    let file = call.file()?;
    let line = call.get_until(file, call.memory.layout().heap.end, Some(last));
    let (mut buffer, needed) = (call.load_word(buffer_pointer)?, line.len() as u64 + 1);
    if buffer == 0 || call.load_word(size_pointer)? < needed {
        buffer = call.reallocate(buffer, needed)?;
        if buffer == 0 {
            return call.return_word(u64::MAX);
        }
        call.store_word(buffer_pointer, buffer)?;
        call.store_word(size_pointer, needed)?;
    }
    store_bounded(call, buffer, needed, &line)?;
    call.return_word(if line.is_empty() { u64::MAX } else { line.len() as u64 })
}

fn read(call: &mut Call, buffer: u64) -> Return {
    let ([size, count], file) = (call.words()?, call.file()?);
    let bytes =
        call.get_until(file, size.saturating_mul(count).min(call.memory.layout().heap.end), None);
    call.memory.write(buffer, &bytes)?;
    call.return_word((bytes.len() as u64).checked_div(size).unwrap_or(0))
}

fn open(call: &mut Call, path: &[u8], letters: &[u8], replaced: Option<Descriptor>) -> Return {
    let (first, both) = (letters.first().copied().unwrap_or(0), letters.contains(&b'+'));
    let mode = OpenMode {
        read: first == b'r' || both,
        write: first != b'r' || both,
        append: first == b'a',
        create: first != b'r',
        truncate: first == b'w',
        exclusive: letters.contains(&b'x'),
    };
    let opened = if b"rwa".contains(&first) {
        call.open(FileRequest::Open(path, mode), mode, replaced)
    } else {
        Err(Errno::Invalid)
    };
    return_file(call, opened)
}

fn return_file(call: &mut Call, opened: Result<Descriptor, Errno>) -> Return {
    let address = call.or_errno(opened).map_or(0, |file| call.stream(file).address);
    call.return_word(address)
}

fn clear<T>(call: &mut Call, file: Descriptor) -> Option<T> {
    let stream = call.stream(file);
    (stream.at_end, stream.failed) = (false, false);
    None
}

fn seek(call: &mut Call, file: Descriptor, offset: i64, whence: i32) -> Return {
    let sought = Whence::from_c(whence).and_then(|whence| call.seek(file, offset, whence));
    call.return_status(sought)
}
