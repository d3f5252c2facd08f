//! The rules for reading input: what is accepted, warned of or refused, and in what words.

#[path = "../common/mod.rs"]
mod common;
mod pasted;

use common::spelunk;
use predicates::prelude::*;
use predicates::str::{contains, ends_with};

const ROOM: &str = "1 2 2\nS.\n#E\n\n";
const TWO: &str = "Escaped in 2 minute(s).\n";
const MAP: &str = "*A***\n*94$*\n*****\n\n";
const FOUR: &str = "4\n";
const COLUMNS: &str = "expected the number of columns, 1 to 10000";
const IGNORED: &str = "warning: ignoring the rest, which follows a terminator";
const NOT_WHOLE: &str =
    "unless that is a typing slip, the map may be cut off, or a blank line lost or added";
const CASE_BELOW: &str = "found a case in what follows a terminator, expected the input to end; \
    put a blank line in the terminator's place, and delete any other text that is no case";
const AS_HEADING: &str = "such as this line if it is a heading: its -- ends the input";
const LEFT_OVER: &str = "is the size missing, or are rows left over because the last dungeon's \
    size is too small? If they are, the answer above may be wrong";

#[track_caller]
fn check(input: &str, answers: &str, message: &str, status: i32) {
    let message = if message.is_empty() {
        String::new()
    } else {
        format!("spelunk: <stdin>:{message}\n")
    };
    spelunk("")
        .write_stdin(input)
        .assert()
        .code(status)
        .stdout(answers.to_string())
        .stderr(message);
}

#[test]
fn loosely_laid_out_dungeons() {
    for room in [
        "1\n2\n\n2\nS.\n#E",
        "1 2 2\nS .\n#\tE\n",
        "1 2 2\ns.\n\n\n#e\n",
        "01 002 2 S. #E 0 0 0",
    ] {
        check(room, TWO, "", 0);
    }
    check(
        "2 1 2\nS.\n#E\n1 2 2\nS.\n#E\n0\n0\n0\n",
        &TWO.repeat(2),
        "",
        0,
    );
    check(&format!("{}1 2 2 S. #E", "0".repeat(19)), TWO, "", 0);
}

#[test]
fn no_cases() {
    for input in [
        "",
        " \n\n",
        "\u{feff}",
        "\x1a",
        "0 0 0",
        "--",
        "-- \t\u{a0}\r\n",
        "--\n0 0 0\n",
    ] {
        check(input, "", "", 0);
    }
}

#[test]
fn the_other_problem_may_follow_a_terminator() {
    check(
        &format!("{ROOM}0 0 0\n{MAP}--\n"),
        &format!("{TWO}{FOUR}"),
        "",
        0,
    );
    check(
        &format!("{MAP}--\n1\n2 2 S. #E 0 0 0"),
        &format!("{FOUR}{TWO}"),
        "",
        0,
    );
    check(
        &format!("{ROOM}{}\n0 0 0\n--\n", MAP.trim_end()),
        &format!("{TWO}{FOUR}"),
        "",
        0,
    );
    check(&format!("{ROOM}--\n{ROOM}"), &TWO.repeat(2), "", 0);
    for between in ["", "0 0 0\n"] {
        check(
            &format!("{ROOM}{between}A#B \n C$D\nE#F\n"),
            &format!("{TWO}0\n"),
            "",
            0,
        );
    }
}

#[test]
fn anything_else_after_a_terminator_is_ignored_with_a_warning() {
    for rest in [
        "Sample Output\nEscaped in 2 minute(s).\nTrapped!\n",
        "0 0 0",
        "END",
        "END\n\n*",
        "*** the end ***",
        "**",
        "*a*",
        "-",
        "###\n#.#",
    ] {
        check(
            &format!("{ROOM}0 0 0\n{rest}"),
            TWO,
            &format!("6:1: case 2: {IGNORED}"),
            0,
        );
    }
    for rest in [
        "Sample Output\n1\n4\n100\nIMPOSSIBLE\n",
        "--",
        "that is all",
        "2006 Tehran",
        "1 2",
        "1 2 3rd",
    ] {
        check(
            &format!("{MAP}--\n{rest}"),
            FOUR,
            &format!("6:1: case 2: {IGNORED}"),
            0,
        );
    }
}

