//! A child and all that it starts, none of which outlives this process however it ends.

use std::io;
use std::process::{Child, Command};

/// Dropping it kills and reaps the lot.
pub(super) struct ProcessGroup {
    pub child: Child,
    /// Leads the group, and kills it when this process has gone.
    watchdog: Option<Child>,
}

impl ProcessGroup {
    /// Out of Ctrl-C's reach.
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

    /// The whole group, since ffmpeg is often a wrapper script.
    pub fn kill(&mut self) {
        #[cfg(unix)]
        if let Some(watchdog) = &self.watchdog {
            // SAFETY: takes no pointers. The keeper is unreaped, so the group's id is still its own.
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

/// A decoder that waits for a stalled camera writes nothing, and so never finds its pipes closed. The
/// keeper is a shell that waits for just that. A system with no shell goes without.
#[cfg(unix)]
fn detach(command: &mut Command) -> Option<Child> {
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;
    let watchdog = Command::new("/bin/sh")
        .args(["-c", "read _; kill -s KILL -- -$$", "sentinel-keeper"])
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn()
        .ok();
    command.process_group(watchdog.as_ref().map_or(0, |watchdog| watchdog.id() as libc::pid_t));
    // Linux can also tie the child itself to the calling thread, which holds if the keeper is killed too.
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

/// There is no keeper here: the child ends when it finds its pipes closed.
#[cfg(windows)]
fn detach(command: &mut Command) -> Option<Child> {
    use std::os::windows::process::CommandExt;
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x0200;
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_NO_WINDOW);
    None
}
