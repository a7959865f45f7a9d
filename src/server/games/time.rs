//! The two kinds of time: the calendar's, and the play time that game clocks run on.

use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;

pub(super) const DAY_MS: u64 = 24 * 60 * 60 * 1_000;

/// How often play time is stored while any clock runs.
const SAVE_INTERVAL: Duration = Duration::from_secs(1);
/// How far play time runs past its last stored value, and so the most that an outage can cost.
const MAX_UNSAVED: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub(super) struct Now {
    /// Milliseconds since 1970.
    pub(super) at: u64,
    /// In milliseconds.
    pub(super) play_time: u64,
    instant: Instant,
}

/// Play time passes only while the server can store it. That one rule gives players back the time
/// of a crash, a restart, a full disk, a locked database or a suspended machine.
pub(super) struct Time {
    saved: Mutex<(u64, Instant)>,
}

impl Time {
    pub(super) fn resume_from(play_time: u64) -> Self {
        Self { saved: Mutex::new((play_time, Instant::now())) }
    }

    pub(super) fn now(&self) -> Now {
        let (saved, saved_at) = *self.saved.lock();
        let instant = Instant::now();
        let unsaved = (instant - saved_at).min(MAX_UNSAVED);
        Now {
            at: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64,
            // Rounded, since cutting off the fraction at every commit would slow the clocks.
            play_time: saved + (unsaved.as_micros() as u64 + 500) / 1_000,
            instant,
        }
    }

    pub(super) fn mark_saved(&self, now: Now) {
        *self.saved.lock() = (now.play_time, now.instant);
    }

    pub(super) fn is_save_due(&self) -> bool {
        self.saved.lock().1.elapsed() >= SAVE_INTERVAL
    }
}