#[test]
fn a_case_anywhere_in_that_rest_is_refused_after_the_earlier_answers() {
    for (case, terminator, answer) in [(ROOM, "0 0 0", TWO), (MAP, "--", FOUR)] {
        let file = format!("{case}{terminator}\n");
        for rest in [
            file.clone(),
            format!("Output\n{answer}\nInput 2\n{ROOM}"),
            format!("Output\n{answer}\nInput 2\n{MAP}"),
            format!("-- Sample 2 --\n{case}"),
        ] {
            let input = format!("{file}{rest}");
            let message = format!("6:1: case 2: {CASE_BELOW}");
            check(&input, answer, &message, 1);
            let problem = if case == ROOM { "dungeon" } else { "chimp" };
            let mut only = spelunk(&format!("--problem {problem}"));
            let run = only.write_stdin(input).assert();
            run.success().stdout(answer).stderr("");
        }
    }
    check(
        &format!("{ROOM}0 0 0\n{MAP}{ROOM}"),
        &format!("{TWO}{FOUR}"),
        &format!("10:1: case 3: {CASE_BELOW}"),
        1,
    );
}

/// Each command that reads past a terminator, for a file of two cases.
fn commands(problem: &str) -> [assert_cmd::Command; 4] {
    let mut stress = spelunk(&format!("stress {problem} - -c"));
    stress.arg(format!("'{}'", common::BINARY));
    let [solve, explain, extract] = ["", "--explain", "extract 2"].map(spelunk);
    [solve, explain, extract, stress]
}

#[test]
fn a_blank_line_in_the_terminators_place_works_in_every_command_that_advises_it() {
    for (problem, case, terminator) in [("dungeon", ROOM, "0 0 0"), ("chimp", MAP, "--")] {
        // The terminator may be all that parts the cases.
        for case in [case, &case[..case.len() - 1]] {
            let input = format!("{case}{terminator}\n").repeat(2);
            let line = case.lines().count() + 2;
            for mut command in commands(problem) {
                let message = format!("spelunk: <stdin>:{line}:1: case 2: {CASE_BELOW}\n");
                command
                    .write_stdin(&*input)
                    .assert()
                    .code(1)
                    .stderr(message);
                command.write_stdin(input.replacen(terminator, "", 1));
                command.assert().success().stderr("");
            }
        }
    }
}

#[test]
fn utf16_appended_below_a_terminator_is_refused() {
    let message = "case 2: found text after a NUL in what follows a terminator, expected the input \
        to end; Windows PowerShell's >> appends UTF-16: in an editor, remove what it added, and \
        paste those cases above the terminator\n";
    for (problem, file, answer) in [
        ("dungeon", format!("{ROOM}0 0 0\n"), TWO),
        ("chimp", format!("{MAP}--\n"), FOUR),
    ] {
        let far_below = "Output\n".repeat(50_000) + "\0x";
        let mut rests = vec![b"\0\0x".to_vec(), "\0é".into(), far_below.into()];
        for text in [ROOM, MAP, "\u{feff}1 1 2\r\nSE\r\n"] {
            for unit in [u16::to_le_bytes, u16::to_be_bytes] {
                rests.push(text.encode_utf16().flat_map(unit).collect());
            }
        }
        for rest in rests {
            let input = [file.as_bytes(), &rest].concat();
            spelunk("").write_stdin(&*input).assert().stdout(answer);
            for mut command in commands(problem) {
                let run = command.write_stdin(&*input).assert();
                run.code(1).stderr(ends_with(message));
            }
        }
    }
}

