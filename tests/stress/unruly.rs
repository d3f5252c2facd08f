//! A program that misbehaves as its first argument says. Its second is a right solver, and
//! a third can add one more fault.

use std::io::{self, Read, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, fs, hint, thread};

fn main() -> io::Result<()> {
    let mode = env::args().nth(1).unwrap();
    match &*mode {
        "sleep" => sleep(100_000),
        "quit" => {}
        "flood" => loop {
            io::stdout().write_all(&[b'x'; 4096])?;
        },
        "flood-stderr" => loop {
            io::stderr().write_all(&[b'x'; 4096])?;
        },
        "binary" => io::stdout().write_all(b"\xff\x1b[2J\0\n")?,
        "crash" => {
            (1..=21).for_each(|line| eprintln!("\tline {line}"));
            process::exit(3)
        }
        "hang-with-child" => {
            start_sleeper(false)?;
            start_sleeper(true)?;
            sleep(100_000);
        }
        "fail-once" if is_first_run() => {}
        "crash-once" if is_first_run() => process::exit(1),
        "abort" => process::abort(),
        _ => answer(&mode)?,
    }
    Ok(())
}

/// The modes that read the input, and print something like its answers.
fn answer(mode: &str) -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let mut answers = solve(&input)?;
    let has_trap = answers.contains("Trapped");
    match mode {
        "leave-child" => {
            start_sleeper(false)?;
            start_sleeper(true)?;
        }
        "no-crlf" if input.contains('\r') => process::exit(1),
        "crash-if-long" if input.len() > 2000 => {
            eprintln!("RecursionError: maximum recursion depth exceeded");
            process::exit(1)
        }
        "warn-if-trapped" if has_trap => eprintln!("\nsol.c:7:3: runtime error\nmore"),
        "no-terminator" if input.contains("0 0 0") => answers += "Trapped!\n",
        "no-newlines" => answers = answers.replace('\n', ""),
        "blank-lines" => answers = answers.replace('\n', "\n\n"),
        "needs-a-size" if !input.contains(char::is_numeric) => process::exit(1),
        "no-indent" if input.starts_with(' ') => process::exit(1),
        "crash-if-trapped" if has_trap => process::exit(1),
        "cold-start" if is_first_run() => sleep(100_000),
        "slow-start" => sleep(2100),
        "chatty" => io::stderr().write_all(&vec![b'x'; 5 << 20])?,
        #[cfg(unix)]
        "needs-a-file" => {
            let stdin =
                fs::File::from(std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?);
            assert!(stdin.metadata()?.is_file());
            assert_eq!(stdin.metadata()?.len(), input.len() as u64);
        }
        "greedy-if-trapped" if has_trap => hold_memory(),
        "needs-a-stack" => use_stack(),
        "blanks" => answers = answers.replace('\n', " \t\r\n") + "\n",
        "crs" => answers = answers.replace('\n', "\r\n"),
        "no-full-stop" => answers = answers.replace('.', ""),
        "one-case" => answers.truncate(answers.find('\n').unwrap() + 1),
        "wrong-if-long" if input.len() > 2000 => answers = answers.replace("in ", "in 1"),
        _ => {}
    }
    if env::args().any(|fault| fault == "never-trapped") {
        answers = answers.replace("Trapped!", "Escaped in 0 minute(s).");
    }
    print!("{answers}");
    io::stdout().flush()?;
    if mode == "abort-at-end" {
        process::abort();
    }
    process::exit(i32::from(mode == "exit-1"))
}

fn solve(input: &str) -> io::Result<String> {
    let mut command = Command::new(env::args().nth(2).unwrap());
    let mut solver = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    solver.stdin.take().unwrap().write_all(input.as_bytes())?;
    Ok(String::from_utf8(solver.wait_with_output()?.stdout).unwrap())
}

/// Starts a child that holds this program's streams, and notes its number in the file `sleepers`.
/// Only on Linux can one be found that has left the process group.
fn start_sleeper(in_own_group: bool) -> io::Result<()> {
    let mut command = Command::new(env::current_exe()?);
    if in_own_group {
        #[cfg(target_os = "linux")]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
    }
    let line = format!("{}\n", command.arg("sleep").spawn()?.id());
    let mut sleepers = fs::File::options()
        .create(true)
        .append(true)
        .open("sleepers")?;
    sleepers.write_all(line.as_bytes())
}

#[inline(never)]
fn use_stack() {
    hint::black_box(&mut [1u8; 40 << 20]);
}

/// For long enough to be seen.
fn hold_memory() {
    let _memory = hint::black_box(vec![1u8; 100 << 20]);
    sleep(300);
}

fn is_first_run() -> bool {
    fs::File::create_new("has-run").is_ok()
}

fn sleep(milliseconds: u64) {
    thread::sleep(Duration::from_millis(milliseconds));
}
