//! A program is run as a judge runs it, and nothing is left behind.

use crate::common::{BINARY, PROBLEMS, entries, stdout};
use crate::{Folder, ROOM, TRAP, assert_has};
use std::fs;

#[test]
fn a_right_program_passes_the_suite_and_leaves_no_file() {
    for problem in PROBLEMS {
        let folder = Folder::new();
        let report = folder.report_on(&format!("'{BINARY}'"), &format!("{problem} --seed 3"), 0);
        assert_has(&report, &["Passed ", "from --seed 3"], &["Note"]);
        assert!(entries(&folder.0).is_empty());
    }
}

#[test]
fn a_folder_means_its_in_files_in_order_of_name() {
    let folder = Folder::new();
    fs::create_dir_all(folder.0.join("set/folder.in")).unwrap();
    folder
        .stress("right", "set")
        .assert()
        .code(1)
        .stderr(predicates::str::contains("no .in files"));
    for (name, text) in [
        ("c.in", TRAP),
        ("b.in", TRAP),
        ("a.in", ROOM),
        ("a.out", "?"),
    ] {
        folder.write(&format!("set/{name}"), text);
    }
    assert_has(
        &folder.report("right", "set", 0),
        &["Passed 3 cases (10 cells) in 3 files"],
        &[],
    );
    assert_has(
        &folder.report("never-trapped", "set", 1),
        &["b.in, case 1"],
        &[],
    );
}

#[test]
fn a_folder_is_searched_to_any_depth_and_in_any_letter_case() {
    let folder = Folder::with("not a test");
    for name in ["data/sample", "data/secret/group", "data/.hidden", "shared"] {
        fs::create_dir_all(folder.0.join(name)).unwrap();
    }
    for (name, text) in [
        ("data/sample/1.in", ROOM),
        ("data/secret/group/532.IN", TRAP),
        ("data/secret/later.In", TRAP),
        ("data/.hidden/1.in", "not a test"),
        ("data/sample/._1.in", "not a test"),
        ("shared/1.in", ROOM),
    ] {
        folder.write(name, text);
    }
    assert_has(&folder.report("right", "data", 0), &["in 3 files"], &[]);
    let report = folder.report("never-trapped", "data", 1);
    assert_has(&report, &["532.IN, case 1"], &[]);
    #[cfg(unix)]
    {
        for (name, target) in [
            ("itself", "."),
            ("data", ".."),
            ("above", "../.."),
            ("again", "../sample"),
            ("elsewhere", "../../shared"),
        ] {
            std::os::unix::fs::symlink(target, folder.0.join("data/secret").join(name)).unwrap();
        }
        assert_has(&folder.report("right", "data", 0), &["in 4 files"], &[]);
    }
}

#[test]
fn cases_limits_the_cases_in_a_file() {
    let folder = Folder::with(&(ROOM.repeat(4) + TRAP));
    assert_has(
        &folder.report("one-case", "a.in --cases 1", 0),
        &["in 5 files"],
        &[],
    );
    let report = folder.report("never-trapped", "a.in --cases 2", 1);
    assert_has(&report, &["a.in, case 5", " --cases 2\n"], &[]);
}

#[test]
#[cfg(unix)]
fn the_input_is_a_regular_file() {
    let report = Folder::with(ROOM).report("needs-a-file", "a.in", 0);
    assert_has(&report, &["Passed"], &["Note"]);
}

#[test]
#[cfg(all(unix, target_pointer_width = "64"))]
fn the_stack_is_large() {
    let mut raise = assert_cmd::Command::new("sh");
    if raise.args(["-c", "ulimit -s 49152"]).ok().is_err() {
        return crate::common::skip("the stack's hard limit is under 48 MB");
    }
    let report = Folder::with(ROOM).report("needs-a-stack", "a.in", 0);
    // Its 40 MB of stack may be seen, and that is the only note allowed.
    let report = report.replace("Note: it was seen to use", "");
    assert_has(&report, &["Passed"], &["Note"]);
}

#[test]
#[cfg(unix)]
fn a_stack_that_cannot_be_raised_is_mentioned_only_for_a_memory_fault() {
    for (command, is_mentioned) in [
        ("sh -c 'kill -s SEGV $$'".into(), true),
        (crate::unruly("abort"), false),
    ] {
        let script = r#"ulimit -s 4096; ulimit -c 0; exec "$0" stress dungeon -c "$1""#;
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", script, BINARY, &command]);
        let report = crate::printed(shell.current_dir(Folder::new().0), 1);
        assert!(report.starts_with("Crash: "), "{report}");
        assert_eq!(report.contains("256 MB stack"), is_mentioned, "{report}");
    }
}

