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
    NoProcess = 3, "No such process";
    Interrupted = 4, "Interrupted system call";
    Io = 5, "Input/output error";
    NoAddress = 6, "No such device or address";
    TooManyArguments = 7, "Argument list too long";
    NotExecutable = 8, "Exec format error";
    BadDescriptor = 9, "Bad file descriptor";
    NoChild = 10, "No child processes";
    Again = 11, "Resource temporarily unavailable";
    NoMemory = 12, "Cannot allocate memory";
    Denied = 13, "Permission denied";
    BadAddress = 14, "Bad address";
    Busy = 16, "Device or resource busy";
    Exists = 17, "File exists";
    CrossDevice = 18, "Invalid cross-device link";
    NoDevice = 19, "No such device";
    NotDirectory = 20, "Not a directory";
    IsDirectory = 21, "Is a directory";
    Invalid = 22, "Invalid argument";
    SystemFilesFull = 23, "Too many open files in system";
    TooManyFiles = 24, "Too many open files";
    NotTerminal = 25, "Inappropriate ioctl for device";
    TextBusy = 26, "Text file busy";
    FileTooLarge = 27, "File too large";
    NoSpace = 28, "No space left on device";
    NotSeekable = 29, "Illegal seek";
    ReadOnly = 30, "Read-only file system";
    TooManyLinks = 31, "Too many links";
    BrokenPipe = 32, "Broken pipe";
    Domain = 33, "Numerical argument out of domain";
    Range = 34, "Numerical result out of range";
    Deadlock = 35, "Resource deadlock avoided";
    NameTooLong = 36, "File name too long";
    NoLocks = 37, "No locks available";
    NotImplemented = 38, "Function not implemented";
    NotEmpty = 39, "Directory not empty";
    LinkLoop = 40, "Too many levels of symbolic links";
    NoMessage = 42, "No message of desired type";
    IdentifierRemoved = 43, "Identifier removed";
    NotStream = 60, "Device not a stream";
    NoData = 61, "No data available";
    TimerExpired = 62, "Timer expired";
    NoStreamResources = 63, "Out of streams resources";
    LinkSevered = 67, "Link has been severed";
    Protocol = 71, "Protocol error";
    BadMessage = 74, "Bad message";
    Overflow = 75, "Value too large for defined data type";
    BadCharacter = 84, "Invalid or incomplete multibyte or wide character";
    NotSocket = 88, "Socket operation on non-socket";
    NoDestination = 89, "Destination address required";
    MessageTooLong = 90, "Message too long";
    WrongProtocol = 91, "Protocol wrong type for socket";
    NoProtocolOption = 92, "Protocol not available";
    ProtocolNotSupported = 93, "Protocol not supported";
    NotSupported = 95, "Operation not supported";
    FamilyNotSupported = 97, "Address family not supported by protocol";
    AddressInUse = 98, "Address already in use";
    AddressNotAvailable = 99, "Cannot assign requested address";
    NetworkDown = 100, "Network is down";
    NetworkUnreachable = 101, "Network is unreachable";
    NetworkReset = 102, "Network dropped connection on reset";
    ConnectionAborted = 103, "Software caused connection abort";
    ConnectionReset = 104, "Connection reset by peer";
    NoBuffers = 105, "No buffer space available";
    AlreadyConnected = 106, "Transport endpoint is already connected";
    NotConnected = 107, "Transport endpoint is not connected";
    TimedOut = 110, "Connection timed out";
    ConnectionRefused = 111, "Connection refused";
    HostUnreachable = 113, "No route to host";
    Already = 114, "Operation already in progress";
    InProgress = 115, "Operation now in progress";
    Canceled = 125, "Operation canceled";
    OwnerDead = 130, "Owner died";
    NotRecoverable = 131, "State not recoverable";
}

impl From<io::Error> for Errno {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::NotFound,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::Denied,
            ErrorKind::AlreadyExists => Self::Exists,
            ErrorKind::NotADirectory => Self::NotDirectory,
            ErrorKind::IsADirectory => Self::IsDirectory,
            ErrorKind::DirectoryNotEmpty => Self::NotEmpty,
            ErrorKind::InvalidInput => Self::Invalid,
            ErrorKind::InvalidFilename => Self::NameTooLong,
            ErrorKind::ResourceBusy => Self::Busy,
            ErrorKind::FileTooLarge => Self::FileTooLarge,
            ErrorKind::StorageFull => Self::NoSpace,
            _ => Self::Io,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::message;

    #[test]
    fn every_number_of_the_header_has_a_message() {
        let words = include_str!("../../include/errno.h").split_whitespace();
        for number in words.filter_map(|word| word.parse().ok()) {
            assert!(!message(number).starts_with("Unknown"), "{number}");
        }
    }
}
