//! `--save`: keeps an input and its answers as `NAME`, or `NAME-2` and so on, and replaces no file.

use crate::stress::input_file::InputFile;
use crate::stress::options::Options;
use crate::terminal::say;
use crate::text::shown;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

/// Does what `--save` asks, if it was given, with `suffix` added to the name. Returns the two files
/// and any line to add about that name, or says why there are none.
pub fn save(options: &Options, suffix: &str, input: &InputFile) -> Option<([PathBuf; 2], String)> {
    let mut name = options.save.clone()?;
    name.push(suffix);
    let folder = Path::new(&name).parent()?;
    if let Err(error) = fs::create_dir_all(folder) {
        say(&format!("--save cannot make {folder:?}: {error}"));
        return None;
    }
    let contents = [("in", &input.text), ("out", &input.answers())];
    let pair = |number| contents.map(|(extension, text)| (file(&name, number, extension), text));
    let is_kept = |number| pair(number).iter().all(|(path, text)| holds(path, text));
    let number = (1..).find(|&number| is_free(&name, number) || is_kept(number))?;
    if !is_kept(number) {
        for (path, text) in &pair(number) {
            if let Err(error) = File::create_new(path).and_then(|mut file| file.write_all(text)) {
                say(&format!("--save cannot write {path:?}: {error}"));
                return None;
            }
        }
    }
    let name = shown(Path::new(&name));
    let note = (number > 1).then(|| format!("\nThe name {name} is taken by something else."));
    Some((pair(number).map(|(path, _)| path), note.unwrap_or_default()))
}

fn file(name: &OsStr, number: u64, extension: &str) -> PathBuf {
    let mut file = name.to_os_string();
    file.push(match number {
        1 => format!(".{extension}"),
        _ => format!("-{number}.{extension}"),
    });
    PathBuf::from(file)
}

/// An old `.ans` would be taken for the new input's answers. A link that leads nowhere counts.
fn is_free(name: &OsStr, number: u64) -> bool {
    let is_taken = |extension| file(name, number, extension).symlink_metadata().is_ok();
    !["in", "out", "ans"].into_iter().any(is_taken)
}

/// The length comes first, so that a pipe or a huge file is never read.
fn holds(path: &Path, text: &[u8]) -> bool {
    let is_as_long = fs::metadata(path).is_ok_and(|old| old.len() == text.len() as u64);
    is_as_long && fs::read(path).is_ok_and(|old| old == text)
}
