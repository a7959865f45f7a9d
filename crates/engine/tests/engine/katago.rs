//! KataGo's networks in the engine, against KataGo itself where that is installed.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tengen_engine::{Master, Network, Position, Searcher, Seat, Strength};
use tengen_rules::Color::{Black, White};
use tengen_rules::{Board, ByColor, HalfPoints, History, Move, Point, Rules, Scoring, Size};
use tengen_test_networks::{B6, B10, HIDDEN, TINY, Tiny, VALUE, katago, real};

use crate::{after, position};

/// The planes that our games can set. The others are for KataGo's clean-up phases.
const PLANES: [u32; 18] = [0, 1, 2, 3, 4, 5, 6, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19];
const UNIT: f32 = 1.0 / (1 << 19) as f32;
/// Keeps the sum of the global inputs above zero.
const OFFSET: f32 = 16.0;

struct KataGo(Child, BufReader<ChildStdout>);

impl KataGo {
    fn start(folder: &Path, weights: &Path) -> Self {
        let settings = "rules=chinese-ogs,numSearchThreads=1,logAllGTPCommunication=false,\
                        logSearchInfo=false,assumeMultipleStartingBlackMovesAreHandicap=false";
        let mut command = Command::new(folder.join("bin/katago"));
        command.args(["gtp", "-config", "/dev/null", "-override-config", settings, "-model"]);
        command.arg(weights).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    fn ask(&mut self, command: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{command}").unwrap();
        let lines = (&mut self.1).lines().map(Result::unwrap).skip_while(String::is_empty);
        let reply = lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ");
        assert!(reply.starts_with('='), "{command}: {reply}");
        reply
    }

    /// Plays a random game on both sides, and shows each position to `check`.
    fn play_at_random(
        &mut self,
        lines: u8,
        seed: u64,
        mut check: impl FnMut(&mut Self, &Position),
    ) {
        let (mut random, size) =
            (Xoshiro256PlusPlus::seed_from_u64(seed), Size::new(lines).unwrap());
        let (scoring, name) = [(Scoring::Area, "chinese-ogs"), (Scoring::Territory, "japanese")]
            [seed as usize % 3 / 2];
        let komi = HalfPoints::from_halves(random.random_range(-20..30));
        let stones = size.fixed_handicap(seed as usize % 5).filter(|stones| stones.len() > 1);
        let (stones, mut board) = (stones.unwrap_or_default(), Board::empty(size));
        board.add(Black, stones);
        self.ask(&format!("boardsize {lines}"));
        self.ask("clear_board");
        self.ask(&format!("kata-set-rules {name}"));
        self.ask(&format!("komi {komi}"));
        if !stones.is_empty() {
            let names: Vec<_> = stones.iter().map(|point| point.to_string()).collect();
            self.ask(&format!("set_free_handicap {}", names.join(" ")));
        }
        let rules = Rules::new(scoring, komi, stones.len() as u16);
        let first = if stones.is_empty() { Black } else { White };
        let mut position = Position::under(rules, History::new(board), first, ByColor::default());
        for _ in 0..2 * size.points().len() {
            check(self, &position);
            let (history, color) = (&position.history, position.to_move);
            let own = history.board().stones(color);
            let is_sensible = |&at: &Point| {
                history.check(color, at).is_ok() && !(size.around(at) - own).is_empty()
            };
            let stones: Vec<_> = history.board().free().iter().filter(is_sensible).collect();
            // KataGo's games end at two passes.
            let may_pass = history.turns().last().is_none_or(|turn| turn.played != Move::Pass);
            let played = match stones.len() {
                count if may_pass && (count == 0 || random.random_bool(0.03)) => Move::Pass,
                0 => return,
                count => Move::Play(stones[random.random_range(0..count)]),
            };
            self.ask(&format!("play {color:?} {played}"));
            position = after(&position, played);
        }
    }
}

impl Drop for KataGo {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// The numbers that follow a word of `kata-raw-nn`'s reply. An illegal move's is NaN.
fn numbers(reply: &str, key: &str) -> Vec<f32> {
    let words = reply.split_whitespace().skip_while(|&word| word != key).skip(1);
    words.map_while(|word| word.parse().ok()).collect()
}

fn weight_of_global(place: usize) -> f32 {
    ((place + 2) as f32).sqrt() / 8.0
}

/// A network that gives its inputs back: each point's planes as the bits of its ownership, and a weighted
/// sum of the global ones as the lead.
fn probe(part: &str, count: usize) -> Vec<f32> {
    let number = |index: usize| match (part, index / 4, index % 4) {
        ("stem", plane, 0) => PLANES
            .iter()
            .position(|&it| it as usize == plane)
            .map_or(0.3, |bit| UNIT * (1 << bit) as f32),
        ("globals", place, 1) => weight_of_global(place),
        ("tip/bias", 0, 1) => OFFSET,
        ("value/layer", ..) => f32::from(index == 0 || index == VALUE + 1),
        ("value/owners", 0, 0) | ("value/scores", 0, 2) => 1.0,
        ("value/hidden", ..) => f32::from(index == HIDDEN),
        ("value/outcomes/bias", 0, 2) => -40.0,
        _ => f32::from(part.ends_with("variance") || part.ends_with("scale")),
    };
    (0..count).map(number).collect()
}

#[test]
fn the_inputs_are_katagos_bit_for_bit() {
    let Some(folder) = katago() else { return };
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("probe.bin.gz");
    std::fs::write(&path, Tiny { blocks: 1, channels: 4, stem: 1, numbers: probe, ..TINY }.file())
        .unwrap();
    let (mut peer, mut met) = (KataGo::start(&folder, &path), 0);
    let games = [(3, 30), (4, 30), (5, 30), (8, 9), (9, 9), (13, 3), (19, 3)];
    for (lines, seed) in
        games.into_iter().flat_map(|(lines, count)| (0..count).map(move |seed| (lines, seed)))
    {
        peer.play_at_random(lines, seed, |peer, position| {
            let (reply, ours) = (peer.ask("kata-raw-nn 0"), position.katago_inputs());
            let place =
                format!("{lines} lines, seed {seed}, move {}", position.history.turns().len());
            let planes = |owner: &f32| {
                let bits = (f64::from(*owner).abs().atanh() / f64::from(UNIT)).round() as u32;
                PLANES.iter().enumerate().map(|(bit, plane)| (bits >> bit & 1) << plane).sum()
            };
            let theirs: Vec<u32> = numbers(&reply, "whiteOwnership").iter().map(planes).collect();
            assert_eq!(ours.planes, theirs, "{place}");
            let sum: f32 =
                ours.globals.iter().enumerate().map(|(at, it)| it * weight_of_global(at)).sum();
            let error = numbers(&reply, "whiteLead")[0].abs() - 20.0 * (OFFSET + sum);
            assert!(error.abs() < 0.01, "{place}: {:?} are off by {error}", ours.globals);
            met |= ours.planes.iter().fold(0, |all, planes| all | planes);
        });
    }
    assert_eq!(met, PLANES.iter().map(|plane| 1 << plane).sum::<u32>());
}

#[test]
fn the_real_networks_say_what_they_say_in_katago_in_every_symmetry() {
    let Some(folder) = katago() else { return };
    for path in [B6, B10].map(|file| real(file).unwrap()) {
        let network = Network::from_file(&std::fs::read(&path).unwrap()).unwrap();
        let (mut peer, mut errors) = (KataGo::start(&folder, &path), Vec::new());
        for (lines, seed) in [(7, 0), (9, 2), (13, 3), (19, 5)] {
            peer.play_at_random(lines, seed, |peer, position| {
                let (moves, size) =
                    (position.history.turns().len(), position.history.board().size());
                if moves % 7 != 1 || moves > 100 {
                    return;
                }
                let (reply, ours) = (
                    peer.ask(&format!("kata-raw-nn {}", moves % 8)),
                    network.glance(position, moves % 8),
                );
                let place = |at: Point| {
                    usize::from(lines - 1 - at.row()) * usize::from(lines)
                        + usize::from(at.column())
                };
                let (policy, owners) =
                    (numbers(&reply, "policy"), numbers(&reply, "whiteOwnership"));
                let stones =
                    ours.moves.iter().filter_map(|&(played, odds)| Some((played.point()?, odds)));
                let owner = |at| (ours.ownership.at(at) + owners[place(at)]).abs();
                let lead = if position.to_move == White { ours.lead } else { -ours.lead };
                errors.push([
                    stones.map(|(at, odds)| (odds - policy[place(at)]).abs()).sum(),
                    size.points().iter().map(owner).sum::<f32>() / owners.len() as f32,
                    (lead - numbers(&reply, "whiteLead")[0]).abs(),
                ]);
            });
        }
        for (kind, most) in [0.04, 0.008, 0.45].into_iter().enumerate() {
            let mean = errors.iter().map(|errors| errors[kind]).sum::<f32>() / errors.len() as f32;
            assert!(errors.len() > 40 && mean < most, "{path:?}: {mean} of kind {kind}");
        }
    }
}

fn tiny() -> Network {
    Network::from_file(&TINY.file()).unwrap()
}

#[test]
fn master_plays_legal_moves_by_a_network_that_knows_nothing() {
    let network = tiny();
    for lines in [2, 3, 5] {
        let empty = History::new(Board::empty(Size::new(lines).unwrap()));
        let (mut position, mut kept) = (Position::new(empty, Black, crate::KOMI), None);
        for seed in 0..40 {
            let seat = Seat { strength: Strength::Master, seed, network: Some(&network) };
            let mut master = Master::to_play(kept, position.clone(), seat).unwrap();
            master.run_to(30);
            position = after(&position, master.choose(&[]).played);
            kept = Some(master);
        }
    }
}

#[test]
fn a_tree_is_not_kept_for_another_network() {
    let (start, network) = (position(". . .\n. . .\n. . .", Black), tiny());
    let by = |kept, network| {
        let seat = Seat { strength: Strength::Master, seed: 1, network };
        Master::to_play(kept, start.clone(), seat).unwrap()
    };
    let mut master = by(None, None);
    master.run_to(20);
    assert_eq!(by(Some(master), Some(&network)).view(), by(None, Some(&network)).view());
}

#[test]
fn a_search_goes_on_past_the_size_of_its_tree() {
    let tiny = Tiny { blocks: 1, channels: 4, stem: 1, ..TINY };
    let start = position(". . . .\n. . . .\n. . . .\n. . . .", Black);
    let mut master = Master::with_network(Network::from_file(&tiny.file()).unwrap(), start, 1);
    master.run_to(Master::MOST_VISITS + 1000);
    let view = master.view();
    let below: u32 = view.candidates.iter().map(|candidate| candidate.visits).sum();
    assert!(view.effort > Master::MOST_VISITS && view.effort - below <= 8 && view.lead.is_finite());
}
