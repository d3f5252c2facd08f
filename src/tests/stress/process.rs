//! How a program ends on another system. Real processes are in `tests/stress`.

use crate::stress::process::Crash;

/// The codes are as Windows shows them in decimal. The last two are a failed stack check and a
/// division by zero.
#[test]
fn a_fault_on_windows_is_not_taken_for_a_status_that_the_program_chose() {
    for (code, crash) in [
        (1, Crash::Status),
        (-1, Crash::Status),
        (-1_073_741_819, Crash::AccessViolation),
        (-1_073_741_571, Crash::StackOverflow),
        (-1_073_740_791, Crash::Other),
        (-1_073_741_676, Crash::Other),
    ] {
        assert_eq!(Crash::of_code(code), crash, "{code}");
    }
}
