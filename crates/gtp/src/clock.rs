//! GTP's Canadian overtime. A clock can only make the engine faster than its level.

use std::time::Duration;

use tengen_rules::{ByColor, Color};

/// Kept back for deciding whether to pass, and for the controller's own delays.
const MARGIN: Duration = Duration::from_millis(200);

/// Time in which to play so many stones. With no stones, it is main time.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Period {
    pub(crate) time: Duration,
    pub(crate) stones: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Clock {
    main: Option<Period>,
    overtime: Option<Period>,
    left: ByColor<Option<Period>>,
}

impl Clock {
    pub(crate) fn new(main: Duration, overtime: Period) -> Self {
        // The standard's way to say that there is no limit, and a common one besides.
        let is_unlimited = overtime.stones == 0 && (!overtime.time.is_zero() || main.is_zero());
        let mut clock = Self {
            main: (!is_unlimited).then_some(Period { time: main, stones: 0 }),
            overtime: (overtime.stones > 0 && !overtime.time.is_zero()).then_some(overtime),
            left: ByColor::default(),
        };
        clock.restart();
        clock
    }

    pub(crate) fn restart(&mut self) {
        self.left = ByColor::from_fn(|_| self.main);
    }

    pub(crate) fn set_left(&mut self, color: Color, left: Period) {
        self.left[color] = Some(left);
    }

    /// The time for one move, if there is a limit.
    pub(crate) fn allowance(&self, color: Color, free_points: usize) -> Option<Duration> {
        let share = |time: Duration, moves| time.saturating_sub(MARGIN).mul_f32(0.9) / moves;
        let left = self.left[color]?;
        Some(if left.stones > 0 {
            share(left.time, left.stones)
        } else {
            let in_overtime = self.overtime.map(|period| share(period.time, period.stones));
            share(left.time, free_points as u32 / 2 + 10).max(in_overtime.unwrap_or_default())
        })
    }

    /// Keeps time for controllers that never send `time_left`.
    pub(crate) fn spend(&mut self, color: Color, spent: Duration) {
        let Some(left) = &mut self.left[color] else {
            return;
        };
        let overrun = spent.saturating_sub(left.time);
        left.time = left.time.saturating_sub(spent);
        match (left.stones, self.overtime) {
            (0, Some(period)) if left.time.is_zero() && period.stones > 1 => {
                *left =
                    Period { time: period.time.saturating_sub(overrun), stones: period.stones - 1 };
            }
            (0, _) | (1, None) => {}
            (1, Some(period)) => *left = period,
            _ => left.stones -= 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clock(main: u64, overtime: u64, stones: u32) -> Clock {
        Clock::new(
            Duration::from_secs(main),
            Period { time: Duration::from_secs(overtime), stones },
        )
    }

    #[test]
    fn overtime_with_no_stones_means_no_limit() {
        assert_eq!(clock(0, 1, 0).allowance(Color::Black, 81), None);
    }

    #[test]
    fn sudden_death_lasts_a_long_game() {
        let (mut clock, mut total) = (clock(60, 0, 0), Duration::ZERO);
        for played in 0..250 {
            let allowance =
                clock.allowance(Color::Black, 361_usize.saturating_sub(2 * played)).unwrap();
            clock.spend(Color::Black, allowance);
            total += allowance;
        }
        assert!((50.0..60.0).contains(&total.as_secs_f32()), "{total:?}");
    }

    #[test]
    fn each_period_of_overtime_holds_its_stones() {
        let mut clock = clock(0, 10, 5);
        for _ in 0..3 {
            let period = (0..5).map(|_| {
                let allowance = clock.allowance(Color::White, 81).unwrap();
                clock.spend(Color::White, allowance);
                allowance
            });
            assert!((8.0..10.0).contains(&period.sum::<Duration>().as_secs_f32()));
        }
    }
}