#[test]
fn a_nul_with_no_text_directly_after_it_draws_only_the_warning() {
    for (problem, case, terminator) in [("dungeon", ROOM, "0 0 0"), ("chimp", MAP, "--")] {
        for before in ["", "\n", "\nOutput"] {
            for after in [
                "", "\0\0", "\n", "\r\nEnd", " x", "\u{a0}", "\x1a", "\r\0\n\0",
            ] {
                let input = format!("{case}{case}{terminator}{before}\0{after}");
                let [solve, explain, _, stress] = commands(problem);
                for mut command in [solve, explain, stress] {
                    let run = command.write_stdin(&*input).assert().success();
                    run.stderr(ends_with(format!("{IGNORED}\n")));
                }
            }
        }
    }
}

#[test]
fn a_size_above_a_map_is_told_that_a_map_has_none() {
    let advice = "; a map has no size, so delete any numbers above one\n";
    for options in [
        "",
        "--problem chimp",
        "--strict --problem chimp",
        "stress chimp - -c x",
    ] {
        for map in [MAP, "###\n#$#\n###\n\n"] {
            for above in ["", MAP] {
                for size in ["3 5\n", "3  5 \r\n\r\n"] {
                    let mut command = spelunk(options);
                    let run = command.write_stdin(format!("{above}{size}{map}")).assert();
                    run.code(1).stderr(ends_with(advice));
                }
            }
        }
    }
    for input in [
        "3 5\nS.E\n",
        "3 5\n",
        "1#*\n*$*\n***\n",
        &format!("2\n{MAP}"),
    ] {
        let run = spelunk("").write_stdin(input).assert();
        run.code(1).stderr(contains("no size").not());
    }
}

#[test]
fn a_size_with_levels_and_rows_swapped_is_refused_with_both_readings() {
    let message = "5:1: case 2: found blank lines that show 2 levels of 3 rows, expected 3 levels \
        of 2 rows, as the size says; write the size as 2 3 2, or move the blank lines";
    let cells = "#.\n##\nS.\n\n#E\n#.\n##\n\n";
    let input = format!("{ROOM}3 2 2\n{cells}");
    check(&input, TWO, message, 1);
    for mut command in commands("dungeon") {
        let run = command.write_stdin(&*input).assert();
        run.code(1).stderr(format!("spelunk: <stdin>:{message}\n"));
    }
    check(&format!("2 3 2\n{cells}"), "Trapped!\n", "", 0);
    check("3 2 2\n#.\n##\n\nS.\n#E\n\n#.\n##\n", TWO, "", 0);
}

#[test]
fn markup_glued_to_a_terminator_is_ignored_too() {
    for markup in [
        "</pre>", "<br>\n", "&nbsp;", "```\n", "`", "~~~", "[/code]", "*/", "-",
    ] {
        for (case, answer) in [(ROOM, TWO), (MAP, FOUR)] {
            for (case, line) in [(case, 5), (&case[..case.len() - 1], 4)] {
                for (terminator, column) in [("0 0 0", 6), ("--", 3)] {
                    let input = format!("{case}{terminator}{markup}");
                    check(
                        &input,
                        answer,
                        &format!("{line}:{column}: case 2: {IGNORED}"),
                        0,
                    );
                }
            }
        }
    }
}

#[test]
fn anything_but_a_digit_may_be_glued_to_the_zeros() {
    for glued in ('!'..='~').filter(|glued| !glued.is_ascii_digit()) {
        let warning = format!("5:6: case 2: {IGNORED}");
        check(&format!("{ROOM}0 0 0{glued}/\n"), TWO, &warning, 0);
    }
    let size = "5:1: case 2: found the size 0 0 1, expected 1 to 50000000 cells, or 0 0 0";
    check(&format!("{ROOM}0 0 01x"), TWO, size, 1);
    let zeros = "0".repeat(20);
    let digits = format!("5:5: case 2: found {zeros:?}..., {COLUMNS}");
    check(&format!("{ROOM}0 0 {zeros}1"), TWO, &digits, 1);
}

