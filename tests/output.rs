//! `-o FILE`: what it writes, and when it leaves the old file alone.

mod common;

use common::{BINARY, PROBLEMS, comes_true, entries, families, scratch, spelunk, stdout};
use predicates::str::contains;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::Stdio;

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
    // It has no case, so nothing else would keep it.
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
    assert_eq!(fs::read_to_string(folder.join("out")).unwrap(), OLD);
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
    fn a_redirected_stream_stays_open_for_what_comes_after() {
        assert_eq!(stdout("-o /dev/stdout", "1 1 3 S#E"), "Trapped!\n");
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
        let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" gen chimp --seed 1 -o out"#;
        shell(&folder, script).code(1).stderr(contains("\"out\""));
        let written = fs::read_to_string(folder.join("out")).unwrap();
        assert!(!written.is_empty() && stdout("gen chimp --seed 1", "").starts_with(&written));
    }
}

#[test]
fn solving_replaces_no_in_file_but_gen_and_extract_may() {
    let folder = folder("in-files");
    fs::write(folder.join("b.IN"), OLD).unwrap();
    for (arguments, reason) in [
        ("-o a.in b.IN", "begins with a case"),
        ("-o b.IN a.in", "its name ends in .in"),
        ("-o a.in", "begins with a case"),
        ("--explain -o b.IN", "its name ends in .in"),
    ] {
        let mut command = spelunk(arguments);
        let run = command.current_dir(&folder).write_stdin(INPUT).assert();
        run.code(2).stdout("").stderr(contains(reason));
        for (name, text) in [("a.in", INPUT), ("b.IN", OLD)] {
            assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), text);
        }
    }
    for (arguments, name) in [
        ("", "new.in"),
        ("extract 1", "a.in"),
        ("gen chimp --seed 1", "b.IN"),
    ] {
        let mut command = spelunk(&format!("{arguments} -o {name}"));
        command
            .current_dir(&folder)
            .write_stdin(INPUT)
            .assert()
            .success();
        let written = fs::read_to_string(folder.join(name)).unwrap();
        assert_eq!(written, stdout(arguments, INPUT));
    }
}

#[test]
fn solving_replaces_no_file_that_begins_with_a_case() {
    let folder = folder("begins");
    let mut tests = vec![
        // Its first rows have no wall.
        "###\n#.#\n#.#\n#$#\n###\n".into(),
        "1 1 2 s e".into(),
        // These have a slip.
        "1 2 3\nS.\n.#E\n".into(),
        "*#***\n*99.*\n*****\n".into(),
    ];
    let first_case = |family| stdout(&format!("gen {family} --seed 1 --cases 1"), "");
    tests.extend(families("").into_iter().map(first_case));
    for test in tests {
        let titled = format!("\u{feff}Sample Input\n\n```\n{test}").replace('\n', "\r\n");
        let utf16 = titled.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [format!("\n {test}").into(), Vec::from(titled), utf16] {
            fs::write(folder.join("in1.txt"), &bytes).unwrap();
            let run = spelunk("-o in1.txt a.in").current_dir(&folder).assert();
            run.code(2).stderr(
                "spelunk: -o will not write to in1.txt, which begins with a case; \
                 choose another name\n",
            );
            assert_eq!(fs::read(folder.join("in1.txt")).unwrap(), bytes);
        }
    }
}

#[test]
fn solving_replaces_its_own_answers_and_drawings() {
    let folder = folder("again");
    // Answers may look like a size, or like a map's rows.
    let lookalikes = ["1\n2\n2\n", "100\n200\n300\n", "IMPOSSIBLE\n"];
    let mut outputs = Vec::from(lookalikes.map(|answers| answers.repeat(3)));
    for family in families("") {
        let input = stdout(&format!("gen {family} --seed 1 --cases 3"), "");
        outputs.extend(["", "--explain"].map(|flags| stdout(flags, &*input)));
    }
    for output in outputs {
        fs::write(folder.join("out"), output).unwrap();
        let run = spelunk("a.in -o out").current_dir(&folder).assert();
        run.success();
        let written = fs::read_to_string(folder.join("out")).unwrap();
        assert_eq!(written, "Trapped!\nEscaped in 1 minute(s).\n");
    }
}

fn six_submissions() -> Vec<String> {
    let kinds =
        |problem| ["", "--lang c", "--tuned"].map(|kind| format!("submit {problem} {kind}"));
    PROBLEMS.into_iter().flat_map(kinds).collect()
}

#[test]
fn submit_replaces_an_empty_file_and_any_of_its_six_programs() {
    let folder = folder("own-programs");
    let programs = six_submissions().into_iter().map(|old| stdout(&old, ""));
    for old in programs.chain([String::new()]) {
        for new in six_submissions() {
            fs::write(folder.join("out"), &old).unwrap();
            let mut command = spelunk(&format!("{new} -o out"));
            command.current_dir(&folder).assert().success();
            let written = fs::read_to_string(folder.join("out")).unwrap();
            assert_eq!(written, stdout(&new, ""));
        }
    }
    #[cfg(unix)]
    assert_eq!(
        stdout("submit chimp -o /dev/stdout", ""),
        stdout("submit chimp", "")
    );
}

#[test]
fn submit_replaces_nothing_else_until_it_is_deleted() {
    let folder = folder("own-solution");
    for (flags, name) in [
        ("--lang c", "sol.cpp"),
        ("", "main.rs"),
        ("--tuned", "sol.pas"),
        ("", "t.in"),
        ("", "sol.py"),
        ("--lang c", "solution"),
    ] {
        let program = stdout(&format!("submit dungeon {flags}"), "");
        let edits = [program.replacen('0', "1", 1), format!("{program}\n")];
        let mut command = spelunk(&format!("submit dungeon {flags} -o {name}"));
        command.current_dir(&folder);
        for old in [OLD, "\n", &edits[0], &edits[1]] {
            fs::write(folder.join(name), old).unwrap();
            command.assert().code(2).stderr(contains("delete it"));
            assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), old);
        }
        fs::remove_file(folder.join(name)).unwrap();
        command.assert().success();
        assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), program);
    }
}

#[test]
fn a_submission_named_for_another_language_is_refused() {
    let folder = folder("languages");
    for (flags, file, advice) in [
        ("", "sol.c", "--lang c"),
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
