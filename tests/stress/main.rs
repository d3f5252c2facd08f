//! `spelunk stress` on programs that misbehave. Those that are merely wrong are in `mistakes/`.

mod answer_files;
mod arguments;
#[path = "../common/mod.rs"]
mod common;
mod left_out;
mod notes;
#[cfg(target_os = "linux")]
mod pausing;
mod reports;
mod running;
mod sanitizers;
mod saving;
mod timing;
#[allow(dead_code, reason = "declared only so that rustfmt and clippy see it")]
mod unruly;

use assert_cmd::Command;
use common::words::assert_has;
use common::{BINARY, build, printed, scratch, spelunk};
use predicates::str::starts_with;
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

static UNRULY: LazyLock<PathBuf> =
    LazyLock::new(|| build("rustc", "unruly", include_str!("unruly.rs")));
const ROOM: &str = "1 2 2\nS.\n#E\n\n";
const TRAP: &str = "1 1 3\nS#E\n\n";

/// A folder of its own for one run, which is also its temporary folder.
struct Folder(PathBuf);

impl Folder {
    fn new() -> Folder {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        Folder(scratch(&format!("stress-{}-{number}", common::test_name())))
    }

    /// With `cases` and the terminator in `a.in`.
    fn with(cases: &str) -> Folder {
        let folder = Folder::new();
        folder.write("a.in", &format!("{cases}0 0 0\n"));
        folder
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    fn spelunk(&self, arguments: &str) -> Command {
        let mut command = spelunk(arguments);
        command
            .current_dir(&self.0)
            .envs(["TMPDIR", "TMP"].map(|name| (name, &self.0)));
        command
    }

    fn stress(&self, mode: &str, options: &str) -> Command {
        let mut command = self.spelunk(&format!("stress dungeon --seed 7 {options} -c"));
        command.arg(unruly(mode));
        command
    }

    /// What `stress` prints, which must end with the given exit code.
    #[track_caller]
    fn report(&self, mode: &str, options: &str, code: i32) -> String {
        printed(&mut self.stress(mode, options), code)
    }

    /// As `report`, for any command.
    #[track_caller]
    fn report_on(&self, command: &str, arguments: &str, code: i32) -> String {
        let mut stress = self.spelunk(&format!("stress {arguments} -c"));
        printed(stress.arg(command), code)
    }
}

/// A right program passes, and `stress` has just this to say on stderr.
#[track_caller]
fn assert_passes_with(folder: &Folder, arguments: &str, stderr: &str) {
    let run = folder.stress("right", arguments).assert().success();
    run.stdout(starts_with("Passed")).stderr(stderr.to_string());
}

fn unruly(mode: &str) -> String {
    format!("'{}' {mode} \"{BINARY}\"", UNRULY.display())
}