#[test]
#[cfg(all(unix, target_pointer_width = "64"))]
fn a_crash_leaves_no_core_file() {
    let folder = Folder::with(ROOM);
    folder.write("sol.sh", "ulimit -c >> limits; kill -s SEGV $$");
    let script = r#"ulimit -c "$(ulimit -H -c)"; exec "$0" stress dungeon a.in -c 'sh sol.sh'"#;
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", script, BINARY]).current_dir(&folder.0);
    assert_has(&crate::printed(&mut shell, 1), &["Crash"], &["core dumped"]);
    assert!(folder.read("limits").lines().all(|blocks| blocks == "0"));
    assert_eq!(entries(&folder.0).len(), 3);
}

/// The program finds the watchdog among spelunk's children, and copies its environment.
#[test]
#[cfg(target_os = "linux")]
fn the_watchdog_gets_only_the_path_and_the_program_the_whole_environment() {
    let folder = Folder::with(ROOM);
    let script = format!(
        r#"for status in $(grep -ls "^PPid:.$PPID$" /proc/[0-9]*/status); do
            process=${{status%/status}}
            grep -qs spelunk-watchdog $process/cmdline && cat $process/environ > environment
        done
        [ "$TMOUT" = 1 ] && exec '{BINARY}'"#
    );
    folder.write("sol.sh", &script);
    let mut stress = folder.spelunk("stress dungeon a.in -c");
    stress.arg("sh sol.sh").env("TMOUT", "1").assert().success();
    let path = std::env::var("PATH").unwrap();
    assert_eq!(folder.read("environment"), format!("PATH={path}\0"));
}

#[test]
#[cfg(unix)]
fn the_sanitizers_get_their_options_before_the_users_own() {
    for (variable, ours) in [
        ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"),
        ("UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1"),
    ] {
        let folder = Folder::with(ROOM);
        folder.write("sol.sh", &format!("echo ${variable} >&2; exec '{BINARY}'"));
        let mut stress = folder.spelunk("stress dungeon a.in -c");
        stress.arg("sh sol.sh").env_remove(variable);
        let alone = format!("\"{ours}\"");
        assert_has(&crate::printed(&mut stress, 0), &[&alone], &[]);
        stress.env(variable, "verbosity=1");
        let both = format!("\"{ours}:verbosity=1\"");
        assert_has(&crate::printed(&mut stress, 0), &[&both], &[]);
    }
}

/// Opening a file again empties it, and opening a pipe does not.
#[test]
#[cfg(unix)]
fn the_output_goes_to_pipes() {
    let folder = Folder::with(&format!("{ROOM}{TRAP}"));
    let script = format!(
        r#"[ -p /dev/stdout ] && [ -p /dev/stderr ] &&
        '{BINARY}' | while read -r line; do echo "$line" >/dev/stdout; done"#
    );
    folder.write("sol.sh", &script);
    let report = folder.report_on("sh sol.sh", "dungeon a.in", 0);
    assert_has(&report, &["Passed 2 cases"], &["Note"]);
}

