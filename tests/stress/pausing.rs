//! Ctrl-Z always stops spelunk, and costs the program nothing.
//!
//! A terminal sends it as SIGTSTP to the whole foreground group, and so do these tests.

use crate::common::{BINARY, comes_true, skip};
use crate::{Folder, ROOM, assert_has};
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

const IGNORED: &str = "whatever started the tests has made them ignore SIGTSTP";

/// A shell does that within `$(...)`, and every child inherits it.
fn is_ctrl_z_ignored() -> bool {
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap 'exit 1' TSTP; kill -s TSTP $$; exit 0"]);
    shell.status().unwrap().success()
}

struct Job {
    spelunk: Child,
    /// A shell that sends the signals, which is quicker than a new process for each.
    keyboard: Child,
}

impl Job {
    fn start(folder: &Folder, arguments: &str, command: &str) -> Job {
        let mut spelunk = Command::new(BINARY);
        spelunk.args(arguments.split(' ')).args(["-c", command]);
        spelunk.current_dir(&folder.0).process_group(0);
        Job {
            spelunk: spelunk.stdout(Stdio::piped()).spawn().unwrap(),
            keyboard: Command::new("sh").stdin(Stdio::piped()).spawn().unwrap(),
        }
    }

    fn send(&mut self, signal: &str) {
        let line = format!("kill -s {signal} -- -{}\n", self.spelunk.id());
        let keys = self.keyboard.stdin.as_mut().unwrap();
        keys.write_all(line.as_bytes()).unwrap();
    }

    /// The letter that `ps` shows: T once it has stopped, and Z once it has ended.
    fn state(&self) -> char {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.spelunk.id())).unwrap();
        let (_, after_name) = stat.rsplit_once(") ").unwrap();
        after_name.chars().next().unwrap()
    }

    fn pause(&mut self) {
        self.send("TSTP");
        if !comes_true(|| "TZ".contains(self.state())) {
            self.send("KILL");
            panic!("it did not stop");
        }
    }

    fn resume(&mut self) {
        self.send("CONT");
        assert!(comes_true(|| self.state() != 'T'));
    }

    fn report(mut self) -> String {
        self.keyboard.wait().unwrap();
        String::from_utf8(self.spelunk.wait_with_output().unwrap().stdout).unwrap()
    }
}

/// With a quick program and tiny files, spelunk is nearly always about to start one.
#[test]
fn every_press_stops_it() {
    if is_ctrl_z_ignored() {
        return skip(IGNORED);
    }
    let folder = Folder::with(&ROOM.repeat(500));
    let arguments = "stress dungeon a.in --cases 1";
    let mut job = Job::start(&folder, arguments, &format!("'{BINARY}'"));
    let mut presses = 0;
    while job.state() != 'Z' {
        job.pause();
        job.resume();
        presses += 1;
    }
    assert!(presses > 1);
    assert_has(&job.report(), &["Passed 500 cases"], &["Note"]);
}

#[test]
fn a_pause_is_no_time_out() {
    if is_ctrl_z_ignored() {
        return skip(IGNORED);
    }
    let folder = Folder::with(ROOM);
    let script = format!(": > started; until [ -e go ]; do sleep 0.01; done; exec '{BINARY}'");
    folder.write("sol.sh", &script);
    let mut job = Job::start(&folder, "stress dungeon a.in --time-limit 1", "sh sol.sh");
    assert!(comes_true(|| folder.0.join("started").exists()));
    job.pause();
    folder.write("go", "");
    thread::sleep(Duration::from_millis(1100));
    job.resume();
    assert_has(&job.report(), &["Passed"], &["Note"]);
}
