//! `--strict`: what it certifies, and the place and the rule that it gives for each deviation.

mod common;

use common::{families, spelunk, stdout};

const ROOM: &str = "1 2 2\nS.\n#E\n\n";
const MAP: &str = "*A***\n*94$*\n*****\n\n";

#[track_caller]
fn refuses(input: &str, answers: &str, message: &str) {
    let message = format!("spelunk: <stdin>:{message}\n");
    spelunk("--strict")
        .write_stdin(input)
        .assert()
        .code(1)
        .stdout(answers.to_string())
        .stderr(message);
}

#[test]
fn legal_files_are_answered_as_usual() {
    let odd = ["0 0 0\n", "--\n", "***\n*$*\n***\n\nA**\n*$*\n***\n\n--\n"].map(String::from);
    let generated = families("")
        .into_iter()
        .map(|family| stdout(&format!("gen {family} --seed 3"), ""));
    for file in generated.chain(odd) {
        spelunk("--strict")
            .write_stdin(file.clone())
            .assert()
            .success()
            .stdout(stdout("", file))
            .stderr("");
    }
}

#[test]
fn a_dungeon_file_is_refused_at_its_first_deviation() {
    let size = "expected three numbers, one space apart, on a line of their own";
    let row = "expected a row of width 2, as the size says, and then LF";
    for (rest, place, cause) in [
        (
            "",
            "5:1",
            "the end of the input, expected a case or the terminator",
        ),
        (
            "\n0 0 0\n",
            "5:1",
            "a blank line, expected a case or the terminator",
        ),
        (
            "0\n",
            "5:2",
            r#"the end of the line, expected the terminator "0 0 0\n""#,
        ),
        (
            "0 0 0",
            "5:6",
            r#"the end of the input, expected the terminator "0 0 0\n""#,
        ),
        (
            "0 0 0\n\n",
            "6:1",
            "a blank line, expected nothing after the terminator",
        ),
        (
            MAP,
            "5:1",
            r#""*A***", expected a dungeon's size; it looks like the other problem, chimp"#,
        ),
        (
            "###\n",
            "5:1",
            r##""#", expected a dungeon's size or the terminator: a file holds one problem"##,
        ),
        (
            "1 1 31\n",
            "5:5",
            "31, expected 1 to 30 columns, as a plain number",
        ),
        (
            "1 01 2\n",
            "5:3",
            "01, expected a number with no leading zero",
        ),
        (
            "01 1 2\n",
            "5:1",
            "01, expected a number with no leading zero",
        ),
        (
            "00 0 0\n",
            "5:1",
            "00, expected a number with no leading zero",
        ),
        (
            "1 0 2\n",
            "5:3",
            "0, expected 1 to 30 rows, as a plain number",
        ),
        (
            "1  1 2\n",
            "5:3",
            "a blank, expected 1 to 30 rows, as a plain number",
        ),
        ("1 1 2 SE\n", "5:6", &format!("a blank, {size}")),
        (
            "1 1 2\r\n",
            "5:6",
            &format!("a CR (lines must end in LF alone), {size}"),
        ),
        ("1 1 2\nS E\n", "6:2", &format!("a blank, {row}")),
        ("1 1 2\nSE.\n", "6:3", &format!("\".\", {row}")),
        (
            "1 1 2\nSE\n0 0 0\n",
            "7:1",
            r#""0", expected one blank line after each level"#,
        ),
        (
            "2 1 2\nS.\n\n.e\n\n",
            "8:2",
            r#""e", expected one of # . S E"#,
        ),
        ("1 2 2\nSS\nE\n", "6:2", "a second S, expected exactly one"),
        (
            "1 1 2\nS.\n\n",
            "5:1",
            "a case with no E, expected exactly one; the size may be too small",
        ),
    ] {
        refuses(
            &format!("{ROOM}{rest}"),
            "Escaped in 2 minute(s).\n",
            &format!("{place}: case 2: found {cause}"),
        );
    }
    refuses(
        "\u{feff}0 0 0\n",
        "",
        "1:1: case 1: found a byte order mark, expected a case or the terminator",
    );
}

#[test]
fn a_map_file_is_refused_at_its_first_deviation() {
    let rows = "expected at least 3 rows";
    let blank_line = "expected one blank line after each map";
    let top = "expected a row of width 3 to 100, as the statement says, and then LF";
    let causes =
        "unless that is a typing slip, the map may be cut off, or a blank line lost or added";
    let border = format!("expected one of * # A-Z on the border; {causes}");
    let inside = format!("expected one of * . 1-9 $ inside the border; {causes}");
    for (rest, place, cause) in [
        ("**\n", "5:3", &*format!("the end of the line, {top}")),
        (&"#".repeat(101), "5:101", &format!("\"#\", {top}")),
        (
            &"***\n".repeat(101),
            "105:1",
            r#""*", expected a blank line: a map has at most 100 rows"#,
        ),
        ("***\n*$*\n\n", "7:1", &format!("a blank line, {rows}")),
        ("***\n*$*\n--\n", "7:1", &format!("\"-\", {rows}")),
        (
            "***\n*$*\n*#*\n--\n",
            "8:1",
            &format!("\"-\", {blank_line}"),
        ),
        (
            "***\n*$*\n*#*\n",
            "8:1",
            &format!("the end of the input, {blank_line}"),
        ),
        (
            "***\n*$\n",
            "6:3",
            "the end of the line, expected a row of width 3, as the map's first row has, and then LF",
        ),
        ("*a*\n", "5:2", &format!("\"a\", {border}")),
        ("***\n*$*\n*.*\n\n", "7:2", &format!("\".\", {border}")),
        ("****\n*$A*\n**\n", "6:3", &format!("\"A\", {inside}")),
        ("****\n*$0*\n****\n\n", "6:3", &format!("\"0\", {inside}")),
        (
            "****\n*$$*\n****\n\n",
            "6:3",
            &format!("a second $, expected exactly one; {causes}"),
        ),
        (
            "***\n*.*\n***\n\n",
            "5:1",
            &format!("a case with no $, expected exactly one; {causes}"),
        ),
        (
            "0 0 0\n",
            "5:1",
            r#""0", expected a map; it looks like the other problem, dungeon"#,
        ),
    ] {
        refuses(
            &format!("{MAP}{rest}"),
            "4\n",
            &format!("{place}: case 2: found {cause}"),
        );
    }
}

#[test]
fn with_problem_the_other_problem_and_a_trailer_are_refused() {
    spelunk("--strict --problem chimp")
        .write_stdin("0 0 0\n")
        .assert()
        .code(1);
    spelunk("--strict --problem chimp")
        .write_stdin(format!("{MAP}--\nx"))
        .assert()
        .code(1)
        .stdout("4\n");
}

#[test]
fn a_title_is_refused_as_a_title() {
    let cause = "expected a case or the terminator; it looks like a title or a heading";
    for title in [
        "Input:",
        "INPUT",
        "输入",
        "```",
        "**Sample Input**",
        "-- Input --",
    ] {
        let message = format!("1:1: case 1: found {title:?}, {cause}");
        refuses(&format!("{title}\n{ROOM}0 0 0\n"), "", &message);
    }
    let message = format!("5:1: case 2: found \"Sample Output\", {cause}");
    refuses(&format!("{MAP}Sample Output\n"), "4\n", &message);
}
