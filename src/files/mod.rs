//! The files that a command reads and writes.

mod destination;
mod identity;
mod source;

pub use destination::{Destination, Work};
pub use identity::is_same_file;
pub use source::Source;

use crate::generate::random::any_seed;
use std::env;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

/// A new file in the temporary folder, open to read and to write.
pub fn create_temporary(extension: &str) -> io::Result<(File, PathBuf)> {
    let folder = env::temp_dir();
    let with_folder = |error| io::Error::other(format!("{folder:?}: {error}"));
    create_in(&folder, extension).map_err(with_folder)
}

/// A file with a name that nothing in `folder` has.
fn create_in(folder: &Path, extension: &str) -> io::Result<(File, PathBuf)> {
    loop {
        let path = folder.join(format!("spelunk-{}.{extension}", any_seed()));
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            file => return Ok((file?, path)),
        }
    }
}
