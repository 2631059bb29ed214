//! The thread that receives a camera's main stream and keeps it undecoded, for photos.

use std::time::{Duration, Instant};

use super::signal::{Signal, SignalKind};
use super::state::{Shared, State};
use crate::failure::{Failure, guarded};
use crate::source::{EncodedFrame, Stopper, StreamInput, UndecodedStream};

/// A main stream that is further behind would show something other than the gate saw.
const MAX_LAG: Duration = Duration::from_millis(500);

/// Dropping it stops the stream.
pub(super) struct MainStream {
    pub number: u64,
    pub stopper: Stopper,
    pub timeout: Duration,
    pub received_at: Instant,
    pub encoded_frame: Option<EncodedFrame>,
}

impl MainStream {
    /// The latest frame, if the stream is keeping up. A stream that has stalled is stopped, which reports a
    /// failure.
    pub fn present(&self) -> Option<EncodedFrame> {
        let silence = self.received_at.elapsed();
        if silence > self.timeout {
            self.stopper.stop();
        }
        self.encoded_frame.clone().filter(|_| silence < MAX_LAG)
    }
}

impl Drop for MainStream {
    fn drop(&mut self) {
        self.stopper.stop();
    }
}

pub(super) fn run(shared: &Shared, number: u64, input: &StreamInput, stopper: &Stopper) {
    let tell = |state: &mut State, kind| {
        state.queue.push(Signal { t_us: state.now_us(), kind });
        shared.dispatch(state);
    };
    let outcome: Result<(), Failure> = guarded(|| {
        let mut undecoded = UndecodedStream::start(input, stopper)?;
        loop {
            let encoded_frame = undecoded.read()?;
            let mut state = shared.state();
            let Some(main) = state.main.as_mut().filter(|main| main.number == number) else { return Ok(()) };
            main.received_at = Instant::now();
            if main.encoded_frame.replace(encoded_frame).is_none() {
                tell(&mut state, SignalKind::MainOnline);
            }
            if let Some(Failure { message, .. }) = undecoded.decode_failure() {
                let warning = format!(
                    "A photo was taken from the sub-stream, since the main stream did not decode. {message}"
                );
                tell(&mut state, SignalKind::Warning(warning));
            }
        }
    });
    let mut state = shared.state();
    state.main_readers -= 1;
    shared.reader_condvar.notify_all();
    if let (Some(_), Err(failure)) = (state.main.take_if(|main| main.number == number), outcome) {
        tell(&mut state, SignalKind::MainFailed(failure));
    }
}
