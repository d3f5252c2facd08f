//! Raises the limit on the stack, which std has no call for. Programs started later inherit it.

#![allow(unsafe_code)]

/// Goes as far as the system allows, and returns whether that is all the way.
#[cfg(all(unix, target_pointer_width = "64"))]
pub fn raise() -> bool {
    use std::ffi::c_int;

    /// About what judges give.
    const STACK_BYTES: u64 = 256 << 20;

    /// C's `struct rlimit`, on every 64-bit Unix.
    #[repr(C)]
    #[derive(Default)]
    struct Limit {
        current: u64,
        most: u64,
    }
    const RLIMIT_STACK: c_int = 3;
    unsafe extern "C" {
        fn getrlimit(resource: c_int, limit: &mut Limit) -> c_int;
        fn setrlimit(resource: c_int, limit: &Limit) -> c_int;
    }

    let mut limit = Limit::default();
    // SAFETY: the call writes one `struct rlimit`, which `limit` is, and keeps no pointer to it.
    if unsafe { getrlimit(RLIMIT_STACK, &mut limit) } != 0 {
        return false;
    }
    limit.current = limit.current.max(STACK_BYTES).min(limit.most);
    // SAFETY: as above, but this call only reads.
    let is_set = unsafe { setrlimit(RLIMIT_STACK, &limit) } == 0;
    is_set && limit.current >= STACK_BYTES
}

/// On Windows a program's stack is fixed when it is linked.
#[cfg(not(all(unix, target_pointer_width = "64")))]
pub fn raise() -> bool {
    false
}
