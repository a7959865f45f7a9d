use std::cell::RefCell;
use std::fmt;

use fearless_simd::{Level, Simd, dispatch};
use tengen_weights::{self as stored, Model};

use super::dense::Pooling;
use super::heads::Heads;
use super::inputs::{Inputs, Outputs};
use super::maps::{Grid, Map, Norm};
use super::pointwise::Pointwise;
use super::stem::Stem;
use super::winograd::{Merge, Scratch, TERMS, WINDOW, Winograd};
use crate::products::{Rows, Square, Sums};

struct Block {
    norm: Norm,
    /// With the pooled channels after the others.
    first: Winograd,
    pooling: Option<Pooling>,
    middle: Norm,
    second: Winograd,
}

/// Weights, arranged for this processor's vector instructions.
pub struct Network {
    level: Level,
    stem: Stem,
    blocks: Vec<Block>,
    tip: Norm,
    to_heads: Pointwise,
    heads: Heads,
    /// Of the widest layer.
    bands: usize,
}

/// Kept between evaluations, because fresh memory of this size costs a tenth of one.
struct Workspace {
    lines: usize,
    trunk: Vec<Map>,
    inner: Vec<Map>,
    grids: Vec<Grid>,
    scratch: Scratch,
}

thread_local! {
    static WORKSPACE: RefCell<Option<Workspace>> = const { RefCell::new(None) };
}

impl Network {
    pub fn new(model: &Model) -> Self {
        let stored::Layers { stem, globals, blocks, tip, policy, value } = model.layers();
        let (blocks, tip): (Vec<_>, _) = (blocks.iter().map(Block::new).collect(), Norm::new(tip));
        let to_heads = Pointwise::new(&[&policy.layer, &policy.pooling.layer, &value.layer]);
        let widths = blocks.iter().map(|block| block.first.bands_out());
        Self {
            level: Level::new(),
            stem: Stem::new(stem, globals),
            heads: Heads::new(policy, value),
            bands: widths.fold(tip.bands().max(to_heads.bands_out()), usize::max),
            blocks,
            tip,
            to_heads,
        }
    }

    /// # Panics
    ///
    /// Unless there are 1 to 19 lines, and planes for each point.
    pub fn evaluate(&self, inputs: &Inputs) -> Outputs {
        let lines = usize::from(inputs.lines);
        assert!((1..=19).contains(&lines) && inputs.planes.len() == lines * lines);
        WORKSPACE.with_borrow_mut(|kept| {
            kept.take_if(|kept| (kept.lines, kept.trunk.len()) != (lines, self.bands));
            let space = kept.get_or_insert_with(|| Workspace::new(lines, self.bands));
            dispatch!(self.level, simd => self.run(simd, inputs, space))
        })
    }

    #[inline(always)]
    fn run<S: Simd>(&self, simd: S, inputs: &Inputs, space: &mut Workspace) -> Outputs {
        let Workspace { lines, trunk, inner, grids, scratch } = space;
        self.stem.apply(simd, inputs, trunk);
        for Block { norm, first, pooling, middle, second } in &self.blocks {
            let unit = activate(simd, norm, trunk, *lines, grids);
            convolve(simd, first, (grids, unit), (inner, Merge::Replace), *lines, scratch);
            let mut shifted = None;
            if let Some(Pooling { norm, to_shifts }) = pooling {
                let pooled = norm.pool(simd, &inner[middle.bands()..], *lines);
                shifted = Some(middle.shifted(&to_shifts.apply(&pooled.for_moves(*lines))));
            }
            let unit = activate(simd, shifted.as_ref().unwrap_or(middle), inner, *lines, grids);
            convolve(simd, second, (grids, unit), (trunk, Merge::Add), *lines, scratch);
        }
        let unit = activate(simd, &self.tip, trunk, *lines, grids);
        self.to_heads.apply(simd, (grids, unit), inner, *lines, scratch);
        self.heads.apply(simd, inner, *lines)
    }
}

// These two are not inlined, so that their code is there once.

#[inline(never)]
fn activate<S: Simd>(simd: S, norm: &Norm, maps: &[Map], lines: usize, grids: &mut [Grid]) -> f32 {
    simd.vectorize(
        #[inline(always)]
        || norm.activate(simd, maps, lines, grids),
    )
}

#[inline(never)]
fn convolve<S: Simd>(
    simd: S,
    layer: &Winograd,
    inputs: (&[Grid], f32),
    outputs: (&mut [Map], Merge),
    lines: usize,
    scratch: &mut Scratch,
) {
    simd.vectorize(
        #[inline(always)]
        || layer.apply(simd, inputs, outputs, lines, scratch),
    );
}

impl Block {
    fn new(block: &stored::Block) -> Self {
        let pooled = block.pooling.iter().map(|pooling| &pooling.layer);
        Self {
            norm: Norm::new(&block.norm),
            first: Winograd::new(&[&block.first].into_iter().chain(pooled).collect::<Vec<_>>()),
            pooling: block.pooling.as_ref().map(Pooling::new),
            middle: Norm::new(&block.middle),
            second: Winograd::new(&[&block.second]),
        }
    }
}

impl Workspace {
    fn new(lines: usize, bands: usize) -> Self {
        let scratch = Scratch {
            inputs: vec![Rows::default(); TERMS * bands],
            weights: vec![Square::default(); WINDOW * bands],
            sums: Box::new([Sums::default(); TERMS]),
        };
        Self {
            lines,
            trunk: vec![Map::ZERO; bands],
            inner: vec![Map::ZERO; bands],
            grids: vec![Grid::ZERO; bands],
            scratch,
        }
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").field("blocks", &self.blocks.len()).finish_non_exhaustive()
    }
}

#[test]
fn the_oldest_instructions_give_the_same_bits_as_the_newest() {
    let model = Model::from_katago(&tengen_test_networks::TINY.file()).unwrap();
    let (newest, oldest) =
        (Network::new(&model), Network { level: Level::baseline(), ..Network::new(&model) });
    for lines in [2, 9, 19] {
        let point = |index: u32| index.wrapping_mul(0x9E37_79B1) & index.wrapping_mul(0x85EB_CA6B);
        let planes = (0..u32::from(lines).pow(2)).map(point).collect();
        let inputs = Inputs { lines, planes, globals: [0.3; 19] };
        assert_eq!(newest.evaluate(&inputs), oldest.evaluate(&inputs));
    }
}
