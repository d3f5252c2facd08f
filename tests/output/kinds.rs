//! `-o` replaces a blank file, or one of the kind that the command writes, and nothing else.

use crate::common::{PROBLEMS, entries, families, root, spelunk, stdout};
use crate::{ANSWERS, INPUT, folder};
use predicates::str::ends_with;
use std::fs;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Answers,
    Input,
    Program,
    Blank,
    Other,
}

const MAP: &str = "*A***\n*94$*\n*****\n\n--\n";
const CURE: &str = "; delete it, or choose another name\n";

fn six_submissions() -> Vec<String> {
    let kinds =
        |problem| ["", "--lang c", "--tuned"].map(|kind| format!("submit {problem} {kind}"));
    PROBLEMS.into_iter().flat_map(kinds).collect()
}

/// Each command that takes `-o`, the kind that it writes, and what it prints for `INPUT`.
fn commands() -> Vec<(String, Kind, String)> {
    let mut commands = vec![
        ("".into(), Kind::Answers),
        ("--explain".into(), Kind::Answers),
        ("extract 2".into(), Kind::Input),
        ("gen chimp-tiny --seed 1".into(), Kind::Input),
    ];
    commands.extend(six_submissions().into_iter().map(|s| (s, Kind::Program)));
    let with_output = |(command, kind): (String, _)| {
        let output = stdout(&command, INPUT);
        (command, kind, output)
    };
    commands.into_iter().map(with_output).collect()
}

/// As it is, and as Notepad and Windows PowerShell save it.
fn saved_forms(text: &str) -> [Vec<u8>; 3] {
    let windows = format!("\u{feff}{text}").replace('\n', "\r\n");
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    [text.into(), windows.into(), utf16]
}

fn old_files() -> Vec<(Kind, Vec<u8>)> {
    let commented = format!("/*\n{INPUT}*/\nint main() {{}}\n");
    let texts = [
        (Kind::Blank, ""),
        (Kind::Blank, " \n\t\n"),
        (Kind::Answers, ANSWERS),
        (Kind::Answers, "4"),
        (Kind::Answers, "IMPOSSIBLE \n4\nTrapped!\n\n"),
        // These look like a size, and like a map's rows.
        (Kind::Answers, "1\n2\n2\n"),
        (Kind::Answers, "100\n200\n300\n"),
        (Kind::Answers, &stdout("--explain", MAP)),
        // Only the start is read, which ends within a line.
        (Kind::Answers, &ANSWERS.repeat(3000)),
        (Kind::Input, &INPUT.repeat(3000)),
        (Kind::Input, INPUT),
        (Kind::Input, MAP),
        (Kind::Input, "0 0 0\n"),
        (Kind::Input, "--\n"),
        (Kind::Input, "1 2 3\n\u{a0}s .\n.#e\x1a"),
        // These begin with what could be an answer.
        (Kind::Input, &format!("2\n{INPUT}")),
        (Kind::Input, "1\nABC\n*$*\n***\n"),
        (Kind::Input, "1\n1\n2\nS E"),
        (Kind::Other, "3\nThe names are Ann, Bo and Cy.\n"),
        (Kind::Other, "4\n4\nand a note"),
        (Kind::Other, "Notes\nFrom S go east.\n"),
        (Kind::Other, &format!("Sample Input\n{INPUT}")),
        (Kind::Other, &format!("{INPUT}{ANSWERS}")),
        (Kind::Other, &commented),
        (Kind::Other, "#include <cstdio>\nint main() {}\n"),
        (Kind::Other, "print(1)\n"),
        (Kind::Other, "输入"),
    ];
    let mut files = Vec::new();
    for (kind, text) in texts {
        files.extend(saved_forms(text).map(|bytes| (kind, bytes)));
    }
    for program in six_submissions().iter().map(|command| stdout(command, "")) {
        files.push((Kind::Other, program.replacen('0', "1", 1).into()));
        files.push((Kind::Other, format!("{program}\n").into()));
        files.push((Kind::Program, program.into()));
    }
    let binary: [&[u8]; 3] = [b"\x7fELF\x02\x01", b"\0\0\0\0", b"\xff\xfe1"];
    files.extend(binary.map(|bytes| (Kind::Other, bytes.into())));
    files
}

