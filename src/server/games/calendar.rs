//! The calendar with the server's outages taken out, for the waits that are counted in days.

use std::ops::Range;

/// The date is stored every minute, so a longer gap than this is an outage.
const SHORTEST_OUTAGE_MS: u64 = 5 * 60 * 1_000;

/// Dates are in milliseconds since 1970.
pub(super) struct Calendar {
    /// The last date at which the server could write.
    stored_at: Option<u64>,
    /// Oldest first.
    outages: Vec<Range<u64>>,
}

impl Calendar {
    pub(super) fn new(stored_at: Option<u64>, outages: Vec<Range<u64>>) -> Self {
        Self { stored_at, outages }
    }

    /// Oldest first, with the one that may be going on at `now`.
    pub(super) fn outages(&self, now: u64) -> impl DoubleEndedIterator<Item = Range<u64>> {
        let present = self.stored_at.map(|since| since..now);
        (self.outages.iter().cloned().chain(present))
            // The machine's date may have been set back.
            .map(move |outage| outage.start..outage.end.min(now))
            .filter(|outage| outage.end.saturating_sub(outage.start) >= SHORTEST_OUTAGE_MS)
    }

    /// The date since which the server has been in service for `ms`.
    pub(super) fn before(&self, now: u64, ms: u64) -> u64 {
        let mut date = now.saturating_sub(ms);
        for outage in self.outages(now).rev() {
            if outage.end <= date {
                break;
            }
            date = date.saturating_sub(outage.end - outage.start);
        }
        date
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: u64 = 60 * 60 * 1_000;

    #[test]
    fn hours_are_counted_back_around_outages() {
        let outages = vec![10 * HOUR..20 * HOUR, 22 * HOUR..25 * HOUR];
        let calendar = Calendar::new(Some(30 * HOUR), outages);
        let before = |now, hours| calendar.before(now * HOUR, hours * HOUR) / HOUR;
        assert_eq!([5, 6, 7, 8, 99].map(|hours| before(30, hours)), [25, 21, 20, 9, 0]);
        assert_eq!(before(900, 6), 21, "an outage that is still going on");
        assert_eq!(before(15, 1), 9, "a date that was set back");
        assert_eq!(calendar.before(30 * HOUR + 60_000, HOUR), 29 * HOUR + 60_000, "a restart");
    }
}
