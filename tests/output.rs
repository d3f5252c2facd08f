//! `-o FILE`: what it writes, and what it never loses.

mod common;

use common::{BINARY, entries, scratch, spelunk, stdout};
use predicates::str::contains;
use std::fs;
use std::path::PathBuf;

const INPUT: &str = "1 1 3\nS#E\n\n1 1 2\nSE\n\n0 0 0\n";
const OLD: &str = "the old contents";

/// A folder with `a.in`, and with `out` to be written over.
fn folder(name: &str) -> PathBuf {
    let folder = scratch(&format!("output-{name}"));
    fs::write(folder.join("a.in"), INPUT).unwrap();
    fs::write(folder.join("out"), OLD).unwrap();
    folder
}

#[test]
fn each_command_writes_what_it_would_print() {
    let folder = folder("each");
    for arguments in [
        "",
        "--explain --strict",
        "extract 2",
        "gen chimp --seed 1",
        "submit dungeon --plain",
    ] {
        let mut command = spelunk(&format!("{arguments} -o out"));
        command
            .current_dir(&folder)
            .write_stdin(INPUT)
            .assert()
            .success()
            .stdout("")
            .stderr("");
        assert_eq!(
            fs::read_to_string(folder.join("out")).unwrap(),
            stdout(arguments, INPUT)
        );
        let run = spelunk(&format!("{arguments} -o missing/out")).assert();
        run.code(1).stderr(contains("\"missing/out\""));
    }
    assert_eq!(entries(&folder).len(), 2);
}

#[test]
fn an_input_is_not_written_over_by_any_path() {
    let folder = folder("inputs");
    fs::hard_link(folder.join("a.in"), folder.join("link")).unwrap();
    for arguments in [
        "a.in -o a.in",
        "out a.in -o ./a.in",
        "a.in -o link",
        "extract 1 link -o a.in",
    ] {
        let run = spelunk(arguments).current_dir(&folder).assert();
        run.code(2).stderr(contains("which is an input"));
    }
    let mut redirected = std::process::Command::new(BINARY);
    redirected.args(["-o", "a.in"]).current_dir(&folder);
    redirected.stdin(fs::File::open(folder.join("a.in")).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(folder.join("a.in")).unwrap(), INPUT);
}

#[test]
fn a_failure_keeps_the_old_file_unless_there_are_answers_to_keep() {
    let folder = folder("failure");
    for (arguments, kept) in [
        ("missing.in", OLD),
        ("extract 3 a.in", OLD),
        ("a.in missing.in", "Trapped!\nEscaped in 1 minute(s).\n"),
    ] {
        spelunk(&format!("{arguments} -o out"))
            .current_dir(&folder)
            .assert()
            .code(1);
        assert_eq!(fs::read_to_string(folder.join("out")).unwrap(), kept);
        assert_eq!(entries(&folder).len(), 2);
    }
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_part_way_keeps_the_old_file() {
    let folder = folder("full");
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" gen chimp --seed 1 -o out";
    let mut shell = assert_cmd::Command::new("sh");
    shell
        .args(["-c", script, BINARY])
        .current_dir(&folder)
        .assert()
        .code(1);
    assert_eq!(fs::read_to_string(folder.join("out")).unwrap(), OLD);
    assert_eq!(entries(&folder).len(), 2);
}

#[test]
#[cfg(unix)]
fn links_permissions_and_devices_stay_as_they_are() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = folder("unix");
    let out = folder.join("out");
    symlink("out", folder.join("link")).unwrap();
    fs::set_permissions(&out, fs::Permissions::from_mode(0o640)).unwrap();
    spelunk("extract 1 a.in -o link")
        .current_dir(&folder)
        .assert()
        .success();
    assert_eq!(fs::read_to_string(&out).unwrap(), "1 1 3\nS#E\n\n0 0 0\n");
    assert_eq!(
        fs::metadata(&out).unwrap().permissions().mode() & 0o777,
        0o640
    );
    assert_eq!(stdout("-o /dev/stdout", "1 1 3 S#E"), "Trapped!\n");
}

#[test]
fn a_submission_named_for_the_other_language_draws_a_warning() {
    let folder = folder("languages");
    for (flags, file, advice) in [
        ("--plain", "sol.c", "--lang c"),
        ("", "sol.CPP", "--lang c"),
        ("--lang c++", "sol.rs", "--lang rust"),
    ] {
        let run = spelunk(&format!("submit chimp {flags} -o {file}"))
            .current_dir(&folder)
            .assert();
        run.success().stderr(contains(advice));
        let written = fs::read_to_string(folder.join(file)).unwrap();
        assert_eq!(written, stdout(&format!("submit chimp {flags}"), ""));
    }
    for language in ["cpp", "c++"] {
        let mut command = spelunk(&format!("submit chimp --lang {language} -o sol.cpp"));
        command.current_dir(&folder).assert().success().stderr("");
        let written = fs::read_to_string(folder.join("sol.cpp")).unwrap();
        assert_eq!(written, stdout("submit chimp --lang c", ""));
    }
}
