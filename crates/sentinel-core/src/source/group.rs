//! A child process and its descendants, none of which outlives this process however it ends.

use std::io;
use std::process::{Child, Command};

/// Dropping it kills the whole group and reaps the child.
pub(super) struct ProcessGroup {
    pub child: Child,
    /// A shell that leads the group, and kills it when this process has gone.
    watchdog: Option<Child>,
}

impl ProcessGroup {
    /// Starts `command` in a new process group, which Ctrl-C in the terminal does not reach.
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let watchdog = detach(command);
        match command.spawn() {
            Ok(child) => Ok(Self { child, watchdog }),
            Err(error) => {
                stop_watchdog(watchdog);
                Err(error)
            }
        }
    }

    /// Kills the whole group, since ffmpeg is often a wrapper script.
    pub fn kill(&mut self) {
        #[cfg(unix)]
        if let Some(watchdog) = &self.watchdog {
            // SAFETY: takes no pointers. The watchdog is unreaped, so the group's id is still its own.
            unsafe {
                libc::killpg(watchdog.id() as libc::pid_t, libc::SIGKILL);
            }
        }
        let _ = self.child.kill();
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
        stop_watchdog(self.watchdog.take());
        let _ = self.child.wait();
    }
}

fn stop_watchdog(watchdog: Option<Child>) {
    if let Some(mut watchdog) = watchdog {
        let _ = watchdog.kill();
        let _ = watchdog.wait();
    }
}

/// Starts the watchdog and puts `command` in its group. A decoder that waits for a stalled camera writes
/// nothing, so it would not notice that this process has died. The watchdog notices when its own input
/// closes. A system with no shell has no watchdog.
#[cfg(unix)]
fn detach(command: &mut Command) -> Option<Child> {
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;
    let watchdog = Command::new("/bin/sh")
        .args(["-c", "read _; kill -s KILL -- -$$", "sentinel-watchdog"])
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn()
        .ok();
    command.process_group(watchdog.as_ref().map_or(0, |watchdog| watchdog.id() as libc::pid_t));
    // Linux can also tie the child to the calling thread, which works even if the watchdog is killed too.
    #[cfg(target_os = "linux")]
    {
        let parent = std::process::id() as libc::pid_t;
        // SAFETY: the closure makes only async-signal-safe system calls, and does not allocate.
        unsafe {
            command.pre_exec(move || {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
                if libc::getppid() == parent { Ok(()) } else { Err(io::ErrorKind::BrokenPipe.into()) }
            });
        }
    }
    watchdog
}

/// Windows has no watchdog: the child ends when it finds its pipes closed.
#[cfg(windows)]
fn detach(command: &mut Command) -> Option<Child> {
    use std::os::windows::process::CommandExt;
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x0200;
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_NO_WINDOW);
    None
}
