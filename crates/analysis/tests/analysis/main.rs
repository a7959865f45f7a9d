//! Games with planted mistakes, against the real engine or a scripted one.

mod blunders;
mod kept;
mod lessons;

use tengen_analysis::{Analysis, Judge, Search, TooLong};
use tengen_engine::{Evaluation, Network};
use tengen_record::{Collection, Record};
use tengen_rules::{Board, Color};

/// Whoever plays B9 decides the life of White's corner. Nothing else is left.
const CORNER: &str = "
    . . . O X X X O .
    O O O O X . X O .
    X X X X X . X O .
    . . . . X . X O O
    . X X . . X X O .
    . . X . X X O O .
    X X X . X O O . O
    . . X . X O . O .
    . . X . X O . O .";

/// Black's four stones on the fifth row are in atari, and C5 joins them to their friends.
const ATARI: &str = "
    . X X O O . O . .
    X X X O O O O . .
    . X O O O O O . .
    . X O O O O O O .
    . X . X X X X O .
    . X X O O O O O .
    . . X O . O . . .
    X X X O O O . O .
    . X X O . . . . .";

fn record(diagram: &str, moves: &str) -> Record {
    let board: Board = diagram.parse().unwrap();
    let stones = |color| {
        let letter = |line: u8| char::from(b'a' + line);
        let points = board.stones(color).iter();
        points
            .map(|at| {
                format!("[{}{}]", letter(at.column()), letter(board.size().lines() - 1 - at.row()))
            })
            .collect::<String>()
    };
    let (lines, black, white) = (board.size().lines(), stones(Color::Black), stones(Color::White));
    open(&format!("(;SZ[{lines}]KM[7.5]AB{black}AW{white}{moves})"))
}

fn open(sgf: &str) -> Record {
    Collection::from_text(sgf).unwrap().open(0).unwrap().0
}

fn analyse(record: &Record, workers: usize, engine: impl FnMut(&Search) -> Evaluation) -> Analysis {
    run(plan(record, Judge::Playouts).unwrap(), record, workers, engine)
}

fn by_network(record: &Record, workers: usize) -> Analysis {
    run(plan(record, Judge::BuiltIn).unwrap(), record, workers, search)
}

fn search(search: &Search) -> Evaluation {
    search.run(&Network::built_in())
}

fn plan(record: &Record, judge: Judge) -> Result<Analysis, TooLong> {
    Analysis::new(record, record.end_of(record.root()), judge)
}

/// Runs so many searches at a time, and reports the last one first.
fn run(
    mut analysis: Analysis,
    record: &Record,
    workers: usize,
    mut engine: impl FnMut(&Search) -> Evaluation,
) -> Analysis {
    let mut progress = 0.0;
    while !analysis.is_done() {
        assert_eq!(named(&analysis), [] as [String; 0]);
        let batch: Vec<_> = (0..workers).map_while(|_| analysis.next_search(record)).collect();
        for search in batch.iter().rev() {
            analysis.report(search.ticket, engine(search));
            assert!(analysis.progress() > progress);
            progress = analysis.progress();
        }
    }
    assert_eq!(progress, 1.0);
    analysis
}

fn named(analysis: &Analysis) -> Vec<String> {
    let mistakes = Color::BOTH.into_iter().flat_map(|color| analysis.mistakes(color));
    mistakes.map(|one| format!("{:?} {}: {}", one.color, one.number, one.better)).collect()
}
