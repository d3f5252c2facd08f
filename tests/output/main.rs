//! `-o FILE`: what it writes, and when it leaves the old file alone.

#[path = "../common/mod.rs"]
mod common;
mod kinds;

use common::{BINARY, comes_true, entries, scratch, spelunk, stdout};
use predicates::str::contains;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::Stdio;

const INPUT: &str = "1 1 3\nS#E\n\n1 1 2\nSE\n\n0 0 0\n";
const ANSWERS: &str = "Trapped!\nEscaped in 1 minute(s).\n";
const OLD: &str = "Escaped in 99 minute(s).\n";

/// A folder with `a.in`, and with old answers in `out`.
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
        "submit dungeon",
    ] {
        // Whatever a command may not replace has a test of its own.
        fs::write(folder.join("out"), "").unwrap();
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
        let mut command = spelunk(&format!("{arguments} -o missing/out"));
        let run = command.write_stdin(INPUT).assert();
        run.code(1).stderr(contains("\"missing/out\""));
    }
    assert_eq!(entries(&folder).len(), 2);
}

#[test]
fn an_input_is_not_written_over_by_any_path() {
    let folder = folder("inputs");
    // It is blank, so nothing else would keep it.
    fs::write(folder.join("out"), "\n").unwrap();
    fs::hard_link(folder.join("out"), folder.join("link")).unwrap();
    for arguments in [
        "link -o link",
        "a.in out -o ./link",
        "out -o link",
        "extract 1 link -o out",
    ] {
        let run = spelunk(arguments).current_dir(&folder).assert();
        run.code(2).stderr(contains("which is an input"));
    }
    let mut redirected = std::process::Command::new(BINARY);
    redirected.args(["-o", "link"]).current_dir(&folder);
    redirected.stdin(fs::File::open(folder.join("out")).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(folder.join("out")).unwrap(), "\n");
}

#[test]
fn a_failure_keeps_the_old_file_unless_there_are_answers_to_keep() {
    let folder = folder("failure");
    for (arguments, old, kept) in [
        ("missing.in", OLD, OLD),
        ("extract 3 a.in", INPUT, INPUT),
        ("a.in missing.in", OLD, ANSWERS),
    ] {
        fs::write(folder.join("out"), old).unwrap();
        spelunk(&format!("{arguments} -o out"))
            .current_dir(&folder)
            .assert()
            .code(1);
        assert_eq!(fs::read_to_string(folder.join("out")).unwrap(), kept);
        assert_eq!(entries(&folder).len(), 2);
    }
}

#[test]
fn a_success_with_no_output_leaves_an_empty_file() {
    let folder = folder("empty");
    for name in ["out", "new"] {
        let mut command = spelunk(&format!("-o {name}"));
        command.current_dir(&folder).write_stdin("0 0 0\n");
        command.assert().success();
        assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), "");
    }
}

#[test]
fn an_interrupted_run_leaves_its_answers_and_no_other_file() {
    let folder = folder("interrupted");
    let mut command = std::process::Command::new(BINARY);
    command.args(["-o", "out"]).current_dir(&folder);
    let mut run = command.stdin(Stdio::piped()).spawn().unwrap();
    let mut input = run.stdin.take().unwrap();
    input.write_all(b"1 1 3\nS#E\n\n").unwrap();
    let has_answer = || fs::read_to_string(folder.join("out")).unwrap() == "Trapped!\n";
    let has_answered = comes_true(has_answer);
    run.kill().unwrap();
    run.wait().unwrap();
    assert!(has_answered && has_answer());
    assert_eq!(entries(&folder).len(), 2);
}

#[test]
fn a_hard_link_sees_what_was_written() {
    let folder = folder("hard-link");
    for (arguments, file) in [
        ("a.in -o out", "out"),
        ("gen dungeon --seed 1 --suite .", "02-trapped.out"),
    ] {
        let link = folder.join(format!("{file}.link"));
        fs::write(folder.join(file), OLD).unwrap();
        fs::hard_link(folder.join(file), &link).unwrap();
        spelunk(arguments).current_dir(&folder).assert().success();
        assert!(fs::read_to_string(link).unwrap().starts_with("Trapped!\n"));
    }
}

#[cfg(unix)]
mod on_unix {
    use super::*;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
    use std::path::Path;

    /// Runs `script` in a shell, with the binary as `$0`.
    fn shell(folder: &Path, script: &str) -> assert_cmd::assert::Assert {
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", script, BINARY]).current_dir(folder);
        shell.assert()
    }

