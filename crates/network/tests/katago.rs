//! The integer kernels against the same network in plain floats, written from KataGo's description.

use tengen_network::katago::{Inputs, Network, Outputs};
use tengen_test_networks::{HIDDEN, POLICY, POOLED, TINY, Tiny, VALUE, scattered};
use tengen_weights::Model;

/// By point and channel.
type Values = Vec<Vec<f32>>;

fn times(part: &str, inputs: &[f32], outputs: usize) -> Vec<f32> {
    convolve(part, &vec![inputs.to_vec()], 1, outputs).remove(0)
}

fn plus(one: &[f32], other: &[f32]) -> Vec<f32> {
    one.iter().zip(other).map(|(one, other)| one + other).collect()
}

fn convolve(part: &str, values: &Values, side: usize, outputs: usize) -> Values {
    let (lines, inputs) = (values.len().isqrt(), values[0].len());
    let weights = scattered(part, side * side * inputs * outputs);
    let at = |point: usize| {
        let mut sums = vec![0.0; outputs];
        for (tap, weights) in weights.chunks(inputs * outputs).enumerate() {
            let row = (point / lines + tap / side).wrapping_sub(side / 2);
            let column = (point % lines + tap % side).wrapping_sub(side / 2);
            for (index, weight) in weights.iter().enumerate().filter(|_| row.max(column) < lines) {
                sums[index % outputs] += weight * values[row * lines + column][index / outputs];
            }
        }
        sums
    };
    (0..values.len()).map(at).collect()
}

fn activate(part: &str, values: &Values) -> Values {
    let [mean, variance, scale, bias] = ["mean", "variance", "scale", "bias"]
        .map(|row| scattered(&format!("{part}/{row}"), values[0].len()));
    let one = |(at, value): (usize, &f32)| {
        ((value - mean[at]) / variance[at].sqrt() * scale[at] + bias[at]).max(0.0)
    };
    values.iter().map(|point| point.iter().enumerate().map(one).collect()).collect()
}

fn pool(values: &Values, is_for_value: bool) -> Vec<f32> {
    let size = ((values.len() as f32).sqrt() - 14.0) * 0.1;
    let figure = |kind, channel: usize| {
        let all = values.iter().map(|point| point[channel]);
        let mean = all.clone().sum::<f32>() / values.len() as f32;
        let last = if is_for_value { mean * (size * size - 0.1) } else { all.fold(0.0, f32::max) };
        [mean, mean * size, last][kind]
    };
    (0..3).flat_map(|kind| (0..values[0].len()).map(move |at| figure(kind, at))).collect()
}

/// Shifts `values` by the pooled channels of `input`, and gives those.
fn shift(owner: &str, input: &Values, side: usize, values: &mut Values) -> Vec<f32> {
    let channels = convolve(&format!("{owner}/pooling"), input, side, POOLED);
    let pooled = pool(&activate(&format!("{owner}/pooled"), &channels), false);
    let shifts = times(&format!("{owner}/shifts"), &pooled, values[0].len());
    values.iter_mut().for_each(|point| *point = plus(point, &shifts));
    pooled
}