#[test]
#[cfg(unix)]
fn a_program_that_stops_its_whole_group_is_a_time_out() {
    let stop = "sh -c 'kill -s STOP 0'";
    let report = Folder::new().report_on(stop, "dungeon --time-limit 0.05", 1);
    assert_has(&report, &["Time-out"], &[]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_wrapper_that_starts_a_session_passes() {
    let report = Folder::with(ROOM).report_on(&format!("setsid '{BINARY}'"), "dungeon a.in", 0);
    assert_has(&report, &["Passed"], &["Note"]);
}

#[test]
fn endless_and_binary_output_is_cut_short_and_escaped() {
    let folder = Folder::with(ROOM);
    let report = folder.report("flood", "a.in", 1);
    assert!(
        report.contains("far too much") && report.len() < 2000,
        "{report}"
    );
    let report = folder.report("flood-stderr", "a.in --time-limit 0.05", 1);
    assert!(
        report.starts_with("Time-out") && report.len() < 2000,
        "{report}"
    );
    let report = folder.report("chatty", "a.in", 0);
    assert!(report.contains("xxx...") && report.len() < 2000, "{report}");
    assert_has(
        &folder.report("binary", "a.in", 1),
        &["Got:\n  \u{fffd}\\u{1b}[2J\\0\n"],
        &[],
    );
}

#[test]
fn a_program_need_not_read_its_input() {
    let folder = Folder::new();
    folder.write("a.in", &stdout("gen dungeon-open --seed 1 --cases 20", ""));
    assert_has(
        &folder.report("quit", "a.in", 1),
        &["Wrong answer, on 1 case (2 cells)"],
        &[],
    );
}

#[cfg(unix)]
mod nothing_is_left_running {
    use crate::common::{BINARY, comes_true};
    use crate::{Folder, ROOM, assert_has, unruly};
    use std::fs;
    use std::process::{Command, Stdio};

    fn sleepers(folder: &Folder) -> Vec<String> {
        let text = fs::read_to_string(folder.0.join("sleepers")).unwrap_or_default();
        text.lines().map(String::from).collect()
    }

    /// A process that is dead but not yet collected has no arguments left to show.
    fn is_running(id: &str) -> bool {
        let arguments = if cfg!(target_os = "linux") {
            fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default()
        } else {
            Command::new("ps")
                .args(["-o", "args=", "-p", id])
                .output()
                .unwrap()
                .stdout
        };
        String::from_utf8_lossy(&arguments).contains("sleep")
    }

    fn assert_no_sleeper_is_left(folder: &Folder) {
        let sleepers = sleepers(folder);
        assert!(!sleepers.is_empty());
        assert!(comes_true(|| !sleepers.iter().any(|id| is_running(id))));
    }

    #[test]
    fn after_a_time_out() {
        let folder = Folder::new();
        let report = folder.report("hang-with-child", "--time-limit 0.5", 1);
        assert_has(
            &report,
            &["Time-out: still running after 0.5 s, on 1 case (2 cells)"],
            &[],
        );
        assert_no_sleeper_is_left(&folder);
    }

    #[test]
    fn after_a_pass() {
        let folder = Folder::with(ROOM);
        assert_has(&folder.report("leave-child", "a.in", 0), &["Passed"], &[]);
        assert_no_sleeper_is_left(&folder);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn under_a_wrapper_with_a_process_group_of_its_own() {
        let folder = Folder::with("1 1 2\nSE\n\n");
        let command = format!("timeout 100 {}", unruly("hang-with-child"));
        folder.report_on(&command, "dungeon a.in --seed 1 --time-limit 0.5", 1);
        assert_no_sleeper_is_left(&folder);
    }

    /// The first bystander has the variable within another, and the second has it with another
    /// value. The program passes its variable on through a file.
    #[test]
    #[cfg(target_os = "linux")]
    fn but_another_runs_program_is_left_alone() {
        let folder = Folder::with(ROOM);
        let script = format!(
            "env | grep ^SPELUNK_STRESS > entry.new; mv entry.new entry
            until [ -e go ]; do sleep 0.01; done; exec '{BINARY}'"
        );
        folder.write("sol.sh", &script);
        std::thread::scope(|scope| {
            let run =
                scope.spawn(|| folder.report_on("sh sol.sh", "dungeon a.in --time-limit 50", 0));
            assert!(comes_true(|| folder.0.join("entry").exists()));
            let entry = folder.read("entry");
            let (name, _) = entry.split_once('=').unwrap();
            let start =
                |name: &str, value| Command::new("sleep").arg("60").env(name, value).spawn();
            let bystanders = [start(&format!("OTHER_{name}"), "1"), start(name, "12")];
            folder.write("go", "");
            run.join().unwrap();
            for mut bystander in bystanders.map(Result::unwrap) {
                assert!(bystander.try_wait().unwrap().is_none());
                bystander.kill().unwrap();
                bystander.wait().unwrap();
            }
        });
    }

    #[test]
    fn when_spelunk_is_killed() {
        let folder = Folder::new();
        let mut command = Command::new(BINARY);
        command.args([
            "stress",
            "dungeon",
            "--seed",
            "1",
            "--time-limit",
            "100",
            "-c",
        ]);
        command
            .arg(unruly("hang-with-child"))
            .current_dir(&folder.0);
        let mut spelunk = command.stderr(Stdio::null()).spawn().unwrap();
        // This also shows that `is_running` can see a process.
        let are_running = || sleepers(&folder).iter().filter(|id| is_running(id)).count() == 2;
        let has_started = comes_true(are_running);
        spelunk.kill().unwrap();
        spelunk.wait().unwrap();
        assert!(has_started);
        assert_no_sleeper_is_left(&folder);
    }
}
