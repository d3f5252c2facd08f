//! The flags that the README advises pass a right program, and show a wrong one's line.

use crate::common::words::sanitizer_flags;
use crate::common::{build, stdout};
use crate::{Folder, ROOM, assert_has, printed};

/// Each has the sanitizers' trace, and some a message of the library's own.
const FAULTS: [(&str, &str); 10] = [
    ("t[0][n] = 1;", "index 3 out of bounds"),
    ("auto p = new int; delete p; n = *p;", "heap-use-after-free"),
    ("vector<int> v; v.reserve(9); v[n] = 1;", "Assertion '"),
    ("vector<int> v; v.pop_back();", "Assertion '"),
    ("queue<int> q; q.pop();", "Assertion '"),
    ("priority_queue<int> q; n = q.top();", "Assertion '"),
    ("string s; s[n] = 'x';", "Assertion '"),
    (
        "string s; s = s.substr(n);",
        "what():  basic_string::substr",
    ),
    ("assert(n == 0);", "Assertion `n == 0' failed"),
    ("throw n;", "throwing an instance of 'int'"),
];

const BFS: &str = include_str!("bfs.cpp");
/// Each of its bounds, and a wrong one.
const BOUNDS: [(&str, &str); 6] = [
    ("l < 0 || ", ""),
    ("r < 0 || ", ""),
    ("c < 0 || ", ""),
    ("l >= levels", "l > levels"),
    ("r >= rows", "r > rows"),
    ("c >= cols", "c > cols"),
];

/// The command that runs `source`, built as for a judge and then with the README's flags.
fn built(compiler: &str, name: &str, source: &str) -> String {
    let flags = sanitizer_flags();
    let program = build(&format!("{compiler} -O2 {flags}"), name, source);
    format!("'{}'", program.display())
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn a_right_bfs_on_nested_vectors_passes() {
    let command = built("g++", "bfs", BFS);
    let report = Folder::new().report_on(&command, "dungeon --seed 1 --time-limit 15", 0);
    assert_has(&report, &["Passed "], &["stderr", "CRLF"]);
}

/// It takes a whole program to show this: at `-O2`, GCC gives all its like checks one line.
#[test]
#[ignore = "needs g++ with its sanitizers"]
fn each_wrong_bound_shows_its_true_line_also_below_debug_lines_that_name_the_file() {
    let is_overrun = |line: &str| line.contains("grid[l][r][c] == '#'");
    let line = BFS.lines().position(is_overrun).unwrap() + 1;
    for (right, wrong) in BOUNDS {
        let program = built("g++", "wrong-bound", &BFS.replace(right, wrong));
        for argument in ["", "debug"] {
            let command = format!("{program} {argument}");
            let report = Folder::new().report_on(&command, "dungeon --seed 1 --time-limit 60", 1);
            let wanted = [&format!("main.c:{line}\n"), "Assertion '"];
            assert_has(&report, &wanted, &[]);
            assert_eq!(report.contains(": i = 24\n"), argument == "debug");
        }
    }
}

/// The limit is for a busy machine. With the whole heap checked at each push, it is not enough.
#[test]
#[ignore = "needs g++ with its sanitizers"]
fn a_right_dijkstra_with_a_priority_queue_passes() {
    let command = built("g++", "dijkstra", include_str!("dijkstra.cpp"));
    let report = Folder::new().report_on(&command, "chimp --seed 1 --time-limit 15", 0);
    assert_has(&report, &["Passed "], &["stderr", "CRLF"]);
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn a_fault_shows_its_cause_and_its_source_line_also_below_a_log() {
    let mut source = String::from("#include <bits/stdc++.h>\n#include <cassert>\n");
    source += "using namespace std;\n";
    source += "int t[2][2]; int main(int, char **words) { volatile int n = 3; ";
    source += r#"for (int i = 0; i < atoi(words[2]); i++) fputs(__FILE__ ":1: log\n", stderr);"#;
    source += "\n";
    let lines = source.lines().count() + 1..;
    for (line, (fault, _)) in lines.clone().zip(FAULTS) {
        source += &format!("if (atoi(words[1]) == {line}) {{ {fault} }}\n");
    }
    source += "}\n";
    let program = built("g++", "faults", &source);
    for (line, (_, cause)) in lines.zip(FAULTS) {
        for logged_lines in [0, 30] {
            let command = format!("{program} {line} {logged_lines}");
            let report = Folder::new().report_on(&command, "dungeon --time-limit 60", 1);
            let wanted = [&format!("main.c:{line}"), cause, "A sanitizer reported"];
            assert_has(&report, &wanted, &["MinGW", "syntax"]);
        }
    }
}

#[test]
#[ignore = "needs gcc with its sanitizers"]
fn an_overrun_within_an_array_of_rows_is_a_crash_with_its_source_line() {
    let overrun = r#"int t[4][4];
        int main(void) { volatile int i = 5; fputs("hello\n", stderr); t[0][i] = 1; return short_main(); }"#;
    let short = stdout("submit dungeon --lang c", "").replace("int main(", "int short_main(");
    let source = format!("{short}{overrun}\n");
    let mut stress = Folder::with(ROOM).spelunk("stress dungeon a.in -c");
    stress.arg(built("gcc", "overrun", &source));

    let report = printed(stress.env_remove("UBSAN_OPTIONS"), 1);
    let line = format!("main.c:{}\n", source.lines().count());
    assert_has(&report, &["Crash", &line, "index 5 out of bounds"], &[]);
    let report = printed(stress.env("UBSAN_OPTIONS", "halt_on_error=0"), 0);
    assert_has(&report, &["Passed"], &[]);
}
