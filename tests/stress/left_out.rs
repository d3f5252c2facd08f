//! What is not tested of a named file draws a warning or a refusal, and fails no program.

use crate::common::BINARY;
use crate::{Folder, ROOM, TRAP};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;

const MAP: &str = "*A***\n*94$*\n*****\n\n";
const IGNORED: &str = "warning: ignoring the rest, which follows a terminator\n";

#[test]
fn anything_but_blanks_after_the_terminator_is_told_of_with_its_line() {
    for (problem, file) in [
        ("dungeon", format!("{ROOM}0 0 0")),
        ("chimp", format!("{MAP}--")),
    ] {
        let glued = file.lines().last().unwrap().len() + 1;
        let warning = |place: &str| format!("spelunk: a.in:{place}: case 2: {IGNORED}");
        for (rest, stderr) in [
            ("\nOutput\n4\n", warning("6:1")),
            ("\n\n--\n", warning("7:1")),
            ("</pre>", warning(&format!("5:{glued}"))),
            (" 2\n> ***\n", warning(&format!("5:{}", glued + 1))),
            (" \r\n\n\u{a0}\n\x1a", String::new()),
        ] {
            let folder = Folder::new();
            folder.write("a.in", &format!("{file}{rest}"));
            let mut stress = folder.spelunk(&format!("stress {problem} a.in -c"));
            stress.arg(format!("'{BINARY}' --problem {problem}"));
            stress.assert().success().stderr(stderr);
        }
    }
}

#[test]
fn a_rest_that_cannot_be_read_refuses_the_file() {
    let folder = Folder::new();
    let text = format!("\u{feff}{ROOM}0 0 0\n");
    let mut bytes = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    bytes.push(b'1');
    fs::write(folder.0.join("a.in"), bytes).unwrap();
    let mut stress = folder.spelunk("stress dungeon a.in -c");
    stress.arg(format!("'{BINARY}' --problem dungeon"));
    let run = stress.assert().code(1).stdout("");
    run.stderr(contains("a.in: cannot read"));
}

#[test]
fn a_file_of_64_mib_is_refused() {
    let mut stress = Folder::new().stress("right", "-");
    let run = stress.write_stdin(vec![b'\n'; 64 << 20]).assert();
    run.code(1).stdout("").stderr(contains("under 64 MiB"));
}

#[test]
fn a_file_of_over_a_million_cases_is_refused() {
    // The program does not exist, so a file that is taken gets as far as that.
    for (cases, code, message) in [
        (1_000_000, 2, "cannot run"),
        (1_000_001, 1, "at most 1,000,000 cases"),
    ] {
        let mut stress = Folder::new().spelunk("stress dungeon - -c ./missing");
        let run = stress.write_stdin("1 1 2\nSE\n\n".repeat(cases)).assert();
        run.code(code).stdout("").stderr(contains(message));
    }
}

#[test]
fn a_file_with_no_case_is_not_run_and_alone_is_no_pass() {
    let warning = "spelunk: b.in: warning: the file has no case, so it is not run\n";
    let files: [&[u8]; 5] = [
        b"0 0 0\n",
        b"",
        b" \r\n\n",
        b"\xef\xbb\xbf\x1a",
        b"\xff\xfe\n\0",
    ];
    for bytes in files {
        let folder = Folder::with(ROOM);
        fs::write(folder.0.join("b.in"), bytes).unwrap();
        let run = folder.stress("needs-a-size", "b.in a.in").assert();
        let passed = starts_with("Passed 1 case (4 cells) in 1 file");
        run.success().stdout(passed).stderr(warning);

        let in_folder = format!(".{}b.in", std::path::MAIN_SEPARATOR);
        let run = folder.stress("needs-a-size", ".").assert();
        run.success().stderr(warning.replace("b.in", &in_folder));

        for arguments in ["b.in", "b.in --cases 1"] {
            let run = folder.stress("quit", arguments).assert().code(1).stdout("");
            run.stderr(format!(
                "{warning}spelunk: nothing was tested, since no file has a case\n"
            ));
        }
    }
}

#[test]
fn a_case_after_the_terminator_refuses_the_file() {
    for (problem, start, cure) in [
        ("dungeon", format!("{ROOM}0 0 0\n"), "is no case\n"),
        ("chimp", format!("{MAP}--\n"), "is no case\n"),
        ("chimp", format!("{MAP}-- Sample 2 --\n"), "a heading"),
    ] {
        for case in [TRAP, MAP] {
            let folder = Folder::new();
            folder.write("a.in", &format!("{start}{case}"));
            let mut stress = folder.spelunk(&format!("stress {problem} a.in -c"));
            let run = stress.arg(format!("'{BINARY}'")).assert();
            let message = contains("a case in what follows a terminator").and(contains(cure));
            run.code(1).stdout("").stderr(message);
        }
    }
}