#[test]
fn each_command_replaces_its_own_kind_of_file_and_no_other() {
    let folder = folder("kinds");
    let file = folder.join("out");
    let old_files = old_files();
    for (arguments, own_kind, output) in commands() {
        let mut command = spelunk(&format!("{arguments} -o out"));
        command.current_dir(&folder).write_stdin(INPUT);
        for (kind, old) in &old_files {
            fs::write(&file, old).unwrap();
            let start = old[..old.len().min(60)].escape_ascii().to_string();
            let mut run = command.assert().append_context("old file", start);
            if *kind != own_kind && *kind != Kind::Blank {
                run.code(2).stdout("").stderr(ends_with(CURE));
                assert_eq!(&fs::read(&file).unwrap(), old);
                fs::remove_file(&file).unwrap();
                run = command.assert();
            }
            run.success().stderr("");
            assert_eq!(fs::read_to_string(&file).unwrap(), output);
        }
    }
}

#[track_caller]
fn assert_replaces(folder: &Path, arguments: &str, old: &[u8], is_replaced: bool) {
    fs::write(folder.join("out"), old).unwrap();
    let run = spelunk(&format!("{arguments} a.in -o out"))
        .current_dir(folder)
        .assert();
    let run = run.append_context("old file", old.escape_ascii().to_string());
    run.code(if is_replaced { 0 } else { 2 });
}

#[test]
fn every_input_and_every_drawing_is_known_for_what_it_is() {
    let folder = folder("known");
    let mut inputs = vec![
        b"***\n*$*\n***\n".to_vec(),
        b"#***\n**$*\n****\n".to_vec(),
        stdout("gen dungeon-open --seed 1 --size 40x40x40", "").into(),
    ];
    let first_case = |family| stdout(&format!("gen {family} --seed 1 --cases 1"), "").into();
    inputs.extend(families("").into_iter().map(first_case));
    let mut samples = entries(&root().join("samples"));
    samples.retain(|file| file.extension().unwrap() == "in");
    inputs.extend(samples.iter().map(|file| fs::read(file).unwrap()));
    for input in inputs {
        assert_replaces(&folder, "extract 1", &input, true);
        assert_replaces(&folder, "", &input, false);
        for (flags, width) in [("", "100"), ("--explain", "100"), ("--explain", "1")] {
            let mut solve = spelunk(flags);
            let run = solve.env("COLUMNS", width).write_stdin(&*input).assert();
            let output = &run.get_output().stdout;
            assert_replaces(&folder, "", output, true);
            assert_replaces(&folder, "extract 1", output, false);
        }
    }
}

#[test]
fn only_the_first_64_kib_of_a_file_are_read() {
    let folder = folder("start");
    for (cells, is_replaced) in [(65_535, false), (65_536, true)] {
        let old = "#".repeat(cells) + "x";
        assert_replaces(&folder, "extract 1", old.as_bytes(), is_replaced);
    }
}

/// No answer is longer than the second, since a dungeon has at most 50,000,000 cells.
#[test]
fn a_note_is_seen_in_the_first_1000_lines_of_answers() {
    let folder = folder("lines");
    for answer in ["7\n", "Escaped in 49999999 minute(s).\n"] {
        for (answers, is_replaced) in [(100, false), (999, false), (1000, true)] {
            for old in saved_forms(&(answer.repeat(answers) + "a note\n")) {
                assert_replaces(&folder, "", &old, is_replaced);
            }
        }
    }
}

#[test]
fn a_refusal_says_which_kind_could_be_replaced() {
    let folder = folder("words");
    fs::write(folder.join("sol.py"), "print(1)\n").unwrap();
    for (arguments, kind) in [
        ("a.in", "answers"),
        ("gen chimp", "an input"),
        ("submit chimp", "one of submit's programs, unchanged"),
    ] {
        let mut command = spelunk(&format!("{arguments} -o sol.py"));
        command.current_dir(&folder).assert().stderr(format!(
            "spelunk: -o will not write to sol.py, which holds something other than {kind}{CURE}"
        ));
    }
}
