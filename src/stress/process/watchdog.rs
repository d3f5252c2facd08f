//! Makes sure that nothing is left running: a `Watchdog` starts each program, and stops it with all
//! that it started. A step of that can fail only because its target has gone already.

#[cfg(not(unix))]
pub use elsewhere::Watchdog;
#[cfg(unix)]
pub use unix::Watchdog;

/// Whether to look for processes that have left the program's group. That is slow, so a run that
/// shows no sign of one does without it, and any that it left are stopped at the very end.
#[derive(Clone, Copy)]
pub enum Strays {
    Unlikely,
    Likely,
}

/// The work is done by one shell, which acts when it is told that a run is over, and when its input
/// closes. That also happens if spelunk dies, as by a Ctrl-C, which does not reach another group.
///
/// The shell is alone in its group, so nothing that stops the programs' group can stop it too. That
/// group is led by a process that has ended, and lasts until the leader is collected. A program
/// cannot lead it, since `setsid` would then fork and return at once. A wrapper such as `timeout`
/// leaves it for a group of its own, which is killed as well. Whatever gets further away still has a
/// variable in its environment, by which Linux can find it.
#[cfg(unix)]
mod unix {
    use super::Strays;
    use crate::generate::random::any_seed;
    use crate::spawn::spawn;
    use std::env;
    use std::io::{self, Read, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    /// It reads two lines for each run, and writes one when it has dealt with that run. A stray may
    /// start another while it is being looked for, so there are several attempts.
    const SCRIPT: &str = r#"
        trap '' PIPE
        until [ -n "$is_last" ]; do
            read -r program
            read -r strays || is_last=yes
            kill -s KILL -- "-$1"
            [ -z "$program" ] || kill -s KILL -- "-$program"
            [ "$strays" = unlikely ] || [ -z "$2" ] || for attempt in 1 2 3; do
                found=$(grep -lzxF "$2" /proc/[0-9]*/environ | cut -d / -f 3)
                [ -n "$found" ] || break
                kill -s KILL $found
            done
            echo
        done
    "#;

    pub struct Watchdog {
        leader: Child,
        shell: Child,
        /// Tells this watchdog's programs from those of any other.
        variable: String,
    }

    impl Watchdog {
        pub fn new() -> io::Result<Watchdog> {
            let variable = format!("SPELUNK_STRESS_{}", any_seed());
            let leader = spawn(&mut shell_in_new_group("exit"))?;
            let mut shell = shell_in_new_group(SCRIPT);
            shell.arg(leader.id().to_string());
            if cfg!(target_os = "linux") {
                shell.arg(format!("{variable}=1"));
            }
            Ok(Watchdog {
                leader,
                shell: spawn(&mut shell)?,
                variable,
            })
        }

        pub fn start(&mut self, command: &mut Command) -> io::Result<Child> {
            command.env(&self.variable, "1");
            command.process_group(self.leader.id() as i32);
            let program = spawn(command)?;
            self.tell(&program.id().to_string());
            Ok(program)
        }

        pub fn stop(&mut self, mut program: Child, strays: Strays) {
            self.tell(match strays {
                Strays::Unlikely => "unlikely",
                Strays::Likely => "likely",
            });
            // The next program joins the same group, so it must not start before this is done.
            if let Some(reply) = &mut self.shell.stdout {
                let _ = reply.read_exact(&mut [0]);
            }
            let _ = program.kill();
            let _ = program.wait();
        }

        fn tell(&mut self, line: &str) {
            if let Some(input) = &mut self.shell.stdin {
                let _ = input.write_all(format!("{line}\n").as_bytes());
            }
        }
    }

    impl Drop for Watchdog {
        fn drop(&mut self) {
            // Waiting closes its input first.
            let _ = self.shell.wait();
            let _ = self.leader.wait();
        }
    }

    fn shell_in_new_group(script: &str) -> Command {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", script, "spelunk-watchdog"]);
        // Bash obeys variables such as TMOUT, which would end a `read` early.
        shell.env_clear();
        shell.envs(env::var_os("PATH").map(|path| ("PATH", path)));
        shell.stdin(Stdio::piped());
        shell.stdout(Stdio::piped());
        shell.stderr(Stdio::null());
        shell.process_group(0);
        shell
    }
}

/// `taskkill` stops a program with its descendants, but cannot find them once it has ended.
#[cfg(not(unix))]
mod elsewhere {
    use super::Strays;
    use crate::spawn::spawn;
    use std::io;
    use std::process::{Child, Command};

    pub struct Watchdog;

    impl Watchdog {
        pub fn new() -> io::Result<Watchdog> {
            Ok(Watchdog)
        }

        pub fn start(&mut self, command: &mut Command) -> io::Result<Child> {
            spawn(command)
        }

        pub fn stop(&mut self, mut program: Child, _: Strays) {
            if let Ok(None) = program.try_wait() {
                let id = program.id().to_string();
                let _ = Command::new("taskkill")
                    .args(["/F", "/T", "/PID", &id])
                    .output();
                let _ = program.kill();
                let _ = program.wait();
            }
        }
    }
}
