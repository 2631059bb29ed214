//! The thread that acts when no frame comes: it ticks on time, and gives up on a stalled input.

use std::sync::PoisonError;
use std::thread;
use std::time::{Duration, Instant};

use super::signal::SignalKind;
use super::state::{Shared, Status};
use crate::failure::{Code, Failure};

/// Keeps a fault that repeats from taking a whole core.
const REST_AFTER_PANIC: Duration = Duration::from_millis(100);

pub(super) fn run(shared: &Shared) {
    while shared.catch_panic(|| keep_time(shared)).is_none() {
        thread::sleep(REST_AFTER_PANIC);
    }
}

fn keep_time(shared: &Shared) {
    let mut state = shared.state();
    while state.status != Status::Closed {
        let mut sleep = Duration::from_secs(3600);
        if let Some(connection) = &state.connection {
            let waited = connection.reading_since.map_or(Duration::ZERO, |since| since.elapsed());
            sleep = sleep.min(connection.timeout.saturating_sub(waited));
            if sleep.is_zero() {
                let seconds = connection.timeout.as_secs_f32();
                let message = format!(
                    "No frame came for {seconds} seconds. Check that the source is on and connected."
                );
                state.finish(SignalKind::Failed(Failure::new(Code::Stalled, message)));
                shared.reader_condvar.notify_all();
            }
        }
        shared.dispatch(&mut state);
        if let Some(until_us) = state.waiter.as_ref().and_then(|waiter| waiter.until_us) {
            sleep = sleep.min(state.timeline.wait_for(until_us, Instant::now()));
        }
        state = shared.timer_condvar.wait_timeout(state, sleep).unwrap_or_else(PoisonError::into_inner).0;
    }
}
