//! Plays a series of seeded games on several threads, behind a progress bar.

use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Series {
    /// How many games to play
    #[arg(long, default_value = "20")]
    pub(crate) games: NonZero<u32>,
    /// The first game's seed; each later game takes the next
    #[arg(long, default_value_t = 1)]
    first_seed: u32,
    /// How many games to play at once
    #[arg(long, default_value = "2")]
    jobs: NonZero<u8>,
}

impl Series {
    /// Hands each game to `finish` as it ends, and stops at the first error.
    pub(crate) fn run<T: Send>(
        &self,
        play: impl Fn(u64) -> Result<T> + Sync,
        mut finish: impl FnMut(T, &ProgressBar) -> Result<()>,
    ) -> Result<()> {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} games, {eta} left  {msg}")?;
        let bar = ProgressBar::new(self.games.get().into()).with_style(style);
        bar.tick();
        let (started, play) = (&AtomicU32::new(0), &play);
        let result = thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            for sender in vec![sender; self.jobs.get().into()] {
                scope.spawn(move || {
                    std::iter::repeat_with(|| started.fetch_add(1, Ordering::Relaxed))
                        .take_while(|&number| number < self.games.get())
                        .try_for_each(|number| {
                            sender.send(play(u64::from(self.first_seed) + u64::from(number)))
                        })
                });
            }
            finished.into_iter().try_for_each(|game| {
                bar.inc(1);
                finish(game?, &bar)
            })
        });
        bar.finish_and_clear();
        result
    }
}
