//! Makes sure that nothing is left running: a `Watchdog` stops its program, and all that this
//! started, when it is dropped. A step of that can fail only because its target has gone already.

#[cfg(not(unix))]
pub use elsewhere::Watchdog;
#[cfg(unix)]
pub use unix::Watchdog;

/// The work is done by a shell, which acts when its input closes. That also happens if spelunk
/// dies, as by a Ctrl-C, which does not reach another process group.
///
/// The shell is alone in its group, so nothing that stops the program's group can stop it too. That
/// group is led by an idle process, since `setsid` would fork and return at once if it were the
/// leader. A wrapper such as `timeout` leaves it for a group of its own, which is killed as well.
/// Whatever gets further away still has a variable in its environment, by which Linux can find it.
#[cfg(unix)]
mod unix {
    use std::io::{self, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    const KILL_GROUPS: &str = r#"
        read -r program
        read -r is_spared
        kill -s KILL -- "-$1"
        [ -z "$program" ] || kill -s KILL -- "-$program"
    "#;
    /// A stray may start another while it is being looked for, so there are several attempts.
    const KILL_STRAYS: &str = r#"
        [ -n "$is_spared" ] || for attempt in 1 2 3; do
            strays=$(grep -lzxF "$2" /proc/[0-9]*/environ | cut -d / -f 3)
            [ -n "$strays" ] || break
            kill -s KILL $strays
        done
    "#;

    pub struct Watchdog {
        leader: Child,
        shell: Child,
        variable: String,
        program: Option<Child>,
    }

    impl Watchdog {
        pub fn new(token: u64) -> io::Result<Watchdog> {
            let variable = format!("SPELUNK_STRESS_{token}");
            let mut script = KILL_GROUPS.to_string();
            if cfg!(target_os = "linux") {
                script += KILL_STRAYS;
            }
            let leader = shell_in_new_group("read -r nothing").spawn()?;
            let shell = shell_in_new_group(&script)
                .arg(leader.id().to_string())
                .arg(format!("{variable}=1"))
                .spawn()?;
            Ok(Watchdog {
                leader,
                shell,
                variable,
                program: None,
            })
        }

        pub fn start(&mut self, mut command: Command) -> io::Result<&mut Child> {
            command.env(&self.variable, "1");
            let program = command.process_group(self.leader.id() as i32).spawn()?;
            self.tell(&program.id().to_string());
            Ok(self.program.insert(program))
        }

        /// The search for strays is slow, so a run that shows no sign of one does without it.
        pub fn spare_search(&mut self) {
            self.tell("spared");
        }

        fn tell(&mut self, line: &str) {
            if let Some(input) = &mut self.shell.stdin {
                let _ = writeln!(input, "{line}");
            }
        }
    }

    impl Drop for Watchdog {
        fn drop(&mut self) {
            // Waiting closes its input first.
            let _ = self.shell.wait();
            for child in self.program.iter_mut().chain([&mut self.leader]) {
                let _ = child.kill();
                let _ = child.wait();
            }
        }
    }

    fn shell_in_new_group(script: &str) -> Command {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", script, "spelunk-watchdog"]);
        shell.stdin(Stdio::piped());
        shell.stdout(Stdio::null());
        shell.stderr(Stdio::null());
        shell.process_group(0);
        shell
    }
}

/// `taskkill` stops a program with its descendants, but cannot find them once it has ended.
#[cfg(not(unix))]
mod elsewhere {
    use std::io;
    use std::process::{Child, Command};

    pub struct Watchdog {
        program: Option<Child>,
    }

    impl Watchdog {
        pub fn new(_token: u64) -> io::Result<Watchdog> {
            Ok(Watchdog { program: None })
        }

        pub fn start(&mut self, mut command: Command) -> io::Result<&mut Child> {
            Ok(self.program.insert(command.spawn()?))
        }

        pub fn spare_search(&mut self) {}
    }

    impl Drop for Watchdog {
        fn drop(&mut self) {
            if let Some(program) = &mut self.program
                && let Ok(None) = program.try_wait()
            {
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
