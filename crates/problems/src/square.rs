use tengen_rules::{Point, PointSet, Size};

/// A square part of a board: what a problem shows, and where it is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    corner: Point,
    lines: u8,
}

impl Square {
    /// The most lines that the solver reads.
    pub const MOST_SOLVED: u8 = 9;

    pub fn whole(size: Size) -> Self {
        Self::around(size, size.points(), 0)
    }

    /// The smallest square of so many `lines` or more that holds the points. They lie in its middle,
    /// unless it can show an edge of the board near them.
    pub fn around(size: Size, points: PointSet, lines: u8) -> Self {
        let spans = [Point::column, Point::row].map(|line| {
            let all = || points.iter().map(line);
            all().min().zip(all().max()).unwrap_or((0, size.lines() - 1))
        });
        let widest = spans.map(|(low, high)| high + 1 - low);
        let lines = lines.max(widest[0]).max(widest[1]).min(size.lines());
        let last = size.lines() - lines;
        let [column, row] = spans.map(|(low, high)| {
            let middle = (low + high + 1).saturating_sub(lines).div_ceil(2).min(low).min(last);
            match (middle == 1 && high + 1 < lines, middle + 1 == last && low > last) {
                (true, _) => 0,
                (_, true) => last,
                _ => middle,
            }
        });
        Self { corner: size.point(column, row).unwrap_or(size.center()), lines }
    }

    /// Its lowest point on the left.
    pub fn corner(self) -> Point {
        self.corner
    }

    pub fn lines(self) -> u8 {
        self.lines
    }

    pub fn points(self) -> PointSet {
        let span = |from: u8| from..from + self.lines;
        let row =
            |row| span(self.corner.column()).filter_map(move |column| Point::new(column, row));
        span(self.corner.row()).flat_map(row).collect()
    }

    pub fn holds(self, points: impl Into<PointSet>) -> bool {
        (points.into() - self.points()).is_empty()
    }
}
