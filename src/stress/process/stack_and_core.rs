//! Sets the sizes of stack and core file, which std has no call for. Later programs inherit them.
//!
//! This is done on 64-bit Unix only. In 32 bits the C libraries disagree on the size of a limit,
//! and on Windows a program's stack is fixed when it is linked.

#![allow(unsafe_code)]

use std::ffi::c_int;

/// About what judges give.
pub const STACK_MB: u64 = 256;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;

/// Goes as far as the system allows, and returns whether that is all the way.
pub fn raise_stack() -> bool {
    let wanted = STACK_MB << 20;
    change(RLIMIT_STACK, |bytes| bytes.max(wanted)).is_some_and(|bytes| bytes >= wanted)
}

/// Each endless recursion would otherwise dump the whole stack into the user's folder.
pub fn forbid_core_files() {
    // Only a limit of 1 keeps Linux from piping a core to a crash reporter. FreeBSD creates a file
    // under any limit but 0.
    let bytes = if cfg!(target_os = "linux") { 1 } else { 0 };
    change(RLIMIT_CORE, |_| bytes);
}

/// Returns the new limit, which is no more than the system allows.
#[cfg(all(unix, target_pointer_width = "64"))]
fn change(resource: c_int, new: impl Fn(u64) -> u64) -> Option<u64> {
    /// C's `struct rlimit`, on every 64-bit Unix.
    #[repr(C)]
    #[derive(Default)]
    struct Limit {
        current: u64,
        most: u64,
    }
    unsafe extern "C" {
        fn getrlimit(resource: c_int, limit: &mut Limit) -> c_int;
        fn setrlimit(resource: c_int, limit: &Limit) -> c_int;
    }

    let mut limit = Limit::default();
    // SAFETY: the call writes one `struct rlimit`, which `limit` is, and keeps no pointer to it.
    if unsafe { getrlimit(resource, &mut limit) } != 0 {
        return None;
    }
    limit.current = new(limit.current).min(limit.most);
    // SAFETY: as above, but this call only reads.
    let is_set = unsafe { setrlimit(resource, &limit) } == 0;
    is_set.then_some(limit.current)
}

#[cfg(not(all(unix, target_pointer_width = "64")))]
fn change(_: c_int, _: impl Fn(u64) -> u64) -> Option<u64> {
    None
}
