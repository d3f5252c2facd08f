//! Where a command's output goes.
//!
//! A file is written as a draft beside it, which takes its place only when it is whole. So a run
//! that fails leaves the old file as it was.

use super::create_in;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

pub enum Destination {
    Stdout,
    File(PathBuf),
}

/// How the work that wrote the output went.
#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    Done,
    /// It has said why. What it wrote before that is still worth having.
    Failed,
}

impl From<Option<OsString>> for Destination {
    fn from(argument: Option<OsString>) -> Destination {
        match argument {
            Some(path) if path != "-" => Destination::File(path.into()),
            _ => Destination::Stdout,
        }
    }
}

impl Destination {
    pub fn write_all(&self, bytes: &[u8]) -> io::Result<()> {
        self.write(|out| out.write_all(bytes).map(|()| Work::Done))?;
        Ok(())
    }

    pub fn write(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<Work>) -> io::Result<Work> {
        match self {
            Destination::Stdout => buffered(io::stdout().lock(), fill),
            Destination::File(path) => {
                let with_path = |error| io::Error::other(format!("{path:?}: {error}"));
                replace(path, fill).map_err(with_path)
            }
        }
    }
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<Work>) -> io::Result<Work> {
    let Some(draft) = Draft::beside(path) else {
        return buffered(File::create(path)?, fill);
    };
    let work = buffered(&draft.file, fill)?;
    let has_something = draft.file.metadata()?.len() > 0;
    if work == Work::Done || has_something {
        fs::rename(&draft.path, &draft.target)?;
    }
    Ok(work)
}

fn buffered(
    out: impl Write,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<Work>,
) -> io::Result<Work> {
    let mut out = BufWriter::new(out);
    let work = fill(&mut out)?;
    out.flush()?;
    Ok(work)
}

/// A new file that is removed when it is dropped, unless it has been renamed.
struct Draft {
    file: File,
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// Nothing where a draft cannot stand in, as for a device, or a file that may not be written.
    fn beside(path: &Path) -> Option<Draft> {
        // These lead to a stream that is open already, though it may be a file's.
        if path.starts_with("/dev/stdout") || path.starts_with("/dev/fd") {
            return None;
        }
        let mut target = path.to_path_buf();
        let mut permissions = None;
        if fs::symlink_metadata(path).is_ok() {
            // A link stays, and the file that it leads to is replaced.
            target = fs::canonicalize(path)
                .ok()
                .filter(|target| target.is_file())?;
            let old = File::options().write(true).open(&target).ok()?;
            permissions = Some(old.metadata().ok()?.permissions());
        }
        let (file, path) = create_in(target.parent()?, "draft").ok()?;
        let draft = Draft { file, path, target };
        if let Some(permissions) = permissions {
            draft.file.set_permissions(permissions).ok()?;
        }
        Some(draft)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
