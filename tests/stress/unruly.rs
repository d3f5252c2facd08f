//! A program that misbehaves in the way that its first argument names. Its second is a right solver.

use std::io::{self, Read, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().collect();
    let mut input = String::new();
    let start_sleeper = || -> io::Result<()> {
        let sleeper = Command::new(&arguments[0]).arg("sleep").spawn()?;
        writeln!(
            fs::File::options()
                .create(true)
                .append(true)
                .open("sleepers")?,
            "{}",
            sleeper.id()
        )
    };
    let solve = |input: &str| -> io::Result<String> {
        let mut solver = Command::new(&arguments[2])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        solver.stdin.take().unwrap().write_all(input.as_bytes())?;
        Ok(String::from_utf8(solver.wait_with_output()?.stdout).unwrap())
    };
    match &*arguments[1] {
        "sleep" => thread::sleep(Duration::from_secs(100)),
        "quit" => {}
        "flood" => loop {
            io::stdout().write_all(&[b'x'; 4096])?;
        },
        "flood-stderr" => loop {
            io::stderr().write_all(&[b'x'; 4096])?;
        },
        "binary" => io::stdout().write_all(b"\xff\x1b[2J\0\n")?,
        "crash" => {
            (1..=20).for_each(|line| eprintln!("line {line}"));
            process::exit(3)
        }
        "hang-with-child" => {
            start_sleeper()?;
            thread::sleep(Duration::from_secs(100));
        }
        "fail-once" if fs::File::create_new("failed").is_ok() => {}
        mode => {
            io::stdin().read_to_string(&mut input)?;
            match mode {
                "leave-child" => start_sleeper()?,
                "tidy-only" if input.contains('\r') => process::exit(1),
                "tidy-only" if !input.ends_with("0 0 0\n") => println!("?"),
                _ => {}
            }
            let answers = solve(&input)?;
            match mode {
                "blanks" => println!("{}", answers.replace('\n', " \t\r\n")),
                "surplus" => println!("{answers}Bye"),
                _ => print!("{answers}"),
            }
        }
    }
    Ok(())
}
