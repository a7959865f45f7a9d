//! The search's constants.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning(pub(crate) [f32; 12]);
pub(crate) const RAVE_EQUIVALENCE: usize = 0;
pub(crate) const EXPLORATION: usize = 1;
pub(crate) const PRIOR_BIAS: usize = 2;
pub(crate) const BIAS_VISITS: usize = 3;
pub(crate) const SCORE_SHARE: usize = 4;
pub(crate) const EXPAND_AFTER: usize = 5;
pub(crate) const RAVE_START: usize = 6;
pub(crate) const WIDTH: usize = 7;
pub(crate) const RAVE_FADE: usize = 8;
pub(crate) const KOMI_TAIL: usize = 9;
pub(crate) const DEFAULT: Tuning =
    Tuning([1000.0, 0.5, 0.03, 20.0, 0.2, 4.0, 10.0, 12.0, 0.7, 0.25, 1.0, 1.0]);
