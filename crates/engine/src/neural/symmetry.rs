use crate::board::fast::Vertex;

/// One of the eight ways to turn and mirror a board. The network errs differently in each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    pub(crate) const COUNT: usize = 8;

    pub(crate) fn nth(number: usize) -> Self {
        Self((number % Self::COUNT) as u8)
    }

    /// KataGo's rows run from the top, and its bits have another order.
    pub(crate) fn as_katago_numbers(number: usize) -> Self {
        Self([2, 0, 3, 1, 5, 4, 7, 6][number % Self::COUNT])
    }

    /// The board's points, in the order in which the network takes and gives them.
    pub(crate) fn vertices(self, lines: u8) -> impl Iterator<Item = Vertex> {
        let mirrored = move |at: u8, bit: u8| if self.0 & bit == 0 { at } else { lines - 1 - at };
        (0..lines).flat_map(move |row| {
            (0..lines).map(move |column| {
                match (mirrored(column, 1), mirrored(row, 2), self.0 & 4) {
                    (column, row, 0) | (row, column, _) => Vertex::at(column, row),
                }
            })
        })
    }
}
