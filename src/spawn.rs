//! Starts a program in such a way that Ctrl-Z cannot hang the terminal.
//!
//! A new child is in spelunk's process group for a moment, while spelunk waits for it to exec. If
//! Ctrl-Z stopped it then, spelunk could neither go on nor stop, and the prompt would never come
//! back. So spelunk holds the signal back during that moment, which std has no call for.
//!
//! The child inherits the mask, and has SIGTSTP blocked for life. It loses nothing by that: one in a
//! group of its own never gets a Ctrl-Z, and `stty` ends at once.

#![allow(unsafe_code)]

use std::io;
use std::process::{Child, Command};

#[cfg(unix)]
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    use std::ffi::c_int;

    // macOS and the BSDs agree on the other numbers.
    const IS_LINUX: bool = cfg!(any(target_os = "linux", target_os = "android"));
    const SIGTSTP: c_int = if IS_LINUX { 20 } else { 18 };
    const SIGCONT: c_int = if IS_LINUX { 18 } else { 19 };
    const SIG_BLOCK: c_int = if IS_LINUX { 0 } else { 1 };
    const SIG_SETMASK: c_int = if IS_LINUX { 2 } else { 3 };

    /// Room for C's `sigset_t`, which is largest on Linux. All zeros is the empty set.
    type Signals = [u64; 16];
    unsafe extern "C" {
        fn sigaddset(set: &mut Signals, signal: c_int) -> c_int;
        fn pthread_sigmask(how: c_int, new: &Signals, old: Option<&mut Signals>) -> c_int;
        fn sigpending(set: &mut Signals) -> c_int;
        fn sigismember(set: &Signals, signal: c_int) -> c_int;
        safe fn kill(process: i32, signal: c_int) -> c_int;
    }

    let mut ctrl_z = Signals::default();
    let mut before = Signals::default();
    // SAFETY: each reference has room for a `sigset_t`, and neither call keeps a pointer.
    unsafe {
        sigaddset(&mut ctrl_z, SIGTSTP);
        pthread_sigmask(SIG_BLOCK, &ctrl_z, Some(&mut before));
    }
    let child = command.spawn();
    let mut pending = Signals::default();
    // SAFETY: as above.
    let was_pressed =
        unsafe { sigpending(&mut pending) == 0 && sigismember(&pending, SIGTSTP) == 1 };
    if was_pressed && let Ok(child) = &child {
        // This cancels the child's copy of the signal, which could stop it later and for good.
        kill(child.id() as i32, SIGCONT);
    }
    // SAFETY: as above. If Ctrl-Z was pressed, spelunk stops here.
    unsafe { pthread_sigmask(SIG_SETMASK, &before, None) };
    child
}

#[cfg(not(unix))]
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}
