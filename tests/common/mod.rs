//! Helpers for the tests that run the binary.

#![allow(dead_code, reason = "each test file uses its own few")]

pub mod words;

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const PROBLEMS: [&str; 2] = ["dungeon", "chimp"];
pub const BINARY: &str = env!("CARGO_BIN_EXE_spelunk");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// The binary, run from the project's root with the words of `arguments`.
pub fn spelunk(arguments: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(BINARY);
    command
        .args(arguments.split_whitespace())
        .current_dir(root())
        .env_remove("COLUMNS");
    command.timeout(Duration::from_secs(60));
    command
}

/// What a run that must succeed prints.
pub fn stdout(arguments: &str, input: impl Into<Vec<u8>>) -> String {
    let output = spelunk(arguments)
        .write_stdin(input)
        .assert()
        .success()
        .get_output()
        .stdout
        .clone();
    String::from_utf8(output).unwrap()
}

/// What a run of `stress` prints, less the project's paths. It must end with the given exit code.
#[track_caller]
pub fn printed(command: &mut assert_cmd::Command, code: i32) -> String {
    let run = command.assert().code(code);
    without_paths(str::from_utf8(&run.get_output().stdout).unwrap())
}

/// The project may be in any folder, whose name may hold a word that a test looks for.
pub fn without_paths(text: &str) -> String {
    text.replace(BINARY, "BINARY").replace(SCRATCH, "SCRATCH")
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// What is in `folder`, in order, less hidden files such as editors leave.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let mut paths: Vec<_> = all
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    paths
}

/// An empty folder for one test's files.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(SCRATCH).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Builds `source` with the words of `compiler`, which must have nothing to say. The file is given
/// by its whole path, as editors give it, so `__FILE__` and a trace name it alike.
pub fn build(compiler: &str, name: &str, source: &str) -> PathBuf {
    let label = format!("{name}-{compiler}");
    let folder = scratch(&label.replace(|c: char| !c.is_alphanumeric(), "-"));
    let is_rust = compiler.contains("rustc");
    let file = if is_rust { "main.rs" } else { "main.c" };
    let program = format!("main{EXE_SUFFIX}");
    fs::write(folder.join(file), source).unwrap();
    let mut words = compiler.split(' ');
    assert_cmd::Command::new(words.next().unwrap())
        .args(words)
        .arg(folder.join(file))
        .args(["-o", &program])
        .current_dir(&folder)
        .assert()
        .success()
        .stderr("");
    folder.join(program)
}

/// `text` with LF in place of each CRLF.
pub fn with_lf(text: &[u8]) -> Vec<u8> {
    String::from_utf8_lossy(text).replace("\r\n", "\n").into()
}

/// The names of the generated families that begin with `prefix`.
pub fn families(prefix: &str) -> Vec<String> {
    let list = stdout("gen --list", "");
    let names = list.lines().filter_map(|line| line.split(' ').next());
    names
        .filter(|name| name.starts_with(prefix))
        .map(String::from)
        .collect()
}

/// The first line in which two outputs differ, line ends included.
pub fn first_difference(expected: &[u8], found: &[u8]) -> Option<String> {
    let mut expected_lines = expected.split_inclusive(|&byte| byte == b'\n');
    let mut found_lines = found.split_inclusive(|&byte| byte == b'\n');
    let show = |line: Option<&[u8]>| match line {
        Some(line) => format!("\"{}\"", line.escape_ascii()),
        None => "nothing".into(),
    };
    let mut number = 1;
    loop {
        match (expected_lines.next(), found_lines.next()) {
            (None, None) => return None,
            (expected, found) if expected == found => number += 1,
            (expected, found) => {
                let [expected, found] = [expected, found].map(show);
                return Some(format!("line {number}: expected {expected}, found {found}"));
            }
        }
    }
}

/// The name of the test that is running, as part of a file's name.
pub fn test_name() -> String {
    std::thread::current().name().unwrap().replace(':', "-")
}

/// Waits for what is about to happen, and gives up after half a minute.
pub fn comes_true(mut condition: impl FnMut() -> bool) -> bool {
    (0..30_000).any(|_| {
        std::thread::sleep(Duration::from_millis(1));
        condition()
    })
}

/// Says that a test cannot run here, which in CI is a failure.
pub fn skip(reason: &str) {
    assert!(env::var_os("CI").is_none(), "CI skips no test: {reason}");
    // `eprintln!` would be hidden, since the test passes.
    let _ = writeln!(io::stderr(), "skipped {}: {reason}", test_name());
}
