//! Ways for distant points to hear of each other, which a few 3×3 layers cannot give.

use super::grid::{CEILING, Grid, UNIT};
use super::weights::CHANNELS;
use crate::products::LANES;

/// The mean of each rectified channel over the board, and then the largest of each.
#[inline(always)]
pub(crate) fn over_board(grid: &Grid) -> [f32; 2 * CHANNELS] {
    let (mut sums, mut largest) = ([0_i32; CHANNELS], [0_i16; CHANNELS]);
    for row in grid.rows() {
        for cell in row {
            for (channel, &value) in cell.0.as_flattened().iter().enumerate() {
                sums[channel] += i32::from(value.max(0));
                largest[channel] = largest[channel].max(value);
            }
        }
    }
    std::array::from_fn(|index| match index {
        ..CHANNELS => sums[index] as f32 / (UNIT * grid.area() as f32),
        _ => f32::from(largest[index - CHANNELS]) / UNIT,
    })
}

/// Gives every stone its group's total of the first rectified channels, over the root of its size.
/// An eye at one end of a long group is then known at the other.
#[inline(always)]
pub(crate) fn over_groups(grid: &mut Grid, groups: &[u16]) {
    let mut totals = vec![([0_i32; LANES], 0_u16); groups.len()];
    for (cell, &group) in grid.points_mut().zip(groups) {
        let (sums, size) = &mut totals[usize::from(group)];
        *size += 1;
        for (sum, &value) in sums.iter_mut().zip(&cell.0[0]) {
            *sum += i32::from(value.max(0));
        }
    }
    for (sums, size) in totals.iter_mut().filter(|(_, size)| *size > 1) {
        let share = f32::from(*size).sqrt().recip();
        *sums = sums.map(|sum| ((sum as f32 * share + 0.5) as i32).min(CEILING.into()));
    }
    for (cell, &group) in grid.points_mut().zip(groups) {
        cell.0[0] = totals[usize::from(group)].0.map(|sum| sum as i16);
    }
}
