//! A child process whose output is frames: it can be killed from any thread, and is always reaped.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::group::ProcessGroup;
use crate::failure::guarded;

/// Longer log lines are split, so that a child cannot fill memory with one.
const MAX_LINE_BYTES: u64 = 16 << 10;

/// Ends a source's blocking read from another thread, by killing its child process.
#[derive(Clone, Default)]
pub struct Stopper(Arc<Mutex<StopState>>);

#[derive(Default)]
struct StopState {
    stopped: bool,
    group: Option<ProcessGroup>,
    hook: Option<Box<dyn FnOnce() + Send>>,
}

impl Stopper {
    /// Kills the present child and any later one.
    pub fn stop(&self) {
        let mut state = self.state();
        state.stopped = true;
        if let Some(group) = &mut state.group {
            group.kill();
        }
        if let Some(hook) = state.hook.take() {
            hook();
        }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.state().stopped
    }

    /// Runs `hook` on stopping, for a source that blocks on something other than a child. `hook` must not
    /// block.
    pub(super) fn on_stop(&self, hook: impl FnOnce() + Send + 'static) {
        let mut state = self.state();
        if state.stopped {
            hook();
        } else {
            state.hook = Some(Box::new(hook));
        }
    }

    fn state(&self) -> MutexGuard<'_, StopState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Process {
    stdout: Output,
    stopper: Stopper,
    log: Option<JoinHandle<()>>,
    /// Once set, the stopper may hold a later child, which dropping this must not kill.
    is_reaped: bool,
}

impl Process {
    /// Starts `command` and hands each line of its standard error to `on_line`, on another thread.
    /// Its standard input stays open until it is closed, or this process dies.
    pub fn spawn(
        mut command: Command,
        stopper: &Stopper,
        mut on_line: impl FnMut(&str) + Send + 'static,
    ) -> io::Result<Self> {
        let (stdout, childs_end) = output()?;
        command.stdin(Stdio::piped()).stdout(childs_end).stderr(Stdio::piped());
        let mut group = ProcessGroup::spawn(&mut command)?;
        // The command holds the child's end of the output, which would otherwise never close.
        drop(command);
        let Some(stderr) = group.child.stderr.take() else { unreachable!("it is piped") };
        let mut state = stopper.state();
        if state.stopped {
            group.kill();
        }
        state.group = Some(group);
        drop(state);

        let mut process = Self { stdout, stopper: stopper.clone(), log: None, is_reaped: false };
        let stopper = stopper.clone();
        process.log = Some(thread::Builder::new().name("sentinel-log".into()).spawn(move || {
            let mut stderr = BufReader::new(stderr);
            let mut line = Vec::new();
            while stderr.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).is_ok_and(|n| n > 0) {
                let handled = guarded(|| {
                    on_line(String::from_utf8_lossy(&line).trim_end());
                    Ok(())
                });
                if handled.is_err() {
                    // The child's frames cannot be read without its log.
                    return stopper.stop();
                }
                line.clear();
            }
        })?);
        Ok(process)
    }

    /// Writes on another thread, since the child may not read on until its output is taken.
    pub fn send_and_close(&self, bytes: Vec<u8>) -> io::Result<()> {
        let stdin = self.stopper.state().group.as_mut().and_then(|group| group.child.stdin.take());
        if let Some(mut stdin) = stdin.filter(|_| !bytes.is_empty()) {
            thread::Builder::new().name("sentinel-stdin".into()).spawn(move || stdin.write_all(&bytes))?;
        }
        Ok(())
    }

    /// Reads exactly `count` bytes, into `spare` if that is the right size.
    pub fn read_bytes(&mut self, count: usize, spare: &mut Vec<u8>) -> io::Result<Vec<u8>> {
        let mut bytes = if spare.len() == count { std::mem::take(spare) } else { vec![0; count] };
        self.stdout.read_exact(&mut bytes)?;
        Ok(bytes)
    }

    /// Waits for a child that has closed its output, and for the last of its log.
    pub fn wait(&mut self) -> Option<ExitStatus> {
        if let Some(log) = self.log.take() {
            let _ = log.join();
        }
        // Polled, because a blocking wait would hold the lock that `Stopper::stop` needs.
        loop {
            let mut state = self.stopper.state();
            if let Some(status) = state.group.as_mut()?.child.try_wait().transpose() {
                state.group = None;
                self.is_reaped = true;
                return status.ok();
            }
            drop(state);
            thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Read for Process {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stdout.read(buffer)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Reap the child after releasing the lock, since a hung driver can make that slow.
        let group = self.stopper.state().group.take_if(|_| !self.is_reaped);
        drop(group);
    }
}

#[cfg(target_os = "linux")]
type Output = std::os::unix::net::UnixStream;
#[cfg(not(target_os = "linux"))]
type Output = io::PipeReader;

/// Both ends of a child's output. Linux passes a frame through a socket for less CPU than a pipe,
/// which it fills page by page.
#[cfg(target_os = "linux")]
fn output() -> io::Result<(Output, Stdio)> {
    Output::pair().map(|(ours, theirs)| (ours, std::os::fd::OwnedFd::from(theirs).into()))
}

#[cfg(not(target_os = "linux"))]
fn output() -> io::Result<(Output, Stdio)> {
    io::pipe().map(|(ours, theirs)| (ours, theirs.into()))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_panic_over_a_log_line_ends_the_child_and_what_it_started() {
        let mut command = Command::new("sh");
        command.args(["-c", "(sleep 20; echo survived) & echo line >&2; wait"]);
        let mut process = Process::spawn(command, &Stopper::default(), |_| panic!("on purpose")).unwrap();
        assert_eq!(io::read_to_string(&mut process).unwrap(), "");
        assert!(!process.wait().unwrap().success());
    }
}
