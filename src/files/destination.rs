//! Where a command's output goes.
//!
//! A file is written in place, as by the shell's `>`, but it is opened only at the first byte of
//! output, or at the end of a run that succeeds with none. So a run that fails before it has
//! anything to write leaves the old file as it was. One that fails or is interrupted later leaves
//! what it had written.

use std::ffi::OsString;
use std::fs::File;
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
                let with_path =
                    |error: io::Error| io::Error::new(error.kind(), format!("{path:?}: {error}"));
                in_place(path, fill).map_err(with_path)
            }
        }
    }
}

fn in_place(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<Work>,
) -> io::Result<Work> {
    let mut file = LazyFile { path, file: None };
    let work = buffered(&mut file, fill)?;
    if work == Work::Done {
        file.open()?;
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

/// A file that is created, or emptied, when it is first needed.
struct LazyFile<'a> {
    path: &'a Path,
    file: Option<File>,
}

impl LazyFile<'_> {
    fn open(&mut self) -> io::Result<&mut File> {
        let file = match self.file.take() {
            Some(file) => file,
            None => File::create(self.path)?,
        };
        Ok(self.file.insert(file))
    }
}

impl Write for LazyFile<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.open()?.write(bytes)
    }

    /// A `File` holds nothing back.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
