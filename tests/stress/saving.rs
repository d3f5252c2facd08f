//! `--save` replaces no file, and writes nothing twice.

use crate::common::entries;
use crate::{Folder, ROOM, TRAP, assert_has, unruly};
use predicates::str::contains;
use std::fs;
use std::path::PathBuf;

/// What a program that prints nothing is found to fail on.
const LEAST: &str = "1 1 2\nSE\n\n0 0 0\n";
const ONE: &str = "Escaped in 1 minute(s).\n";

fn contents(folder: &Folder) -> Vec<(Option<Vec<u8>>, PathBuf)> {
    let files = entries(&folder.0).into_iter();
    files.map(|file| (fs::read(&file).ok(), file)).collect()
}

/// Runs a failing program with `--save NAME`, which must name the pair `saved`, and change no file.
/// Returns how many files it added.
#[track_caller]
fn saves(folder: &Folder, name: &str, saved: &str) -> usize {
    let before = contents(folder);
    let report = folder.report("quit", &format!("a.in --save {name}"), 1);
    let [input, answers] = ["in", "out"].map(|extension| format!("{saved}.{extension}"));
    let note = match saved.rsplit_once('-') {
        Some((name, _)) => format!("The name {name} is taken by something else.\n"),
        None => String::new(),
    };
    let told = format!("It is kept in {input}, and its answers in {answers}\n{note}\n");
    assert_has(&report, &[&told], &[]);
    assert_eq!([folder.read(&input), folder.read(&answers)], [LEAST, ONE]);
    let after = contents(folder);
    assert!(before.iter().all(|file| after.contains(file)));
    after.len() - before.len()
}

/// Each of six files is there or not. Those that are there make a right pair.
#[test]
fn it_takes_the_first_name_that_no_file_has() {
    let files = ["k.in", "k.out", "k.ans", "k-2.in", "k-2.out", "k-2.ans"];
    let texts = [ROOM, "Escaped in 2 minute(s).\n", ""];
    for present in 0..1 << files.len() {
        let folder = Folder::with(ROOM);
        for i in (0..files.len()).filter(|i| present >> i & 1 == 1) {
            folder.write(files[i], texts[i % 3]);
        }
        let saved = match (present & 0b111, present >> 3) {
            (0, _) => "k",
            (_, 0) => "k-2",
            _ => "k-3",
        };
        assert_eq!(saves(&folder, "k", saved), 2);
    }
}

#[test]
fn it_passes_by_an_input_a_folder_a_link_and_a_pipe() {
    let folder = Folder::with(ROOM);
    assert_eq!(saves(&folder, "a", "a-2"), 2);
    fs::create_dir(folder.0.join("b.1.out")).unwrap();
    assert_eq!(saves(&folder, "b.1", "b.1-2"), 2);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("nowhere", folder.0.join("c.in")).unwrap();
        assert_eq!(saves(&folder, "c", "c-2"), 2);
        let mut mkfifo = assert_cmd::Command::new("mkfifo");
        mkfifo.arg(folder.0.join("d.in")).assert().success();
        assert_has(&folder.report("quit", "a.in --save d", 1), &["d-2.in"], &[]);
    }
}

#[test]
fn a_pair_that_holds_just_these_bytes_is_named_and_not_written_again() {
    let folder = Folder::with(ROOM);
    for (name, saved) in [("k", "k"), ("a", "a-2")] {
        assert_eq!([0; 3].map(|_| saves(&folder, name, saved)), [2, 0, 0]);
    }
    let [other_input, other_answers] = [LEAST.replace("SE", "ES"), ONE.replace('1', "2")];
    for [input, answers] in [[&other_input, ONE], [LEAST, &other_answers], [LEAST, ""]] {
        let folder = Folder::with(ROOM);
        folder.write("k.in", input);
        folder.write("k.out", answers);
        assert_eq!(saves(&folder, "k", "k-2"), 2);
    }
}

#[test]
fn a_name_may_end_in_dot_in() {
    let folder = Folder::with(ROOM);
    for (name, saved) in [("k.in", "k"), ("b.1.IN", "b.1"), ("a.in", "a-2")] {
        assert_eq!(saves(&folder, name, saved), 2);
    }
}

#[test]
fn a_missing_folder_is_made_once_there_is_something_to_save() {
    let folder = Folder::with(ROOM);
    crate::assert_passes_with(&folder, "a.in --save tests/new/k", "");
    assert_eq!(entries(&folder.0).len(), 1);
    assert_eq!(saves(&folder, "tests/new/k", "tests/new/k"), 1);
    let report = folder.report("no-crlf", "a.in --save other/k", 0);
    assert_has(&report, &["other/k-crlf.out"], &["add --save"]);
    assert_has(&folder.read("other/k-crlf.in"), &["\r\n"], &[]);
}

#[test]
fn a_name_with_no_file_name_is_refused_before_anything_is_run() {
    let folder = Folder::with(ROOM);
    for start in ["", "tests/", "b.in/"] {
        for end in ["", ".", "..", ".in", "..IN"] {
            let mut stress = folder.stress("crash-once", &format!("a.in --save={start}{end}"));
            let run = stress.assert().code(2).stdout("");
            run.stderr(contains("--save needs a file name"));
            assert_eq!(entries(&folder.0).len(), 1);
        }
    }
}

#[test]
fn a_pass_writes_only_the_crlf_pair_and_only_once() {
    let folder = Folder::with(ROOM);
    folder.write("k.in", "notes");
    crate::assert_passes_with(&folder, "a.in --save k", "");
    assert_eq!(entries(&folder.0).len(), 2);
    for seed in 1..=3 {
        let arguments = format!("dungeon a.in --save k --seed {seed}");
        let report = folder.report_on(&unruly("no-crlf"), &arguments, 0);
        assert_has(&report, &["k-crlf.out", " k-crlf.in "], &["taken"]);
        assert_eq!(entries(&folder.0).len(), 4);
    }
    folder.write("k-crlf.in", TRAP);
    let report = folder.report("no-crlf", "a.in --save k", 0);
    assert_has(&report, &[" k-crlf-2.in ", "k-crlf is taken"], &[]);
    assert_eq!(folder.read("k-crlf.in"), TRAP);
}
