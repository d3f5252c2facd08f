//! A wrong `NAME.ans` or `NAME.out` beside a named file draws a warning, and fails no program.

use crate::{Folder, ROOM, TRAP, assert_passes_with};
use std::fs;

const RIGHT: &str = "Escaped in 2 minute(s).\nTrapped!\nTrapped!\n";

fn folder() -> Folder {
    Folder::with(&[ROOM, TRAP, TRAP].concat())
}

#[test]
fn the_first_case_that_differs_is_named() {
    let right = r#"where the right answer is "Trapped!""#;
    for (name, text, fault) in [
        (
            "a.ans",
            "Escaped in 2 minute(s).\nTrapped!\nTrapped\n",
            format!(r#"has "Trapped" for case 3, {right}"#),
        ),
        (
            "a.ans",
            "Escaped in 2 minute(s).\nTrapped!\nTrapped!\0\n",
            format!(r#"has "Trapped!\0" for case 3, {right}"#),
        ),
        (
            "a.out",
            "Escaped in 2 minute(s).\n",
            format!("has nothing for case 2, {right}, and differs on 1 other case"),
        ),
        (
            "a.out",
            &format!("{RIGHT}\x1b\n"),
            r#"has "\u{1b}" after the last case"#.into(),
        ),
    ] {
        let folder = folder();
        folder.write(name, text);
        let warning = format!("spelunk: warning: {name} {fault}\n");
        assert_passes_with(&folder, "a.in", &warning);
        assert_passes_with(&folder, "a.in --cases 1", &warning);
    }
}

#[test]
fn each_file_that_differs_is_named() {
    let folder = folder();
    for (name, text) in [
        ("a.ans", RIGHT),
        ("a.out", &format!("{RIGHT}0\n")),
        ("b.IN", TRAP),
        ("b.ANS", ""),
        ("b.OUT", "Trapped!\n1\n"),
    ] {
        folder.write(name, text);
    }
    let warnings = r#"spelunk: warning: a.out has "0" after the last case
spelunk: warning: b.ans has nothing for case 1, where the right answer is "Trapped!"
spelunk: warning: b.out has "1" after the last case
"#;
    let run = folder.stress("right", "a.in b.IN").assert().success();
    // Where names ignore case, the lower-case spelling finds the file.
    let stderr = str::from_utf8(&run.get_output().stderr).unwrap();
    assert_eq!(stderr.replace("ANS", "ans").replace("OUT", "out"), warnings);
}

#[test]
fn files_after_the_tenth_are_counted() {
    let folder = folder();
    folder.write("a.out", &format!("{RIGHT}0\n"));
    let named = "spelunk: warning: a.out has \"0\" after the last case\n".repeat(10);
    let counted = "spelunk: warning: this check also failed for 2 other answer files\n";
    assert_passes_with(&folder, &"a.in ".repeat(10), &named);
    assert_passes_with(&folder, &"a.in ".repeat(12), &(named + counted));
}

#[test]
fn no_more_is_read_than_of_a_programs_output() {
    let folder = folder();
    // Were the NUL read, the file would be taken for a compiler's output.
    folder.write("a.out", &format!("{RIGHT}{}\0", "\n".repeat(2 << 20)));
    let warning = "a.out is far longer than the right answers, so it was not compared";
    assert_passes_with(&folder, "a.in", &format!("spelunk: warning: {warning}\n"));
}

#[test]
fn right_answers_however_they_were_saved_and_a_compilers_output_draw_none() {
    let marked = format!("\u{feff}{}", RIGHT.replace('\n', " \r\n"));
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let program = b"\x7fELF\x02\x01\x01\0".repeat(1 << 18);
    for bytes in [RIGHT.trim_end().into(), marked.into(), utf16, program] {
        let folder = folder();
        fs::write(folder.0.join("a.out"), bytes).unwrap();
        assert_passes_with(&folder, "a.in", "");
    }
}

#[test]
#[cfg(unix)]
fn nor_does_the_script_under_test() {
    let folder = folder();
    folder.write("a.out", &crate::unruly("right"));
    let mut stress = folder.spelunk("stress dungeon a.in -c");
    stress.arg("sh a.out").assert().success().stderr("");
}