    #[test]
    fn a_file_keeps_its_number_owner_and_mode_and_a_link_to_it_stays() {
        let folder = folder("owner");
        let out = folder.join("out");
        fs::write(&out, INPUT).unwrap();
        symlink("out", folder.join("link")).unwrap();
        fs::set_permissions(&out, fs::Permissions::from_mode(0o640)).unwrap();
        // Only root can give a file away. For anyone else, its number shows that it is the same.
        let _ = chown(&out, Some(12345), Some(12345));
        let identity = || {
            let file = fs::metadata(&out).unwrap();
            (file.ino(), file.uid(), file.gid(), file.mode())
        };
        let before = identity();
        shell(&folder, r#""$0" extract 1 a.in -o link"#).success();
        assert_eq!(fs::read_to_string(&out).unwrap(), "1 1 3\nS#E\n\n0 0 0\n");
        assert_eq!(identity(), before);
    }

    #[test]
    fn what_is_no_regular_file_is_always_written_to() {
        for arguments in ["", "extract 2", "gen chimp --seed 1", "submit chimp"] {
            let to_pipe = format!("{arguments} -o /dev/stdout");
            assert_eq!(stdout(&to_pipe, INPUT), stdout(arguments, INPUT));
        }
    }

    /// Root may read any file, but nobody the start of a process's memory.
    #[test]
    #[cfg(target_os = "linux")]
    fn a_file_that_cannot_be_read_is_refused() {
        for arguments in ["", "extract 2", "gen chimp", "submit chimp"] {
            let mut command = spelunk(&format!("{arguments} -o /proc/self/mem"));
            let run = command.write_stdin(INPUT).assert();
            run.code(2).stderr(contains("which cannot be read"));
        }
    }

    #[test]
    fn a_redirected_stream_stays_open_for_what_comes_after() {
        let folder = folder("streams");
        symlink("/dev/stdout", folder.join("link")).unwrap();
        for (file, stream) in [("/dev/stdout", 1), ("/dev/stderr", 2), ("link", 1)] {
            let commands = format!(r#""$0" a.in -o {file}; echo after >&{stream}"#);
            let script = format!("rm -f log; {{ {commands}; }} {stream}>>log");
            shell(&folder, &script).success();
            assert_eq!(
                fs::read_to_string(folder.join("log")).unwrap(),
                "Trapped!\nEscaped in 1 minute(s).\nafter\n"
            );
        }
    }

    #[test]
    fn a_closed_pipe_ends_the_run_quietly() {
        let generate = r#""$0" gen dungeon --seed 1 --cases 100000 -o /dev/stdout"#;
        let script = format!("{{ {generate}; echo $? >&2; }} | head -n 1");
        shell(&folder("pipe"), &script).stderr("0\n");
    }

    #[test]
    fn a_write_that_fails_part_way_says_so_and_leaves_what_it_wrote() {
        let folder = folder("full");
        let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" gen chimp --seed 1 -o new"#;
        shell(&folder, script).code(1).stderr(contains("\"new\""));
        let written = fs::read_to_string(folder.join("new")).unwrap();
        assert!(!written.is_empty() && stdout("gen chimp --seed 1", "").starts_with(&written));
    }
}

#[test]
fn a_submission_named_for_another_language_is_refused() {
    let folder = folder("languages");
    for (flags, file, advice) in [
        ("", "sol.c", "--lang c"),
        ("", "sol.cc", "--lang c"),
        ("", "sol.cxx", "--lang c"),
        ("", "sol.c++", "--lang c"),
        ("--tuned", "sol.CPP", "--lang c"),
        ("--lang c++", "sol.rs", "--lang rust"),
    ] {
        let mut command = spelunk(&format!("submit chimp {flags} -o {file}"));
        command.current_dir(&folder).assert().code(2);
        assert!(!folder.join(file).exists());
        fs::write(folder.join(file), OLD).unwrap();
        command.assert().code(2).stderr(contains(advice));
        assert_eq!(fs::read_to_string(folder.join(file)).unwrap(), OLD);
    }
    // Some systems take `sol.CPP` for the same name.
    fs::remove_file(folder.join("sol.CPP")).unwrap();
    for language in ["cpp", "c++"] {
        let mut command = spelunk(&format!("submit chimp --lang {language} -o sol.cpp"));
        command.current_dir(&folder).assert().success().stderr("");
        let written = fs::read_to_string(folder.join("sol.cpp")).unwrap();
        assert_eq!(written, stdout("submit chimp --lang c", ""));
    }
}
