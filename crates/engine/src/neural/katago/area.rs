//! Each side's area as it stands: its stones and the empty regions that only it touches, except that
//! stones inside a group that is alive by Benson's test already belong to that group.

use crate::board::fast::{ByVertex, Cell, FastBoard, Side, Vertex};

/// Connected points that hold no stone of the side in question.
struct Region {
    points: Vec<Vertex>,
    /// The heads of the chains around it.
    around: Vec<Vertex>,
    /// Those of them that touch all of its empty points, and so have an eye in it.
    eye_of: Vec<Vertex>,
    /// How many of its points touch none of them.
    inner: usize,
    has_enemy: bool,
}

pub(super) fn owners(board: &FastBoard) -> ByVertex<Option<Side>> {
    let mut owners = ByVertex::filled(None);
    let mut settled = Vec::new();
    for side in [Side::Black, Side::White] {
        board.vertices().filter(|&at| board.holds(at, side)).for_each(|at| owners[at] = Some(side));
        let regions = regions(board, side);
        for region in regions.iter().filter(|region| !region.has_enemy) {
            region.points.iter().for_each(|&point| owners[point] = Some(side));
        }
        // With more room inside, the enemy could still live there.
        let small = within_the_living(regions).into_iter().filter(|region| region.inner <= 1);
        settled.extend(small.map(|region| (side, region)));
    }
    for (side, region) in settled {
        region.points.iter().for_each(|&point| owners[point] = Some(side));
    }
    owners
}

/// Benson's test: drops the regions beside a chain with fewer than two eyes, until none is left to drop.
fn within_the_living(mut regions: Vec<Region>) -> Vec<Region> {
    loop {
        let (mut eyes, before) = (ByVertex::filled(0_u8), regions.len());
        regions.iter().flat_map(|region| &region.eye_of).for_each(|&head| eyes[head] += 1);
        regions.retain(|region| region.around.iter().all(|&head| eyes[head] >= 2));
        if regions.len() == before {
            return regions;
        }
    }
}

/// None, if the side has no stone.
fn regions(board: &FastBoard, side: Side) -> Vec<Region> {
    let (mut is_seen, mut regions) = (ByVertex::filled(false), Vec::new());
    for &start in board.empties() {
        if std::mem::replace(&mut is_seen[start], true) {
            continue;
        }
        let (mut points, mut around, mut inner, mut next) = (vec![start], Vec::new(), 0, 0);
        while let Some(&point) = points.get(next) {
            next += 1;
            inner += usize::from(!point.neighbors().iter().any(|&near| board.holds(near, side)));
            for near in point.neighbors_where(|near| board.cell(near) != Cell::Edge) {
                let (place, list) = match board.holds(near, side) {
                    true => (board.head(near), &mut around),
                    false => (near, &mut points),
                };
                if !std::mem::replace(&mut is_seen[place], true) {
                    list.push(place);
                }
            }
        }
        // A chain can lie around several regions.
        around.iter().for_each(|&head| is_seen[head] = false);
        let is_beside_all = |&head: &Vertex| {
            points.iter().all(|&point| !board.is_empty(point) || board.touches(head, point))
        };
        let eye_of = around.iter().copied().filter(is_beside_all).collect();
        let has_enemy = points.iter().any(|&point| !board.is_empty(point));
        if !around.is_empty() {
            regions.push(Region { points, around, eye_of, inner, has_enemy });
        }
    }
    regions
}
