//! Clocks, and lengths of time.

use tengen_rules::TimeControl;

use super::Language;

const HOUR: u32 = 60 * 60;
const DAY: u32 = 24 * HOUR;

/// The clock that is called "A move a day".
pub(crate) const DAILY: TimeControl = TimeControl::Fischer { main: 3 * DAY, increment: DAY };

messages! {
    setup_clock { en: "Clock", fil: "Orasan" }
    clock_quick { en: "Quick", fil: "Mabilis" }
    clock_normal { en: "Normal", fil: "Karaniwan" }
    clock_daily { en: "A move a day", fil: "Isang tira bawat araw" }
    clock_custom { en: "Custom", fil: "Ikaw ang pipili" }
    clock_explained(main: &str, increment: &str) {
        en: "{main} each, and {increment} more for every move.",
        fil: "{main} bawat isa, at dagdag na {increment} sa bawat tira.",
    }
    clock_kind { en: "Overtime", fil: "Dagdag na oras" }
    clock_kind_fischer { en: "Fischer", fil: "Fischer" }
    clock_kind_byo_yomi { en: "Byo-yomi", fil: "Byo-yomi" }
    clock_main { en: "Main time", fil: "Panimula" }
    clock_increment { en: "Each move", fil: "Bawat tira" }
    clock_periods { en: "Periods", fil: "Mga period" }

    clock_none { en: "No clock", fil: "Walang orasan" }
    clock_fischer(main: &str, increment: &str) { en: "Fischer {main} + {increment}", fil: "Fischer {main} + {increment}" }
    clock_byo_yomi(main: &str, periods: u8, period: &str) {
        en: "Byo-yomi {main} + {periods}×{period}",
        fil: "Byo-yomi {main} + {periods}×{period}",
    }
    clock_seconds(count: u32) { en: "{count} s", fil: "{count} s" }
    clock_minutes(count: u32) { en: "{count} min", fil: "{count} min" }
    clock_one_day { en: "1 day", fil: "1 araw" }
    clock_days(count: u32) { en: "{count} days", fil: "{count} araw" }
    clock_hours(count: u32) { en: "{count} h", fil: "{count} oras" }
    clock_days_left(days: u64, hours: u64) { en: "{days}d {hours}h", fil: "{days}d {hours}h" }
    clock_hours_left(hours: u64, minutes: u64) { en: "{hours}h {minutes}m", fil: "{hours}h {minutes}m" }
}

impl Language {
    pub(crate) fn clock(self, clock: Option<TimeControl>) -> String {
        match clock {
            None => self.clock_none().to_owned(),
            Some(DAILY) => self.clock_daily().to_owned(),
            Some(TimeControl::Fischer { main, increment }) => {
                self.clock_fischer(&self.span(main), &self.span(increment))
            }
            Some(TimeControl::ByoYomi { main, periods, period }) => {
                self.clock_byo_yomi(&self.span(main), periods, &self.span(period))
            }
        }
    }

    pub(crate) fn span(self, seconds: u32) -> String {
        match seconds {
            DAY => self.clock_one_day().to_owned(),
            1.. if seconds.is_multiple_of(DAY) => self.clock_days(seconds / DAY),
            1.. if seconds.is_multiple_of(HOUR) => self.clock_hours(seconds / HOUR),
            1.. if seconds.is_multiple_of(60) => self.clock_minutes(seconds / 60),
            _ => self.clock_seconds(seconds),
        }
    }

    /// As a clock shows it.
    pub(crate) fn time_left(self, seconds: u64) -> String {
        match (seconds / 3600, seconds / 60 % 60) {
            (0, minutes) => format!("{minutes}:{:02}", seconds % 60),
            (hours @ ..24, minutes) => self.clock_hours_left(hours, minutes),
            (hours, _) => self.clock_days_left(hours / 24, hours % 24),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_times_are_read_in_their_two_largest_units() {
        let shown =
            [59, 3_599, 3_600, 86_399, 431_996].map(|left| Language::English.time_left(left));
        assert_eq!(shown, ["0:59", "59:59", "1h 0m", "23h 59m", "4d 23h"]);
    }
}
