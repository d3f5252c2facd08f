//! Files in the temporary folder.

use crate::generate::random::any_seed;
use std::env;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::PathBuf;

/// Writes `input` to a new file that stays, for the user to look at.
pub fn kept(input: &[u8]) -> io::Result<PathBuf> {
    let (mut file, path) = create()?;
    if let Err(error) = file.write_all(input) {
        let _ = fs::remove_file(path);
        return Err(in_folder(error));
    }
    Ok(path)
}

/// A file from which to read `input`. It is gone once it is closed, however spelunk ends.
pub fn nameless(input: &[u8]) -> io::Result<File> {
    let (mut file, path) = create()?;
    fs::remove_file(path)?;
    file.write_all(input).map_err(in_folder)?;
    file.rewind()?;
    Ok(file)
}

/// A file with a name that nothing in the folder has, open to read and to write.
fn create() -> io::Result<(File, PathBuf)> {
    loop {
        let path = env::temp_dir().join(format!("spelunk-{}.in", any_seed()));
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            file => return Ok((file.map_err(in_folder)?, path)),
        }
    }
}

fn in_folder(error: io::Error) -> io::Error {
    io::Error::other(format!("{:?}: {error}", env::temp_dir()))
}