fn in_floats(tiny: Tiny, inputs: &Inputs) -> Outputs {
    let bits = |planes: &u32| (0..22).map(|plane| (planes >> plane & 1) as f32).collect();
    let stem =
        convolve("stem", &inputs.planes.iter().map(bits).collect(), tiny.stem, tiny.channels);
    let globals = times("globals", &inputs.globals, tiny.channels);
    let mut trunk: Values = stem.iter().map(|point| plus(point, &globals)).collect();
    for block in 0..tiny.blocks {
        let input = activate(&format!("{block}/norm"), &trunk);
        let width = tiny.channels - block % 2 * POOLED;
        let mut middle = convolve(&format!("{block}/first"), &input, 3, width);
        if block % 2 == 1 {
            shift(&block.to_string(), &input, 3, &mut middle);
        }
        let middle = activate(&format!("{block}/middle"), &middle);
        let change = convolve(&format!("{block}/second"), &middle, 3, tiny.channels);
        trunk = trunk.iter().zip(&change).map(|(point, change)| plus(point, change)).collect();
    }
    let tip = activate("tip", &trunk);
    let mut policy = convolve("policy/layer", &tip, 1, POLICY);
    let pass = times("policy/pass", &shift("policy", &tip, 1, &mut policy), 1);
    let points = convolve("policy/points", &activate("policy/norm", &policy), 1, 1).concat();
    let value = activate("value/norm", &convolve("value/layer", &tip, 1, VALUE));
    let biased = |part: &str, inputs: &[f32], outputs| {
        plus(&times(part, inputs, outputs), &scattered(&format!("{part}/bias"), outputs))
    };
    let hidden = biased("value/hidden", &pool(&value, true), HIDDEN);
    let hidden: Vec<_> = hidden.iter().map(|value| value.max(0.0)).collect();
    let outcomes = biased("value/outcomes", &hidden, 3);
    Outputs {
        policy: [points, pass].concat(),
        ownership: convolve("value/owners", &value, 1, 1).iter().map(|it| it[0].tanh()).collect(),
        win_chance: outcomes[0].exp() / (outcomes[0].exp() + outcomes[1].exp()),
        lead: 20.0 * biased("value/scores", &hidden, 4)[2],
    }
}

fn inputs(lines: u8) -> Inputs {
    let mixed = |index: u32, by: u32| index.wrapping_add(7).wrapping_mul(by) >> 9;
    let point = |at| 1 | mixed(at, 0x9E37_79B1) & mixed(at, 0x85EB_CA6B) & mixed(at, 0xC2B2_AE35);
    let globals = scattered("any", 19).try_into().unwrap();
    Inputs { lines, planes: (0..u32::from(lines).pow(2)).map(point).collect(), globals }
}

fn network(tiny: Tiny) -> Network {
    Network::new(&Model::from_katago(&tiny.file()).unwrap())
}

/// The root of the mean square.
fn size(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    (values.map(|value| value * value).sum::<f32>() / count).sqrt()
}

#[test]
fn every_board_and_shape_gives_what_floats_give() {
    let shapes = [
        TINY,
        Tiny { blocks: 1, channels: 16, stem: 1, ..TINY },
        Tiny { blocks: 3, channels: 35, stem: 3, ..TINY },
    ];
    let networks = shapes.map(network);
    // The shapes take turns, so that each evaluation meets what another left in the workspace.
    for (turn, lines) in (2..=19).chain([9, 9, 19, 19, 5]).enumerate() {
        let (ours, floats) = (
            networks[turn % 3].evaluate(&inputs(lines)),
            in_floats(shapes[turn % 3], &inputs(lines)),
        );
        for (ours, floats) in [(&ours.policy, &floats.policy), (&ours.ownership, &floats.ownership)]
        {
            assert_eq!(ours.len(), floats.len());
            let error = size(ours.iter().zip(floats).map(|(ours, float)| ours - float));
            let scale = size(floats.iter().copied());
            assert!(scale > 0.01 && error < 0.03 * scale, "{error} of {scale} on {lines} lines");
        }
        assert!((ours.lead - floats.lead).abs() < 0.1 + 0.02 * floats.lead.abs(), "{lines} lines");
        assert!((ours.win_chance - floats.win_chance).abs() < 0.01, "{lines} lines");
    }
}

#[test]
fn an_evaluation_owes_nothing_to_the_one_before() {
    let (network, mut other) = (network(TINY), inputs(19));
    let first = network.evaluate(&inputs(19));
    other.planes.reverse();
    assert_ne!(network.evaluate(&other), first);
    assert_eq!(network.evaluate(&inputs(19)), first);
}

#[test]
fn weights_that_overflow_or_are_all_zero_still_give_numbers() {
    let huge = |part: &str, count| scattered(part, count).iter().map(|it| it * 1e18).collect();
    let zero = |part: &str, count| vec![f32::from(part.ends_with("variance")); count];
    for numbers in [huge, zero] {
        let Outputs { policy, ownership, win_chance, lead } =
            network(Tiny { numbers, ..TINY }).evaluate(&inputs(9));
        assert!(
            [policy, ownership, vec![win_chance, lead]].concat().iter().all(|it| it.is_finite())
        );
    }
}
