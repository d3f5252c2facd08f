//! The flags that the README advises pass a right program, and show a wrong one's line.

use crate::common::{build, stdout};
use crate::{Folder, ROOM, assert_has, printed};

/// Each has the sanitizers' trace, and some a message of the library's own.
const FAULTS: [(&str, &str); 8] = [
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

/// The command that runs `source`, built with the README's flags.
fn built(compiler: &str, name: &str, source: &str) -> String {
    let mut quoted = include_str!("../../README.md").split('`');
    let flags = quoted.find(|text| text.contains("-fsanitize")).unwrap();
    let program = build(&format!("{compiler} {flags}"), name, source);
    format!("'{}'", program.display())
}

/// The limit is for a busy machine. With the whole heap checked at each push, it is not enough.
#[test]
#[ignore = "needs g++ with its sanitizers"]
fn a_right_dijkstra_with_a_priority_queue_passes() {
    let command = built("g++ -O2", "dijkstra", include_str!("dijkstra.cpp"));
    let report = Folder::new().report_on(&command, "chimp --seed 1 --time-limit 15", 0);
    assert_has(&report, &["Passed "], &["stderr", "CRLF"]);
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn a_fault_shows_its_cause_and_its_source_line_also_below_a_log() {
    let mut source = String::from("#include <bits/stdc++.h>\nusing namespace std;\n");
    source += "int main(int, char **words) { volatile int n = 3; ";
    source += "for (int i = 0; i < atoi(words[2]); i++) fputs(\"log\\n\", stderr);\n";
    let lines = source.lines().count() + 1..;
    for (line, (fault, _)) in lines.clone().zip(FAULTS) {
        source += &format!("if (atoi(words[1]) == {line}) {{ {fault} }}\n");
    }
    source += "}\n";
    for compiler in ["g++ -O0", "g++ -O2"] {
        let program = built(compiler, "faults", &source);
        for (line, (_, cause)) in lines.clone().zip(FAULTS) {
            for logged_lines in [0, 30] {
                let command = format!("{program} {line} {logged_lines}");
                let report = Folder::new().report_on(&command, "dungeon --time-limit 60", 1);
                let wanted = [&format!("main.c:{line}"), cause, "A sanitizer reported"];
                assert_has(&report, &wanted, &["built with", "syntax"]);
            }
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
    let line = format!("main.c:{}:", source.lines().count());
    assert_has(&report, &["Crash", &line, "index 5 out of bounds"], &[]);
    let report = printed(stress.env("UBSAN_OPTIONS", "halt_on_error=0"), 0);
    assert_has(&report, &["Passed"], &[]);
}
