//! Tells whether two names lead to one file, whatever the path or the link.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::Path;

/// False unless both are regular files, since nothing else loses its contents by being written.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    are_same(fs::metadata(a), fs::metadata(b))
}

/// Whether standard input was redirected from `path`.
pub fn is_stdin(path: &Path) -> bool {
    #[cfg(unix)]
    let stdin = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let stdin = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    let metadata = stdin.and_then(|stdin| File::from(stdin).metadata());
    are_same(metadata, fs::metadata(path))
}

fn are_same(a: io::Result<Metadata>, b: io::Result<Metadata>) -> bool {
    matches!((a, b), (Ok(a), Ok(b)) if a.is_file() && identity(&a) == identity(&b))
}

#[cfg(unix)]
fn identity(file: &Metadata) -> impl PartialEq + use<> {
    use std::os::unix::fs::MetadataExt;
    (file.dev(), file.ino())
}

/// Stable Rust gives no file numbers on Windows. Two files hardly ever share both times and a size.
#[cfg(windows)]
fn identity(file: &Metadata) -> impl PartialEq + use<> {
    (file.created().ok(), file.modified().ok(), file.len())
}
