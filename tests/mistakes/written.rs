//! The suite as `gen --suite` writes it.

use crate::common::{PROBLEMS, entries, scratch, spelunk, stdout};
use predicates::str::contains;
use std::fs;
use std::path::Path;
use std::sync::OnceLock;

pub const SEEDS: [usize; 3] = [0, 1, 2];

#[derive(PartialEq)]
pub struct File {
    pub name: String,
    pub input: String,
    pub output: String,
}

/// Each is written once, for all the tests.
pub fn suite(problem: &str, seed: usize) -> &'static [File] {
    static SUITES: [[OnceLock<Vec<File>>; SEEDS.len()]; 2] =
        [const { [const { OnceLock::new() }; SEEDS.len()] }; 2];
    let suites = &SUITES[usize::from(problem == "chimp")];
    suites[seed].get_or_init(|| write(problem, seed, &scratch(&format!("suite-{problem}-{seed}"))))
}

fn write(problem: &str, seed: usize, folder: &Path) -> Vec<File> {
    let mut command = spelunk(&format!("gen {problem} --seed {seed} --suite"));
    command
        .arg(folder)
        .assert()
        .success()
        .stdout(contains(" pairs "))
        .stderr("");
    let inputs = entries(folder)
        .into_iter()
        .filter(|path| path.extension().unwrap() == "in");
    let read = |path: &Path| File {
        name: path.file_stem().unwrap().to_string_lossy().into(),
        input: fs::read_to_string(path).unwrap(),
        output: fs::read_to_string(path.with_extension("out")).unwrap(),
    };
    inputs.map(|path| read(&path)).collect()
}

#[test]
fn it_is_small_legal_and_answered() {
    for problem in PROBLEMS {
        let files = suite(problem, 0);
        let bytes: usize = files.iter().map(|file| file.input.len()).sum();
        assert!((20..=40).contains(&files.len()) && bytes <= 3 << 20);
        for (number, file) in (1..).zip(files) {
            assert!(file.name.starts_with(&format!("{number:02}-")));
            assert!(
                stdout("--strict", &*file.input) == file.output,
                "{}",
                file.name
            );
        }
    }
}

#[test]
fn it_depends_on_the_seed_and_replaces_only_its_own_files() {
    for problem in PROBLEMS {
        let folder = scratch(&format!("suite-{problem}-again")).join("new/deeper");
        assert!(write(problem, 1, &folder) != suite(problem, 2));
        fs::write(folder.join("99-mine.txt"), "mine").unwrap();
        assert!(write(problem, 2, &folder) == suite(problem, 2));
        assert_eq!(
            fs::read_to_string(folder.join("99-mine.txt")).unwrap(),
            "mine"
        );
        assert_eq!(entries(&folder).len(), 2 * suite(problem, 2).len() + 1);
    }
}

#[test]
fn answers_under_the_name_that_problemtools_uses_are_rewritten_with_their_input() {
    let folder = scratch("suite-with-ans");
    let answers = folder.join("10-random-small.ans");
    fs::write(&answers, "those of another seed").unwrap();
    let files = write("dungeon", 1, &folder);
    assert_eq!(fs::read_to_string(answers).unwrap(), files[9].output);
    assert_eq!(entries(&folder).len(), 2 * files.len() + 1);
}

#[test]
fn a_folder_that_cannot_be_written_is_an_error() {
    let run = spelunk("gen chimp --seed 1 --suite Cargo.toml/suite").assert();
    run.code(1)
        .stdout("")
        .stderr(contains("cannot make the folder \"Cargo.toml/suite\""));
}
