//! What goes in and what comes out. Points run row by row, and all is seen by the side to move.

/// One position, as the network sees it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Inputs {
    lines: u8,
    planes: Vec<u32>,
    groups: Vec<u16>,
}

impl Inputs {
    /// Takes 32 facts about each point, a bit each, and the index of a point that stands for its group.
    ///
    /// # Panics
    ///
    /// Unless there are 2 to 19 `lines`, and every group is the index of a point.
    pub fn new(lines: u8, points: impl IntoIterator<Item = (u32, u16)>) -> Self {
        let (planes, groups): (Vec<_>, Vec<_>) = points.into_iter().unzip();
        let area = usize::from(lines).pow(2);
        assert!((2..=19).contains(&lines) && planes.len() == area);
        assert!(groups.iter().all(|&group| usize::from(group) < area));
        Self { lines, planes, groups }
    }

    pub(crate) fn lines(&self) -> u8 {
        self.lines
    }

    pub fn planes(&self) -> &[u32] {
        &self.planes
    }

    pub fn groups(&self) -> &[u16] {
        &self.groups
    }
}

/// The network's judgement. Komi does not enter it, so it holds for any.
#[derive(Clone, Debug, PartialEq)]
pub struct Outputs {
    /// The logarithm of each move's odds, legal or not. The pass comes last.
    pub policy: Vec<f32>,
    /// From 1 for the side to move to −1 for the other.
    pub ownership: Vec<f32>,
    /// By area, before komi.
    pub lead: f32,
    /// A lead of this many points after komi wins with odds of e to 1.
    pub spread: f32,
}

impl Outputs {
    /// The chance of winning when the opponent is given `komi`.
    pub fn win_chance(&self, komi: f32) -> f32 {
        1.0 / (1.0 + libm::expf((komi - self.lead) / self.spread))
    }
}