#[test]
fn markup_glued_to_a_row_or_a_size_is_refused_where_it_stands() {
    // A fence has a message of its own.
    for markup in ["</pre>", "<br>", "&#46;", "`", "~~~", "[/code]"] {
        let row = format!("6:3: case 2: found {markup:?}, expected the row to end at width 2");
        let map = format!("7:4: case 2: found {markup:?}, expected one of * . 1-9 $ # A-Z");
        let size = format!("5:5: case 2: found \"3{markup}\", {COLUMNS}");
        for (rest, message) in [
            (format!("1 1 2\nSE{markup}\n"), row),
            (format!("*#*\n*$*\n***{markup}\n"), map),
            (format!("1 1 3{markup}\nS.E\n"), size),
        ] {
            check(&format!("{ROOM}{rest}"), TWO, &message, 1);
        }
    }
}

#[test]
fn a_map_whose_cells_break_the_statement_is_refused_by_every_command() {
    let border = "expected one of * # A-Z on the border";
    let inside = "expected one of * . 1-9 $ inside the border";
    let one = "expected exactly one";
    for (map, place, found, rule) in [
        ("*******\n#9999$*\n*.***.*", "7:2", "\".\"", border),
        (
            "*****\nA12$*\n*****\n*****\n#99$*\n*****",
            "9:4",
            "a second $",
            one,
        ),
        ("*****\n#12S*\n*****", "6:4", "\"S\"", inside),
        ("*#*\n*5*\n*$*", "7:2", "\"$\"", border),
        ("*.***\n*A9$*\n*****", "5:2", "\".\"", border),
        ("*#*\n*$.\n***", "6:3", "\".\"", border),
        ("*****\n#05$*\n*****", "6:2", "\"0\"", inside),
        ("*#*\n*.*\n***", "5:1", "a case with no $", one),
    ] {
        let message = format!("{place}: case 2: found {found}, {rule}; {NOT_WHOLE}");
        let input = format!("{MAP}{map}\n\n{MAP}--\n");
        check(&input, FOUR, &message, 1);
        for arguments in [
            "--problem chimp",
            "--strict",
            "--explain",
            "extract 2",
            "stress chimp - -c x",
        ] {
            let run = spelunk(arguments).write_stdin(input.clone()).assert();
            run.code(1).stderr(format!("spelunk: <stdin>:{message}\n"));
        }
    }
    let indented = format!("2:3: case 1: found \"7\", {border}; {NOT_WHOLE}");
    check("  *#*\n  7$*\n  ***", "", &indented, 1);
}

#[test]
fn a_whole_map_ends_at_any_line_that_is_not_a_row_of_its_width() {
    let map = &MAP[..MAP.len() - 1];
    for (below, answer) in [
        ("***\n#$*\n***\n", "0\n"),
        ("******\n#12.$*\n******\n", "3\n"),
        (ROOM, TWO),
        ("1 1 3 S#E", "Trapped!\n"),
        ("1\n2\n2\nS.\n#E\n", TWO),
    ] {
        for end in ["\n", "\r\n", "  \n  "] {
            let input = format!("{map}{below}").replace('\n', end);
            check(&input, &format!("{FOUR}{answer}"), "", 0);
        }
    }
    for below in ["****", "**x**", "** **", "…", "```", "Output"] {
        let run = spelunk("").write_stdin(format!("{map}{below}\n")).assert();
        run.code(1).stdout(FOUR).stderr(contains(": case 2: "));
    }
    // A row of wall may lie inside a map.
    check(&format!("{map}*.1.*\n*****\n"), FOUR, "", 0);
}

#[test]
fn the_other_problem_is_named_if_one_was_asked_for() {
    for (problem, input, found, expected, other) in [
        ("dungeon", MAP, "*A***", "a dungeon's size", "chimp"),
        (
            "dungeon",
            "ABC\n*$*\n***\n",
            "ABC",
            "a dungeon's size",
            "chimp",
        ),
        ("dungeon", "--\n", "--", "a dungeon's size", "chimp"),
        ("chimp", ROOM, "1", "a map", "dungeon"),
        ("chimp", "0 0 0\n", "0", "a map", "dungeon"),
    ] {
        let message = format!(
            "spelunk: <stdin>:1:1: case 1: found {found:?}, expected {expected}; \
             it looks like the other problem, {other}\n"
        );
        for command in ["--problem", "--strict --problem", "stress -c x"] {
            let mut command = spelunk(&format!("{command} {problem} -"));
            let run = command.write_stdin(input).assert();
            run.code(1).stdout("").stderr(message.clone());
        }
    }
}

