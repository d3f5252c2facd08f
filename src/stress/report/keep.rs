//! `--save`: writes a failing input and its answers, under a name that no file has.

use crate::stress::input_file::InputFile;
use crate::stress::options::Options;
use crate::terminal::say;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

/// Does what `--save` asks, if it was given. Returns the two files, or says why there are none.
pub fn save(options: &Options, input: &InputFile) -> Option<[PathBuf; 2]> {
    let name = options.save.as_ref()?;
    let files = (1..).find_map(|number| unused(name, number))?;
    for (path, bytes) in files.iter().zip([&input.text, &input.answers()]) {
        if let Err(error) = File::create_new(path).and_then(|mut file| file.write_all(bytes)) {
            say(&format!("--save cannot write {path:?}: {error}"));
            return None;
        }
    }
    Some(files)
}

/// The pair with this `number`, of `NAME`, `NAME-2`, `NAME-3` and so on, unless it is taken.
fn unused(name: &OsStr, number: u64) -> Option<[PathBuf; 2]> {
    let file = |extension| {
        let mut file = name.to_os_string();
        file.push(match number {
            1 => format!(".{extension}"),
            _ => format!("-{number}.{extension}"),
        });
        PathBuf::from(file)
    };
    // An old `.ans` would be taken for the new input's answers. A link that leads nowhere counts.
    let is_taken = |extension| file(extension).symlink_metadata().is_ok();
    let is_free = !["in", "out", "ans"].into_iter().any(is_taken);
    is_free.then(|| ["in", "out"].map(file))
}
