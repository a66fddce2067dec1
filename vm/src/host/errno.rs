//! Error numbers, with Linux's values and the messages that its programs expect.

use std::io::{self, ErrorKind};

macro_rules! errors {
    ($($name:ident = $number:literal, $message:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Errno {
            $($name = $number,)*
        }

        /// What `strerror` says of `number`.
        pub(super) fn message(number: i32) -> String {
            match number {
                0 => "Success".to_owned(),
                $(number if number == Errno::$name as i32 => $message.to_owned(),)*
                _ => format!("Unknown error {number}"),
            }
        }
    };
}

errors! {
    NotPermitted = 1, "Operation not permitted";
    NotFound = 2, "No such file or directory";
    Interrupted = 4, "Interrupted system call";
    Io = 5, "Input/output error";
    BadDescriptor = 9, "Bad file descriptor";
    Again = 11, "Resource temporarily unavailable";
    NoMemory = 12, "Cannot allocate memory";
    Denied = 13, "Permission denied";
    Exists = 17, "File exists";
    NotDirectory = 20, "Not a directory";
    IsDirectory = 21, "Is a directory";
    Invalid = 22, "Invalid argument";
    TooManyFiles = 24, "Too many open files";
    NotTerminal = 25, "Inappropriate ioctl for device";
    FileTooLarge = 27, "File too large";
    NoSpace = 28, "No space left on device";
    NotSeekable = 29, "Illegal seek";
    Domain = 33, "Numerical argument out of domain";
    Range = 34, "Numerical result out of range";
    NotImplemented = 38, "Function not implemented";
    Overflow = 75, "Value too large for defined data type";
    BadCharacter = 84, "Invalid or incomplete multibyte or wide character";
}

impl From<io::Error> for Errno {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::NotFound,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::Denied,
            ErrorKind::AlreadyExists => Self::Exists,
            ErrorKind::NotADirectory => Self::NotDirectory,
            ErrorKind::IsADirectory => Self::IsDirectory,
            ErrorKind::InvalidInput | ErrorKind::InvalidFilename => Self::Invalid,
            ErrorKind::StorageFull => Self::NoSpace,
            _ => Self::Io,
        }
    }
}
