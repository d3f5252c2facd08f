//! Finds the test files in a folder.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// Every `.in` file below `folder`, in any letter case, in order of path. Hidden files and folders
/// are left out, since editors and macOS make such copies of a file.
pub fn inputs_below(folder: &Path) -> io::Result<Vec<PathBuf>> {
    // Links are followed, but to no folder twice, and to none that holds this one.
    let real_path = folder.canonicalize()?;
    let mut seen: HashSet<_> = real_path.ancestors().map(PathBuf::from).collect();
    let mut inputs = Vec::new();
    search(folder, &mut seen, &mut inputs)?;
    if inputs.is_empty() {
        return Err(io::Error::other("the folder has no .in files"));
    }
    Ok(inputs)
}

pub fn is_named_as_input(path: &Path) -> bool {
    has_extension(path, "in")
}

/// In any letter case.
pub fn has_extension(path: &Path, wanted: &str) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case(wanted)
}

fn search(folder: &Path, seen: &mut HashSet<PathBuf>, inputs: &mut Vec<PathBuf>) -> io::Result<()> {
    let with_path = |error| io::Error::other(format!("{folder:?}: {error}"));
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(with_path)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            paths.push(entry.path());
        }
    }
    paths.sort();
    for path in paths {
        if path.is_dir() {
            if seen.insert(path.canonicalize()?) {
                search(&path, seen, inputs)?;
            }
        } else if is_named_as_input(&path) {
            inputs.push(path);
        }
    }
    Ok(())
}
