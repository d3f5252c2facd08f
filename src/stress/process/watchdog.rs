//! Makes sure that nothing is left running: a `Watchdog` stops its program, and all that this
//! started, when it is dropped. A step of that can fail only because its target has gone already.

#[cfg(not(unix))]
pub use elsewhere::Watchdog;
#[cfg(unix)]
pub use unix::Watchdog;

/// The work is done by a shell, which acts when its input closes. That also happens if spelunk
/// dies, as by a Ctrl-C, which does not reach another process group.
///
/// The program joins the shell's group. A wrapper such as `timeout` leaves that for a group of its
/// own, which is stopped too. Whatever gets further away still has a variable in its environment,
/// by which Linux can find it. That search is slow, so a run that ends by itself is spared it.
#[cfg(unix)]
mod unix {
    use std::io::{self, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{self, Child, Command, Stdio};

    const SCRIPT: &str = r#"
        trap '' TTIN TTOU
        read -r program
        read -r has_ended || for attempt in 1 2 3; do
            strays=$(grep -l "$0=" /proc/[0-9]*/environ | cut -d / -f 3)
            [ -n "$strays" ] || break
            kill -s KILL $strays
        done
        [ -z "$program" ] || kill -s KILL -- "-$program"
        kill -s KILL 0
    "#;

    pub struct Watchdog {
        shell: Child,
        program: Option<Child>,
    }

    fn variable() -> String {
        format!("SPELUNK_STRESS_{}", process::id())
    }

    impl Watchdog {
        pub fn new() -> io::Result<Watchdog> {
            let shell = Command::new("/bin/sh")
                .args(["-c", SCRIPT, &variable()])
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .process_group(0)
                .spawn()?;
            Ok(Watchdog {
                shell,
                program: None,
            })
        }

        pub fn start(&mut self, mut command: Command) -> io::Result<&mut Child> {
            command.env(variable(), "1");
            let program = command.process_group(self.shell.id() as i32).spawn()?;
            self.tell(&program.id().to_string());
            Ok(self.program.insert(program))
        }

        fn tell(&mut self, line: &str) {
            if let Some(input) = &mut self.shell.stdin {
                let _ = writeln!(input, "{line}");
            }
        }
    }

    impl Drop for Watchdog {
        fn drop(&mut self) {
            if let Some(Ok(Some(_))) = self.program.as_mut().map(Child::try_wait) {
                self.tell("ended");
            }
            // Waiting closes its input first.
            let _ = self.shell.wait();
            if let Some(program) = &mut self.program {
                let _ = program.kill();
                let _ = program.wait();
            }
        }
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
        pub fn new() -> io::Result<Watchdog> {
            Ok(Watchdog { program: None })
        }

        pub fn start(&mut self, mut command: Command) -> io::Result<&mut Child> {
            Ok(self.program.insert(command.spawn()?))
        }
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
