//! Runs the program under test, which may do anything: never read, never end, print without end, or
//! leave a child that holds its pipes. So nothing here waits on a pipe, or keeps all that it is sent.

use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_micros(200);
/// How long to wait for the pipes to close once the program has ended.
const GRACE: Duration = Duration::from_millis(250);
const STDERR_BYTES: usize = 4096;

#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

#[derive(Clone)]
pub struct Run {
    pub end: End,
    pub time: Duration,
    pub stdout: Vec<u8>,
    /// Only its end.
    pub stderr: Vec<u8>,
}

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

/// Splits a command at blanks outside quotes. A backslash is plain, as Windows paths need.
pub fn words(command: &str) -> Result<Vec<String>, String> {
    let (mut words, mut word, mut quote) = (Vec::new(), None, None);
    for c in command.chars() {
        match quote {
            None if c.is_whitespace() => words.extend(word.take()),
            None if c == '"' || c == '\'' => {
                (quote, word) = (Some(c), word.or(Some(String::new())))
            }
            Some(open) if c == open => quote = None,
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    match quote {
        Some(open) => Err(format!("the command has a {open} that is never closed")),
        None if words.is_empty() => Err("the command is empty".into()),
        None => Ok(words),
    }
}

pub fn run(
    words: &[String],
    input: Vec<u8>,
    limit: Duration,
    most_output: usize,
) -> io::Result<Run> {
    let mut command = Command::new(&words[0]);
    command
        .args(&words[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut process = Process::start(command)?;
    let (started, child) = (Instant::now(), &mut process.child);
    let (sender, chunks) = mpsc::sync_channel(4);
    let mut stdin = child.stdin.take().expect("piped");
    thread::Builder::new().spawn(move || stdin.write_all(&input))?;
    forward(
        child.stdout.take().expect("piped"),
        Chunk::Stdout,
        sender.clone(),
    )?;
    forward(child.stderr.take().expect("piped"), Chunk::Stderr, sender)?;

    let mut run = Run {
        end: End::OutOfTime,
        time: limit,
        stdout: Vec::new(),
        stderr: Vec::new(),
    };
    while started.elapsed() < limit && run.stdout.len() <= most_output {
        if let Some(status) = child.try_wait()? {
            (run.end, run.time) = (End::Exited(status), started.elapsed());
            break;
        }
        match chunks.recv_timeout(POLL) {
            Ok(chunk) => run.keep(chunk),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
    drop(process);
    let stopped = Instant::now();
    while run.stdout.len() <= most_output
        && let Some(left) = GRACE.checked_sub(stopped.elapsed())
        && let Ok(chunk) = chunks.recv_timeout(left)
    {
        run.keep(chunk);
    }
    if run.stdout.len() > most_output {
        run.end = End::TooMuchOutput;
    }
    Ok(run)
}

impl Run {
    fn keep(&mut self, chunk: Chunk) {
        match chunk {
            Chunk::Stdout(bytes) => self.stdout.extend(bytes),
            Chunk::Stderr(bytes) => self.stderr.extend(bytes),
        }
        self.stderr
            .drain(..self.stderr.len().saturating_sub(STDERR_BYTES));
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    chunk: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let copy = move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send(chunk(buffer[..length].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(copy).map(drop)
}

/// A program that is stopped, along with what it started, when this is dropped.
struct Process {
    child: Child,
    /// A shell that leads the program's process group, and kills the group when its input closes.
    /// That also happens if spelunk dies, as by a Ctrl-C, which does not reach another group.
    watchdog: Option<Child>,
}

impl Process {
    #[cfg(unix)]
    fn start(mut command: Command) -> io::Result<Process> {
        use std::os::unix::process::CommandExt;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "trap '' TTIN TTOU; read line; kill -s KILL 0"]);
        let watchdog = shell
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .process_group(0)
            .spawn()?;
        Ok(Process {
            child: command.process_group(watchdog.id() as i32).spawn()?,
            watchdog: Some(watchdog),
        })
    }

    #[cfg(not(unix))]
    fn start(mut command: Command) -> io::Result<Process> {
        Ok(Process {
            child: command.spawn()?,
            watchdog: None,
        })
    }
}

impl Drop for Process {
    /// Each step can fail only because what it would stop has gone already.
    fn drop(&mut self) {
        if let Some(watchdog) = &mut self.watchdog {
            // Waiting closes its input first.
            let _ = watchdog.wait();
        } else if let Ok(None) = self.child.try_wait() {
            let _ = Command::new("taskkill")
                .args(["/F", "/T", "/PID", &self.child.id().to_string()])
                .output();
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
