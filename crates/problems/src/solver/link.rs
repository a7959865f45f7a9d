//! Joining two chains into one, against keeping them apart.

use tengen_rules::{ByColor, Color};

use super::arena::{Arena, Bits, flood, grown, parts};
use super::hunt::around_chain;
use super::{Position, Standing};

/// Chains that it would take more moves in a row to join are cut.
const WIDEST_GAP: usize = 3;
/// A way may lead through the opponent's chains that have no more liberties than this. Both are one
/// more for a linking side that has the benefit of the doubt.
const WEAK: u32 = 2;
/// Joining is of no use unless it leaves this many liberties.
const SAFE: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) color: Color,
    pub(super) ends: [Bits; 2],
}

impl Link {
    pub(super) fn standing(
        &self,
        arena: &Arena,
        position: &Position,
        favoured: Option<Color>,
    ) -> Standing {
        let (linker, cutter) = (self.color, self.color.opponent());
        if (self.ends[0] | self.ends[1]) & !position.stones[linker] != 0 {
            return Standing::Won(cutter);
        }
        let widest = WIDEST_GAP + usize::from(favoured == Some(linker));
        let mut spread =
            self.spread(arena, position, self.ends[0], favoured).take(widest + 1).enumerate();
        let Some((gap, reached)) = spread.find(|(_, reached)| reached & self.ends[1] != 0) else {
            return Standing::Won(cutter);
        };
        if gap == 0 && position.liberties(arena, reached).count_ones() >= SAFE {
            return Standing::Won(linker);
        }
        let mut effort = ByColor::default();
        (effort[linker], effort[cutter]) = (1 + gap * gap, (widest + 1 - gap).pow(2));
        Standing::Open(ByColor::from_fn(|color| effort[color] as u32))
    }

    /// The points on the shortest ways and the next shortest, and the liberties of weak chains there.
    pub(super) fn candidates(
        &self,
        arena: &Arena,
        position: &Position,
        favoured: Option<Color>,
    ) -> Bits {
        let [from, to] = self.ends.map(|end| {
            let mut spread = self.spread(arena, position, end, favoured);
            [(); WIDEST_GAP + 3].map(|()| spread.next().unwrap_or(0))
        });
        let gap = match from[..=WIDEST_GAP + 1].iter().position(|it| it & self.ends[1] != 0) {
            None => return 0,
            Some(0) => return around_chain(arena, position, self.color, self.ends[0], None),
            Some(gap) => gap,
        };
        let ways = (1..=gap + 1).fold(from[0] | to[0], |all, at| all | from[at] & to[gap + 2 - at]);
        let weak = Color::BOTH.map(|color| position.weak_chains(arena, color, ways, WEAK));
        ways | grown(weak[0] | weak[1] | ways & position.stones[self.color.opponent()])
    }

    /// What a chain could be joined to with no move, with one, and so on.
    fn spread(
        &self,
        arena: &Arena,
        position: &Position,
        end: Bits,
        favoured: Option<Color>,
    ) -> impl Iterator<Item = Bits> {
        let (own, free) = (position.stones[self.color], position.free(arena) & arena.field);
        let (mut unseen, mut reached) = (position.stones[self.color.opponent()], 0);
        let most = WEAK + u32::from(favoured == Some(self.color));
        std::iter::repeat_with(move || {
            let mut step = end | reached | grown(reached) & free;
            for chain in parts(grown(reached), unseen) {
                unseen ^= chain;
                step |=
                    if position.liberties(arena, chain).count_ones() <= most { chain } else { 0 };
            }
            reached = step | flood(grown(step), own);
            reached
        })
    }
}
