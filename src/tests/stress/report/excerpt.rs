//! Which lines of stderr are shown, for programs in any language.

use crate::stress::report::excerpt;

/// Each line that is marked with `+` must be in the excerpt, and each with `-` must not.
#[track_caller]
fn assert_excerpt(marked: &str) {
    let lines: Vec<_> = marked.lines().map(|line| line.split_at(1)).collect();
    let text: String = lines.iter().flat_map(|(_, line)| [line, "\n"]).collect();
    assert!(lines.len() > 20, "a shorter one is shown whole");
    let excerpt = excerpt::stderr(text.as_bytes());
    for (mark, line) in lines.into_iter().filter(|&(mark, _)| mark != " ") {
        assert_eq!(excerpt.contains(line), mark == "+", "{line}\n{excerpt}");
    }
}

#[test]
fn a_sanitizers_excerpt_has_the_programs_line_and_not_the_legend() {
    let legend = "-  Addressable:           00\n".repeat(9);
    assert_excerpt(&format!(
        "-=====================
+==7==ERROR: AddressSanitizer: global-buffer-overflow on address 0x5562
+WRITE of size 3 at 0x5562 thread T0
     #0 0x7fb2 in scanf_common ../sanitizer_common/format.inc:342
     #1 0x7fb3 in vscanf ../sanitizer_common/interceptors.inc:1527
-    #2 0x7fb4 in scanf ../sanitizer_common/interceptors.inc:1551
+    #3 0x55fb in main /home/me/sol.c:3
     #4 0x55fc in _start (/home/me/sol+0x10d0)
+SUMMARY: AddressSanitizer: global-buffer-overflow format.inc:342 in scanf_common
-Shadow byte legend (one shadow byte represents 8 application bytes):
-  Left alloca redzone:     ca
-  Right alloca redzone:    cb
{legend} ==7==ABORTING",
    ));
}

#[test]
fn a_traces_cause_is_kept_wherever_the_language_puts_it() {
    let python = r#" Traceback (most recent call last):
   File "sol.py", line 30, in <module>
     main()
   File "sol.py", line 20, in main
     solve()
+  File "sol.py", line 9, in solve
     grid[x]
+IndexError: list index out of range"#;
    let java = "+Exception in thread \"main\" java.util.NoSuchElementException
     at java.base/java.util.Scanner.throwFor(Scanner.java:937)
-    at java.base/java.util.Scanner.next(Scanner.java:1594)
+    at Main.read(Main.java:12)
     at Main.main(Main.java:5)";
    let node = "+/home/me/sol.js:4
 function visit(n) {
               ^
+RangeError: Maximum call stack size exceeded
     at visit (/home/me/sol.js:4:15)
 Node.js v20";
    for trace in [python, java, node] {
        assert_excerpt(&(" a line of its own\n".repeat(20) + trace));
    }
}

#[test]
fn a_stderr_of_up_to_20_lines_is_shown_whole() {
    for count in 1..=21 {
        let text = String::from_iter((0..count).map(|line| format!("line {line}\n")));
        let whole = format!("Stderr:\n{}", text.replace("line", "  line"));
        assert_eq!(excerpt::stderr(text.as_bytes()) == whole, count <= 20);
    }
}

#[test]
fn a_long_line_of_a_trace_keeps_its_place() {
    let line = format!("#0 in bfs({}) sol.cpp:12", "std::vector<int>, ".repeat(20));
    let excerpt = excerpt::stderr(line.as_bytes());
    assert!(excerpt.ends_with(" sol.cpp:12\n") && excerpt.len() < 200);
}

#[test]
fn debug_lines_that_name_the_file_do_not_crowd_out_a_sanitizers_report() {
    let undefined = "+/me/sol.cpp:5:13: runtime error: index 5 out of bounds for type 'int [4]'
+    #0 0x55fb in main /me/sol.cpp:5";
    let overflow = "-=====================
+==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6020
+READ of size 4 at 0x6020 thread T0
     #0 0x55fa in top /include/stl_queue.h:726
+    #1 0x55fb in main /me/sol.cpp:5";
    let signal = "+AddressSanitizer:DEADLYSIGNAL
+==7==ERROR: AddressSanitizer: SEGV on unknown address 0x0000
 ==7==The signal is caused by a READ memory access.
+    #0 0x55fb in main /me/sol.cpp:5";
    let log = "-/me/sol.cpp:4: earlier\n".repeat(20)
        + "+/me/sol.cpp:4: last but one\n+/me/sol.cpp:4: the last\n";
    let end = "     #2 0x7fb2 in __libc_start_main ../csu/libc-start.c:360\n ==7==ABORTING";
    for report in [undefined, overflow, signal] {
        assert_excerpt(&format!("{log}{report}\n{end}"));
    }
}

#[test]
fn the_cause_of_an_abort_is_shown_below_a_log() {
    let exception = "+terminate called after throwing an instance of 'std::out_of_range'
+  what():  map::at
+AddressSanitizer:DEADLYSIGNAL";
    let debug_mode = "+Error: attempt to subscript container with out-of-bounds index 3
-Objects involved in the operation:";
    let reported = format!("{debug_mode}\n one\n two\n AddressSanitizer:DEADLYSIGNAL");
    let log = " a line of its own\n".repeat(20);
    for cause in [exception, debug_mode, &reported] {
        assert_excerpt(&format!("{log}{cause}\n ==7==ABORTING"));
    }
}