#[test]
fn bad_dungeons_are_refused_after_the_earlier_answers() {
    let left_over = format!("expected the number of levels, 1 to 10000; {LEFT_OVER}");
    for (rest, place, cause) in [
        (
            "1 2 3\nS.\n.#.E\n",
            "6:3",
            "a row of width 2, expected width 3",
        ),
        (
            "1 2 2\nS.\n#E.\n",
            "7:3",
            r#"".", expected the row to end at width 2"#,
        ),
        (
            "2 1 2\nS.\nxE\n",
            "7:1",
            r#""xE", expected one of # . S E in row 1 of 1 on level 2 of 2"#,
        ),
        (
            "1 1 3\nS\x1b[E",
            "6:2",
            r#""\u{1b}[E", expected one of # . S E in row 1 of 1 on level 1 of 1"#,
        ),
        (
            "1 1 3\nS\x1aE",
            "6:2",
            r#""\u{1a}E", expected one of # . S E in row 1 of 1 on level 1 of 1"#,
        ),
        (
            "2 2 2\nS.\n#E\n",
            "8:1",
            "the end of the input, expected row 1 of 2 on level 2 of 2",
        ),
        (
            "1 1 2\n.E\n",
            "5:1",
            "a dungeon with no S, expected exactly one; the size may be too small",
        ),
        (
            "1 1 2\n.S\n",
            "5:1",
            "a dungeon with no E, expected exactly one; the size may be too small",
        ),
        (
            "1 1 3\n\u{feff}\u{a0}\tESE\n",
            "6:5",
            "a second E, expected exactly one",
        ),
        (
            &format!("1 2 2\nSE\n.S\n\n{}", ROOM.repeat(20)),
            "7:2",
            "a second S, expected exactly one",
        ),
        (
            "0 1 1\n",
            "5:1",
            "the size 0 1 1, expected 1 to 50000000 cells, or 0 0 0",
        ),
        (
            "10000 5001 1\n",
            "5:1",
            "the size 10000 5001 1, expected 1 to 50000000 cells, or 0 0 0",
        ),
        (
            "10000 5000 1\n",
            "6:1",
            "the end of the input, expected row 1 of 5000 on level 1 of 10000",
        ),
        (
            "-1 2 2\n",
            "5:1",
            r#""-1", expected the number of levels, 1 to 10000"#,
        ),
        (
            "1 10001 2\n",
            "5:3",
            r#""10001", expected the number of rows, 1 to 10000"#,
        ),
        (
            "1 1 2SE\n",
            "5:5",
            r#""2SE", expected the number of columns, 1 to 10000"#,
        ),
        (
            "1 2",
            "5:4",
            "the end of the input, expected the number of columns, 1 to 10000",
        ),
        (
            &"9".repeat(20),
            "5:1",
            r#""99999999999999999999", expected the number of levels, 1 to 10000"#,
        ),
        (
            &"9".repeat(21),
            "5:1",
            r#""99999999999999999999"..., expected the number of levels, 1 to 10000"#,
        ),
        (
            "###\n#E#\n###\n \n*",
            "5:1",
            &format!("\"###\", {left_over}"),
        ),
    ] {
        check(
            &format!("{ROOM}{rest}"),
            TWO,
            &format!("{place}: case 2: found {cause}"),
            1,
        );
    }
    let no_size = r#"1:1: case 1: found "S.", expected the number of levels, 1 to 10000; is the dungeon's size missing?"#;
    spelunk("--problem dungeon")
        .write_stdin("S.")
        .assert()
        .code(1)
        .stderr(format!("spelunk: <stdin>:{no_size}\n"));
}

