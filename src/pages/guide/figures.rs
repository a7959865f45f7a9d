//! The guide's diagrams. `claims.rs` checks what their captions say.

use tengen_rules::{Area, Board, Color, History, Move, Point, PointSet, Setup, Size};

use crate::text::{Language, Words};
use crate::ui::{Layers, Mark};

pub(super) struct Figure {
    pub(super) layers: Layers,
    pub(super) caption: Words,
}

pub(super) fn aim() -> Figure {
    let board = board(
        "
        . . X O . . .
        . . X O . O .
        . X X O O . .
        . . X X O . .
        . X . X O . .
        . . . X O O .
        . . . X X O .",
    );
    Figure { layers: counted(Layers::new(board)), caption: Language::guide_aim_figure }
}

pub(super) fn liberties() -> Figure {
    let board = board(
        "
        . . . . . . .
        . . X . . . .
        . . . . . . O
        . . . . . . .
        . . . . . . .
        . . . X X . .
        O . . . . . .",
    );
    Figure {
        layers: Layers::new(board).with_mark(Mark::Liberty, board.size().around(board.occupied())),
        caption: Language::guide_liberties_figure,
    }
}

pub(super) fn atari() -> Figure {
    let board = board(
        "
        . . . . .
        . X X . .
        X O O X .
        . X . . .
        . . . . .",
    );
    Figure { layers: lettered(board, "C2"), caption: Language::guide_atari_figure }
}

pub(super) fn captured() -> Figure {
    Figure {
        layers: Layers::of_history(&played(atari().layers.board, Color::Black, "C2")),
        caption: Language::guide_captured_figure,
    }
}

pub(super) fn suicide() -> Figure {
    let board = board(
        "
        . O . . .
        O . . . .
        . . . X X
        . . X O O
        . . X O .",
    );
    Figure { layers: lettered(board, "A5 E1"), caption: Language::guide_suicide_figure }
}

pub(super) fn ko() -> Figure {
    let board = board(
        "
        . . . . .
        . X O . .
        X O . O .
        . X O . .
        . . . . .",
    );
    Figure { layers: lettered(board, "C3"), caption: Language::guide_ko_figure }
}

pub(super) fn ko_taken() -> Figure {
    let history = played(ko().layers.board, Color::Black, "C3");
    Figure {
        layers: Layers::of_history(&history).with_mark(Mark::Ko, set("B3")),
        caption: Language::guide_ko_taken_figure,
    }
}

pub(super) fn dead() -> Figure {
    let board = board(
        "
        . . . X O . . . .
        . X X X O . . O .
        X O . X O O . . .
        . X . X X O . . .
        . . . . X O . O .
        . . X . X O O X O
        . . . . X X O . .
        . . . X X O O . .
        . . . X O O . . .",
    );
    Figure {
        layers: Layers { dead: set("B7 H4"), ..Layers::new(board) },
        caption: Language::guide_dead_figure,
    }
}

pub(super) fn count() -> Figure {
    Figure { layers: counted(dead().layers), caption: Language::guide_count_figure }
}

pub(super) fn handicap() -> Figure {
    let setup = Setup::new(Size::NINE, 4).expect("four stones fit");
    Figure { layers: Layers::new(setup.starting_board()), caption: Language::guide_handicap_figure }
}

pub(super) fn two_eyes() -> Figure {
    let board = board(
        "
        . . . . .
        . . . . .
        O O O O O
        X X X X O
        . X . X O",
    );
    Figure { layers: lettered(board, "A1 C1"), caption: Language::guide_two_eyes_figure }
}

pub(super) fn false_eye() -> Figure {
    let board = board(
        "
        . . . . .
        . . . . .
        O O O O .
        X X X O O
        . X . X O",
    );
    Figure {
        layers: lettered(board, "A1 C1").with_mark(Mark::Target, set("D1")),
        caption: Language::guide_false_eye_figure,
    }
}

pub(super) fn seki() -> Figure {
    let board = board(
        "
        . O O X . . .
        O O O X . X .
        . . O X . . .
        O O O X X . .
        O X X O X . .
        O X . O X . .
        O X . O X . .",
    );
    Figure {
        layers: lettered(board, "C2 C1").with_mark(Mark::Target, set("B1 B2 B3 C3 D1 D2 D3")),
        caption: Language::guide_seki_figure,
    }
}

pub(super) fn cut() -> Figure {
    let board = board(
        "
        . . . . .
        . . X X .
        . X O O .
        . X . . .
        . . . . .",
    );
    Figure { layers: lettered(board, "B4"), caption: Language::guide_cut_figure }
}

pub(super) fn contact() -> Figure {
    let board = board(
        "
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . X . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .",
    );
    let history = played(board, Color::White, "E4 D5");
    Figure {
        layers: numbered(Layers::new(*history.board()), &history),
        caption: Language::guide_contact_figure,
    }
}

pub(super) fn corners() -> Figure {
    let board = board(
        "
        . X . . X . . . .
        . X . . X . . . .
        . . X X . . . . .
        . . . . . . . . .
        . . . . . X X . .
        . . . . X . . X .
        X X . . X . . X .
        . . X . . X X . .
        . . X . . . . . .",
    );
    let mut layers = Layers::new(board);
    let enclosed = board.free().parts().filter(|part| part.len() == 4);
    layers.territory.black = enclosed.flat_map(|part| part.iter()).collect();
    Figure { layers, caption: Language::guide_corners_figure }
}

pub(super) fn ladder() -> Figure {
    let board = board(
        "
        . . . . . . .
        . . O . . . .
        . O X O . . .
        . O . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .",
    );
    let history = played(board, Color::Black, "C4 C3 D4 E4 D3 D2 E3 F3 E2 F2 E1 F1 D1");
    Figure {
        layers: numbered(lettered(*history.board(), "C1"), &history),
        caption: Language::guide_ladder_figure,
    }
}

pub(super) fn borders() -> Figure {
    let board = board(
        "
        . . X O . . .
        . . X O O . .
        . . X . O . .
        . . X O O . .
        . . X X O . .
        . . . X O . .
        . . . . O . .",
    );
    Figure { layers: lettered(board, "D1 D5"), caption: Language::guide_borders_figure }
}

fn board(diagram: &str) -> Board {
    diagram.parse().expect("the tests draw every figure")
}

fn points(names: &str) -> impl Iterator<Item = Point> {
    names.split(' ').map(|name| name.parse().expect("the tests draw every figure"))
}

fn set(names: &str) -> PointSet {
    points(names).collect()
}

fn played(start: Board, first: Color, moves: &str) -> History {
    let mut history = History::new(start);
    for (point, color) in points(moves).zip([first, first.opponent()].into_iter().cycle()) {
        history.play(color, Move::Play(point)).expect("the tests draw every figure");
    }
    history
}

fn numbered(mut layers: Layers, history: &History) -> Layers {
    layers.number_moves(history.turns().iter().map(|turn| turn.played), history.turns().len());
    layers
}

/// Labels the points A, B and so on.
fn lettered(board: Board, names: &str) -> Layers {
    let labels = points(names).zip(('A'..).map(String::from)).collect();
    Layers { labels, ..Layers::new(board) }
}

fn counted(layers: Layers) -> Layers {
    let territory = Area::new(&layers.board, layers.dead).territory;
    Layers { territory, ..layers }
}
