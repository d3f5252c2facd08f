//! Commands that cannot be run, and files that must not be lost.

use crate::{Folder, ROOM, unruly};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;

#[track_caller]
fn assert_refused(folder: &Folder, arguments: &str, cause: &str) {
    let mut command = folder.spelunk(&format!("stress {arguments}"));
    command.assert().code(2).stdout("").stderr(contains(cause));
}

#[test]
fn a_command_that_cannot_be_started_gets_its_likely_cause() {
    let folder = Folder::new();
    fs::create_dir(folder.0.join("out")).unwrap();
    for name in [
        "sol.c",
        "sol.cpp",
        "Main.java",
        "sol.py",
        "my-main",
        "other.exe",
        "Main.class",
        "out/Main.class",
        "sol.jar",
    ] {
        folder.write(name, "x = 1\n");
    }
    for (command, cause) in [
        ("./missing", "cannot run \"./missing\""),
        ("sol.c", "compile it: gcc -O2 sol.c -o sol"),
        ("./sol.cpp", "compile it: g++ -O2 ./sol.cpp -o sol"),
        ("Main.java", "-c \"java Main.java\""),
        ("Main.class", "-c \"java Main\"\n"),
        ("./Main.class", "-c \"java Main\"\n"),
        ("out/Main.class", "-c \"java -cp out Main\"\n"),
        ("sol.jar", "-c \"java -jar sol.jar\"\n"),
        (
            "~/sol",
            "no shell is used, so the ~ in the command is not expanded",
        ),
        ("'~/sol'", "the ~ in the command"),
        ("$HOME/sol", "the $ in the command"),
        ("sol.py", " sol.py\"\n"),
        ("my-main", "write ./my-main\n"),
        ("other", "write ./other.exe\n"),
    ] {
        assert_refused(&folder, &format!("chimp -c {command}"), cause);
    }
}

#[test]
fn a_first_word_that_needs_a_shell_is_told_that_there_is_none() {
    for (command, needs_shell) in [
        ("X=1 ./sol", true),
        ("ASAN_OPTIONS=a=1 ./sol", true),
        ("export X=1", true),
        ("./x=1 sol", false),
        ("missing x=1", false),
    ] {
        let mut stress = Folder::new().spelunk("stress chimp -c");
        let run = stress.arg(command).assert().code(2);
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert_eq!(message.contains("no shell"), needs_shell, "{message}");
    }
}

#[test]
#[cfg(unix)]
fn a_script_with_a_cr_or_no_permission_gets_its_cause() {
    let folder = Folder::new();
    folder.write("script", "#!/bin/sh\n");
    assert_refused(&folder, "chimp -c ./script", "chmod +x ./script");
    // A shell writes them, since a file that this process has had open may be busy for a moment.
    let make = r"printf '#!/bin/sh\r\n' > a; printf '#!/usr/bin/env sh\r\n' > b; chmod +x a b";
    let mut shell = assert_cmd::Command::new("sh");
    shell
        .args(["-c", make])
        .current_dir(&folder.0)
        .assert()
        .success();
    for script in ["./a", "./b"] {
        assert_refused(
            &folder,
            &format!("chimp -c {script}"),
            "first line ends in a CR",
        );
    }
}

#[test]
#[cfg(unix)]
fn a_program_hidden_by_one_on_the_path_is_pointed_out() {
    let folder = Folder::new();
    folder.write("test", "");
    let run = folder.spelunk("stress chimp --seed 1 -c test").assert();
    run.code(1).stdout(contains("write ./test"));
}

#[test]
fn a_command_without_its_quotes_gets_them() {
    let folder = Folder::new();
    folder.write("sol.py", "print(1)\n");
    for (arguments, quoted) in [
        ("chimp -c python3 sol.py --seed 1", "python3 sol.py"),
        ("-c python3 sol.py chimp", "python3 sol.py"),
        ("chimp -c python3 -u sol.py", "python3 -u sol.py"),
        ("chimp -c java Main", "java Main"),
    ] {
        assert_refused(&folder, arguments, &format!("-c \"{quoted}\""));
    }
}

#[test]
fn a_second_command_draws_a_warning() {
    let run = Folder::with(ROOM)
        .stress("right", "a.in -c ./missing")
        .assert();
    run.success().stderr(contains("only the last is used"));
}

#[test]
fn what_only_a_shell_would_understand_draws_a_warning() {
    let folder = Folder::with(ROOM);
    let stderr = |rest: &str| {
        let mut stress = folder.spelunk("stress dungeon a.in -c");
        let run = stress.arg(unruly("right") + rest).assert().success();
        String::from_utf8(run.get_output().stderr.clone()).unwrap()
    };
    for rest in [
        " && ./a.out",
        " < in",
        " >out",
        " | cat",
        " a; b",
        " ~/sol.py",
    ] {
        assert!(stderr(rest).contains("no shell is used"), "{rest}");
    }
    for rest in [
        " 'a && b < c'",
        " -cp .;lib",
        " R&D",
        " PROGRA~1",
        " '~/sol'",
    ] {
        assert!(!stderr(rest).contains("shell"), "{rest}");
    }
}

#[test]
fn a_bad_file_is_refused_and_not_blamed_on_the_program() {
    let folder = Folder::new();
    folder.write("a.in", "1 2 2\nS.\n");
    let run = folder.spelunk("stress dungeon -c java a.in").assert();
    run.code(1)
        .stdout("")
        .stderr(starts_with("spelunk: a.in:3:1: ").and(contains("quotes").not()));
}

#[test]
fn a_file_named_stress_is_solved_only_after_two_dashes() {
    let folder = Folder::new();
    folder.write("stress", "1 1 3 S#E");
    for arguments in ["", "dungeon"] {
        assert_refused(&folder, arguments, "-c ./a.out");
    }
    let run = folder.spelunk("-- stress").assert();
    run.success().stdout("Trapped!\n");
}