#[test]
fn bad_maps_are_refused_after_the_earlier_answers() {
    let walls = |rows: usize, cols: usize| format!("{}\n", "*".repeat(cols)).repeat(rows);
    let limits = "expected at most 10000 rows and 4000000 cells";
    for (rest, place, cause) in [
        (
            "*#**\n*$*\n****\n",
            "6:1",
            "a row of width 3, expected width 4, as the map's first row has",
        ),
        (
            "*#*\n*$**\n***\n",
            "6:1",
            "a row wider than 3, expected width 3, as the map's first row has",
        ),
        (
            "***\na$*\n***\n",
            "6:1",
            r#""a$*", expected one of * . 1-9 $ # A-Z"#,
        ),
        (
            "***\n-*-\n",
            "6:1",
            r#""-*-", expected one of * . 1-9 $ # A-Z"#,
        ),
        (
            "***\n#$ *\n***\n",
            "6:4",
            r#""*", expected the line to end: a map's row has no blanks in it"#,
        ),
        (
            "*#*\n*$*\n\n***\n",
            "5:1",
            &format!("a map of 2x3 cells, expected at least 3x3; {NOT_WHOLE}"),
        ),
        (
            "**\n#$\n**\n",
            "5:1",
            "a map of 3x2 cells, expected at least 3x3",
        ),
        (
            "**\n\n**\n",
            "5:1",
            "a map of 1x2 cells, expected at least 3x3",
        ),
        (
            "***\n\n****\n",
            "5:1",
            "a map of 1x3 cells, expected at least 3x3",
        ),
        (
            "******\n--<br>\n",
            "5:1",
            "a map of 1x6 cells, expected at least 3x3",
        ),
        (
            "*#*\n\n*$*\n\n***\n",
            "5:1",
            "a map of 1x3 cells, expected at least 3x3; it looks double-spaced, and a blank line ends a map",
        ),
        (
            &walls(1, 10_001),
            "5:1",
            "a row wider than 10000, expected at most 10000 columns",
        ),
        (
            &walls(10_001, 3),
            "10005:1",
            &format!("row 10001 of a map 3 wide, {limits}"),
        ),
        (
            &walls(401, 10_000),
            "405:1",
            &format!("row 401 of a map 10000 wide, {limits}"),
        ),
    ] {
        check(
            &format!("{MAP}{rest}"),
            FOUR,
            &format!("{place}: case 2: found {cause}"),
            1,
        );
    }
}

#[test]
fn a_size_directly_below_rows_is_called_a_size() {
    let cause = "found a dungeon's size, expected a map's row or a blank line; either the rows \
                 above are a dungeon that lacks its own size, or a blank line is missing";
    for rows in ["S.E", "#..\n##E", "S\n.\n.\nE", "*A***\n*94$*"] {
        let line = rows.lines().count() + 1;
        for size in [
            "1 2 2",
            "1 2 2\nS.\n#E",
            "1 2 2 S. #E",
            "1\t2\n2",
            "100 100 100",
        ] {
            let message = format!("{line}:1: case 1: {cause}");
            check(&format!("{rows}\n{size}\n"), "", &message, 1);
            let message = format!("{}:1: case 2: {cause}", line + 4);
            check(&format!("{MAP}{rows}\n{size}\n"), FOUR, &message, 1);
        }
    }
}

#[test]
fn stones_that_only_look_like_a_size_are_rows() {
    let border = r#"3:1: case 1: found "1", expected one of * # A-Z on the border"#;
    let message = format!("{border}; {NOT_WHOLE}");
    check("*#*\n*$*\n123\n456 \n789\n", "", &message, 1);
    let blanks =
        r#"3:3: case 1: found "2", expected the line to end: a map's row has no blanks in it"#;
    check("*#*\n*$*\n1 2 *\n", "", blanks, 1);
}

