//! Titles, headings and other text that comes along with a pasted sample.

use crate::common::spelunk;
use crate::{AS_HEADING, CASE_BELOW, FOUR, IGNORED, LEFT_OVER, MAP, NOT_WHOLE, ROOM, TWO, check};
use predicates::prelude::*;
use predicates::str::{contains, ends_with};

const HEADING: &str = "expected a case or the terminator; it looks like a heading, and only a title \
    above the first case is skipped";
const ON_TITLES_LINE: &str =
    "the title's line above may hold the case's first line: if so, delete the title";

#[test]
fn titles_above_the_first_case_are_skipped_with_one_warning() {
    for (title, quoted) in [
        ("Sample Input\n", r#""Sample Input""#),
        ("# 532\nE. Dungeon\n", r##""# 532", "E. Dungeon""##),
        ("输入样例 #1\r\n\r\n", r#""输入样例 #1""#),
        ("--&gt; Sample Input\n", r#""--&gt; Sample Input""#),
        ("-- Sample Input --\n", r#""-- Sample Input --""#),
        (
            "On 2006 12 1\n## Input\n",
            r###""On 2006 12 1", "## Input""###,
        ),
        ("## Input\n\n```text\n", r###""## Input", "```text""###),
        (
            "a\nb\n---\nd\nSAMPLE INPUT\n",
            r#""a", "b", "---", "d", "SAMPLE INPUT""#,
        ),
        (
            &format!("\x1b{}\n", "x".repeat(40)),
            &format!(r#""\u{{1b}}{}"..."#, "x".repeat(39)),
        ),
    ] {
        let warning = format!("1:1: case 1: warning: skipping the title {quoted}");
        check(&format!("{title}{ROOM}"), TWO, &warning, 0);
        check(&format!("{title}{MAP}"), FOUR, &warning, 0);
    }
}

#[test]
fn capitals_are_a_title_only_above_a_size() {
    let warning = r#"1:1: case 1: warning: skipping the title "INPUT", "Copy""#;
    check(&format!("INPUT\nCopy\n{ROOM}"), TWO, warning, 0);
    let warning = r#"1:1: case 1: warning: skipping the title "INPUT""#;
    check(&format!("INPUT\n0 0 0\n{MAP}"), FOUR, warning, 0);
    let letter = r#"1:1: case 1: warning: skipping the title "E""#;
    check(&format!("E\n{ROOM}"), TWO, letter, 0);
    for blank in ["", "\u{a0}", "\u{feff}"] {
        check(&format!("INPUT{blank}\n*99$*\n*****\n"), "0\n", "", 0);
    }
}

#[test]
fn a_row_with_its_start_is_no_title() {
    for (rows, first_row) in [
        ("SE", "SE"),
        ("ES\u{a0}", "ES\u{a0}"),
        ("S\nE", "S"),
        ("E\n\nS", "E"),
    ] {
        let message = format!(
            "1:1: case 1: warning: skipping the title \"Input\"\n\
             spelunk: <stdin>:2:1: case 1: found {first_row:?}, expected the number of levels, \
             1 to 10000; is the dungeon's size missing, or on the title's line?"
        );
        check(&format!("Input\n{rows}\n\n{ROOM}"), "", &message, 1);
    }
}

#[test]
fn a_line_with_a_star_or_a_dollar_is_a_title_only_above_a_size() {
    let both_causes = "this line may be a heading, or a map's damaged top row";
    for (title, column, found) in [
        ("**Sample Input**", 4, "ample"),
        ("/*", 1, "/*"),
        ("$cat", 2, "cat"),
    ] {
        let warning = format!("1:1: case 1: warning: skipping the title {title:?}");
        check(&format!("{title}\n{ROOM}"), TWO, &warning, 0);

        let cause = format!("found {found:?}, expected one of * . 1-9 $ # A-Z; {both_causes}");
        let above = format!("1:{column}: case 1: {cause}");
        check(&format!("{title}\n{MAP}"), "", &above, 1);
        let below = format!("5:{column}: case 2: {cause}");
        check(&format!("{ROOM}{title}\n{TWO}"), TWO, &below, 1);
    }
    check(&format!("{MAP}{ROOM}"), &format!("{FOUR}{TWO}"), "", 0);
    let message = r#"2:2: case 1: found "x$*", expected one of * . 1-9 $ # A-Z"#;
    check(&format!("*#**\n*x$*\n****\n\n{ROOM}"), "", message, 1);
}

#[test]
fn a_file_of_text_is_refused_as_having_no_case() {
    for (text, first_line) in [
        ("hello".into(), "hello"),
        (format!("hello{}", "\n".repeat(9_000_000)), "hello"),
        (format!("{TWO}Trapped!\n"), TWO.trim_end()),
        (format!("Trapped!\n{}", TWO.repeat(1000)), "Trapped!"),
    ] {
        let cause = "expected a case; the input has no case, only text";
        let message = format!("1:1: case 1: found {first_line:?}, {cause}");
        check(&text, "", &message, 1);
    }
}

#[test]
fn a_sixth_line_of_title_is_refused() {
    let message = r#"6:1: case 1: found "f", expected a case: only 5 lines of title are skipped"#;
    check(&format!("a\nb\nc\nd\nx\nf\ng\n{ROOM}"), "", message, 1);
}

#[test]
fn a_heading_below_a_sample_is_called_one_after_the_answers() {
    for (sample, answer) in [(ROOM, TWO), (MAP, FOUR)] {
        for (sample, line) in [(sample, 5), (&sample[..sample.len() - 1], 4)] {
            for heading in [
                "Output:",
                "Sample Output",
                "## 样例输出 #1",
                "Выходные данные",
            ] {
                let message = format!("{line}:1: case 2: found {heading:?}, {HEADING}");
                check(&format!("{sample}{heading}\n{answer}"), answer, &message, 1);
            }
        }
    }
    let capitals = format!("5:1: case 2: found \"INPUT\", {HEADING}");
    check(&format!("{ROOM}INPUT\n{ROOM}"), TWO, &capitals, 1);
}

#[test]
fn what_could_be_a_row_is_never_called_a_heading_or_a_title() {
    let no_size = "; is the dungeon's size missing?\n";
    let left_over = &*format!("{LEFT_OVER}\n");
    for (options, input, cause) in [
        ("", "1 1 3 S.E ..# 0 0 0", left_over),
        ("", "1 1 3 S.E ### ... 1 1 2 SE 0 0 0\n", left_over),
        ("", "1 1 3 S.E ..# 0", left_over),
        ("", "1 1 3 S.E ..# --", left_over),
        ("", "1 1 2\nSE\nSE\n1 1 2\nSE\n", left_over),
        ("", "1 1 2\nSE\n\nABC\n", left_over),
        ("", "S.E ..# 0 0 0", no_size),
        ("", "SE\n\n0 0 0\n", no_size),
        ("--problem dungeon", "A", no_size),
        ("", "1 1 2\nSE\n\nABC\n0 0 0\n", left_over),
        ("--problem dungeon", "ABC\n*$*\n***\n", "problem, chimp\n"),
    ] {
        let run = spelunk(options).write_stdin(input).assert().code(1);
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(message.ends_with(cause), "{input:?}: {message}");
        assert_eq!(message.lines().count(), 1, "{input:?}: {message}");

        let run = spelunk("--strict").write_stdin(input).assert().code(1);
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(!message.contains("title"), "{input:?}: {message}");
    }
}

#[test]
fn text_within_a_map_that_is_not_whole_is_a_bad_row() {
    let message = r#"4:1: case 1: found "oops", expected one of * . 1-9 $ # A-Z"#;
    check("*#*\n*$*\n*.*\noops\n***\n", "", message, 1);
}

#[test]
fn a_bad_map_directly_below_a_title_may_have_lost_its_top_row_to_it() {
    for (title, rows, place, cause) in [
        (
            "<pre>#BB#",
            "*66*\n*$6*\n****\n",
            "2:2",
            r#""6", expected one of * # A-Z on the border"#,
        ),
        (
            "Input",
            "*#*\n*.*\n***\n",
            "2:1",
            "a case with no $, expected exactly one",
        ),
        (
            "<pre>#B#",
            "*$*\n***\n",
            "2:1",
            "a map of 2x3 cells, expected at least 3x3",
        ),
    ] {
        let message = format!(
            "1:1: case 1: warning: skipping the title {title:?}\n\
             spelunk: <stdin>:{place}: case 1: found {cause}; {NOT_WHOLE}; {ON_TITLES_LINE}"
        );
        check(&format!("{title}\n{rows}\n{MAP}"), "", &message, 1);
    }
}

#[test]
fn a_bad_map_further_below_a_title_is_not_blamed_on_it() {
    for (between, answers) in [("\n", ""), (MAP, FOUR)] {
        let input = format!("Input\n{between}*#*\n*.*\n***\n");
        let run = spelunk("").write_stdin(input).assert().code(1);
        let message = ends_with(format!("{NOT_WHOLE}\n"));
        run.stdout(answers).stderr(message);
    }
}

#[test]
fn a_title_that_holds_a_size_is_refused_at_its_line() {
    let cause = "expected a title or a case, not both; the dungeon's size may be on the title's \
                 line, so delete what comes before it";
    for (title, rest) in [
        ("<pre>1 3 3", "###\nS.E\n###\n0 0 0</pre>\n"),
        ("<pre>1 2 2", "S.\n#E\n\n0 0 0\n"),
        ("/* 1 2 2", "S.\n#E\n"),
        ("<pre>1 1 3", &format!("S#E</pre>\n{ROOM}")),
        ("Input: 1 1 3 S#E", ROOM),
        ("Input: 1 3 3 ### ### S.E", ROOM),
        ("Case 1: 1 1 3 s # e Output: Trapped!", ROOM),
        ("Input: 1 1 5 #…SE", MAP),
    ] {
        for (above, line) in [("", 1), ("Sample\n\n", 3)] {
            let message = format!("{line}:1: case 1: found {title:?}, {cause}");
            check(&format!("{above}{title}\n{rest}"), "", &message, 1);
        }
    }
}

#[test]
fn a_terminator_with_markup_makes_no_map_of_the_rows_above_it() {
    for terminator in ["0 0 0</pre>", "0 0 0*/", "--*/"] {
        let rows = format!("###\nS.E\n###\n{terminator}\n");
        for (above, answers) in [("", ""), ("<b>1 3 3</b>\n\n", ""), (ROOM, TWO)] {
            let run = spelunk("").write_stdin(format!("{above}{rows}")).assert();
            run.code(1).stdout(answers).stderr(contains("size missing"));
        }
    }
}

#[test]
fn a_heading_between_cases_is_refused_with_or_without_dashes() {
    let case_below = format!("{CASE_BELOW}, {AS_HEADING}");
    for (above, answer) in [(ROOM, TWO), (MAP, FOUR)] {
        for (heading, column, cause) in [
            ("-- Sample 2 --", 4, &case_below),
            ("---", 3, &case_below),
            ("--</pre>", 3, &case_below),
            ("== 2 ==", 1, &format!("found \"== 2 ==\", {HEADING}")),
        ] {
            for below in [ROOM, MAP] {
                let message = format!("5:{column}: case 2: {cause}");
                check(&format!("{above}{heading}\n{below}"), answer, &message, 1);
            }
        }
    }
    let input = format!("{MAP}--\n{ROOM}-- Next\n{ROOM}");
    let run = spelunk("").write_stdin(input).assert().code(1);
    let message = contains(format!("10:1: case 3: {CASE_BELOW}"));
    run.stdout(format!("{FOUR}{TWO}")).stderr(message);
}

#[test]
fn with_one_problem_only_bare_dashes_cut_off_the_rest_quietly() {
    let warning = format!("spelunk: <stdin>:5:4: case 2: {IGNORED}\n");
    let refusal = format!("spelunk: <stdin>:5:4: case 2: {CASE_BELOW}, {AS_HEADING}\n");
    for (rest, code, stderr) in [
        (
            "-- Sample 2 --\n<pre>*A***\n*94$*\n*****</pre>",
            0,
            &*warning,
        ),
        ("-- Sample 2 --\n*A***\n*94$*\n*****", 1, &refusal),
        ("-- 1 1 2 SE\n", 1, &refusal),
        ("-- \n*A***\n*94$*\n*****", 0, ""),
    ] {
        let mut command = spelunk("--problem chimp");
        let run = command.write_stdin(format!("{MAP}{rest}")).assert();
        run.code(code).stdout(FOUR).stderr(stderr.to_string());
    }
}

#[test]
fn a_size_straight_after_the_dashes_makes_no_heading_of_them() {
    for dashes in ["--", "-- "] {
        let input = format!("{MAP}{dashes}{ROOM}{ROOM}");
        check(&input, &format!("{FOUR}{TWO}{TWO}"), "", 0);
    }
}

#[test]
fn a_number_on_the_first_line_may_be_a_count_of_cases() {
    let count = "; the first line may be a count of cases, which neither problem has\n";
    for (problem, case) in [("dungeon", ROOM), ("chimp", MAP)] {
        for options in [String::new(), format!("--problem {problem}")] {
            for top in ["1\n", "2 \r\n\r\n", "100\n", "Input\n3\n"] {
                let mut command = spelunk(&options);
                let run = command.write_stdin(format!("{top}{case}")).assert();
                let message = ends_with(count).and(contains("--problem").not());
                run.code(1).stdout("").stderr(message);
            }
        }
    }
    // Such a line may also be a map's top row, and below the first case it is no count.
    let run = spelunk("").write_stdin("123\n4$*\n***\n").assert();
    run.stderr(ends_with(count));
    let input = format!("1\n1 2 SE\n1\n{ROOM}");
    let run = spelunk("").write_stdin(input).assert();
    run.code(1).stderr(contains("count").not());
}
