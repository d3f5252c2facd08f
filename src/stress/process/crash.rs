//! What a failing exit status, and stderr, say about how a program ended.

use super::program::End;
use std::process::ExitStatus;

/// Windows gives the fault that ended a program as its exit code.
const STATUS_ACCESS_VIOLATION: u32 = 0xc000_0005;
const STATUS_STACK_OVERFLOW: u32 = 0xc000_00fd;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crash {
    /// A small exit code, such as the program may have chosen itself.
    Status,
    /// On Unix this is a bad address or a full stack, and there is no telling which.
    Segfault,
    AccessViolation,
    StackOverflow,
    /// Any other signal or fault.
    Other,
}

impl Crash {
    pub fn of(end: End) -> Option<Crash> {
        let End::Exited(status) = end else {
            return None;
        };
        match status.code() {
            Some(0) => None,
            Some(code) => Some(Crash::of_code(code)),
            None if is_segfault(status) => Some(Crash::Segfault),
            None => Some(Crash::Other),
        }
    }

    pub fn of_code(code: i32) -> Crash {
        match code as u32 {
            STATUS_ACCESS_VIOLATION => Crash::AccessViolation,
            STATUS_STACK_OVERFLOW => Crash::StackOverflow,
            _ if (-255..=255).contains(&code) => Crash::Status,
            _ => Crash::Other,
        }
    }
}

pub fn has_sanitizer_report(stderr: &[u8]) -> bool {
    let text = String::from_utf8_lossy(stderr);
    // Go's panics have UBSan's words too.
    let is_ubsan = text.contains(": runtime error: ") && !text.contains("panic: runtime error: ");
    is_ubsan || text.contains("Sanitizer:")
}

#[cfg(unix)]
fn is_segfault(status: ExitStatus) -> bool {
    const SIGSEGV: i32 = 11;
    std::os::unix::process::ExitStatusExt::signal(&status) == Some(SIGSEGV)
}

#[cfg(not(unix))]
fn is_segfault(_: ExitStatus) -> bool {
    false
}