#[test]
fn the_longest_side_is_accepted() {
    check(
        &format!("1 1 10000\nS{}E\n", ".".repeat(9998)),
        "Escaped in 9999 minute(s).\n",
        "",
        0,
    );
    check(
        &format!("*#*\n{}*$*\n***\n", "*1*\n".repeat(9997)),
        "9997\n",
        "",
        0,
    );
}

#[test]
fn a_map_with_no_wall_is_not_taken_for_left_over_rows() {
    let gates = "#".repeat(2000);
    let inside = format!("#{}#\n", ".".repeat(1998)).repeat(1997);
    let largest = format!("{gates}\n{inside}#{}$#\n{gates}\n", ".".repeat(1997));
    check(&format!("{ROOM}{largest}"), &format!("{TWO}0\n"), "", 0);
    let input = format!("{MAP}###\n#.#\n###\n");
    let run = spelunk("").write_stdin(input).assert();
    run.code(1).stdout(FOUR).stderr(contains("no $"));
}

#[test]
fn a_row_left_over_casts_doubt_on_the_answer_above() {
    let found = r#"4:1: case 2: found "...", expected the number of levels, 1 to 10000"#;
    let message = format!("{found}; {LEFT_OVER}");
    check("1 2 3\nS#E\n.#.\n...\n\n0 0 0\n", "Trapped!\n", &message, 1);
}

#[test]
fn half_a_utf16_character_is_refused() {
    let message = "spelunk: <stdin>: cannot read: UTF-16 text ends in the middle of a character\n";
    spelunk("")
        .write_stdin(*b"\xff\xfe1\x00 ")
        .assert()
        .code(1)
        .stdout("")
        .stderr(message);
}

#[test]
fn any_unicode_white_space_is_a_blank_one_column_wide() {
    for blank in ('\0'..='\u{ffff}').filter(|&c| c.is_whitespace() && c != '\n' && c != '\r') {
        let padded = format!("{ROOM}{MAP}").replace('\n', &format!("{blank}\n{blank}"));
        let message =
            "9:3: case 3: found the end of the input, expected the number of rows, 1 to 10000";
        check(&format!("{padded}1"), &format!("{TWO}{FOUR}"), message, 1);
    }
}

#[test]
fn a_refusal_names_the_likely_cause() {
    let dots =
        "\"…\", expected dots: web pages put it in place of three or four of them, so retype those";
    let dashes = "expected the terminator: web pages put it in place of --, so retype that";
    let backslash =
        r#""\", expected a cell: web pages put a backslash before $, * or #, so delete it"#;
    let no_size = "expected the number of levels, 1 to 10000; is the dungeon's size missing?";
    for (rest, place, cause) in [
        ("1 1 5\nS…E\n", "6:2", dots),
        ("**#***\n*…$*\n", "6:2", dots),
        ("–\n", "5:1", &format!("\"–\", {dashes}")),
        ("*#*\n*$*\n—\n", "7:1", &format!("\"—\", {dashes}")),
        ("*#*\n*\\$*\n***\n", "6:2", backslash),
        (
            "```\n",
            "5:1",
            "\"```\", expected no Markdown fence before the terminator: delete it",
        ),
        (
            "1#*\n*$*\n***\n",
            "5:1",
            "\"1#*\", expected the number of levels, 1 to 10000",
        ),
        (
            "123\n4$*\n***\n",
            "6:1",
            "\"4$*\", expected the number of rows, 1 to 10000",
        ),
        (
            "1 1 3\nS*E\n",
            "6:2",
            "\"*E\", expected one of # . S E in row 1 of 1 on level 1 of 1",
        ),
        ("###\nS.E\n###\n", "5:1", &format!("\"###\", {no_size}")),
    ] {
        check(
            &format!("{MAP}{rest}"),
            FOUR,
            &format!("{place}: case 2: found {cause}"),
            1,
        );
    }
    for rows in ["###\n#.#\n###\n\nS.E\n", "### s . e\n0 0 0\n"] {
        let cause = "expected the number of levels, 1 to 10000; is the dungeon's size missing?";
        check(rows, "", &format!("1:1: case 1: found \"###\", {cause}"), 1);
    }
}
