//! The page's state, and every way to change which game is open.

use leptos::prelude::*;
use leptos::task::spawn_local;
use tengen_record::{Collection, Encoding, Limit, Note, ReadError, Record};
use tengen_rules::{ByColor, Color, Move};

use super::analyser::Analyser;
use super::best_moves::BestMoves;
use super::demo::Demonstrator;
use super::quiz::Quiz;
use super::study::{Source, Study};
use crate::api;
use crate::browser::files::File;
use crate::browser::request::timed;
use crate::browser::storage::{Opponent, SavedGame, Settings, Store};
use crate::browser::{calendar, decoding, dom, page};
use crate::protocol::{GameId, Match, Refusal};
use crate::text::Language;

/// The file that the open game came from.
pub(super) struct OpenFile {
    /// Kept for reading again in another encoding. A paste has none.
    bytes: Vec<u8>,
    pub(super) collection: Collection,
    pub(super) game: usize,
    pub(super) notes: Vec<Note>,
}

#[derive(Clone, Copy)]
pub(super) struct Session {
    pub(super) language: Language,
    pub(super) store: Store,
    pub(super) study: RwSignal<Study>,
    pub(super) file: RwSignal<Option<OpenFile>>,
    pub(super) analyser: Analyser,
    /// Whose moves the findings are about.
    pub(super) side: RwSignal<Color>,
    pub(super) best_moves: BestMoves,
    pub(super) demo: Demonstrator,
    pub(super) quiz: Quiz,
    /// Why the last request came to nothing. It stands until the board next changes.
    pub(super) problem: RwSignal<Option<String>>,
    /// Counts requests to open a game, so that a slow one cannot replace a later one.
    requests: StoredValue<u32>,
}

impl Session {
    pub(super) fn new(language: Language) -> Self {
        let (study, problem) = (RwSignal::new(Study::blank()), RwSignal::new(None));
        let failed = Callback::new(move |()| problem.set(Some(language.analysis_failed().into())));
        let (analyser, demo) = (Analyser::new(study, failed), Demonstrator::new(study));
        let quiz = Quiz::new(study, analyser, demo, failed);
        Self {
            language,
            store: Store::new(),
            study,
            file: RwSignal::new(None),
            analyser,
            side: RwSignal::new(Color::Black),
            best_moves: BestMoves::new(
                study,
                analyser,
                Signal::derive(move || quiz.is_on()),
                failed,
            ),
            demo,
            quiz,
            problem,
            requests: StoredValue::new(0),
        }
    }

    pub(super) fn change(self, change: impl FnOnce(&mut Study)) {
        self.problem.set(None);
        self.demo.stop();
        self.study.update(change);
    }

    pub(super) fn play(self, played: Move) {
        let refused = if untrack(|| self.quiz.is_on()) {
            self.quiz.try_move(played).err()
        } else if self.demo.stop() {
            // The board showed other stones than those that this move would be played among.
            None
        } else {
            self.study.write().play(played).err()
        };
        (self.problem).set(refused.map(|illegal| self.language.illegal_move(illegal)));
    }

    /// The status line is by the board, which the control that was pressed may be far below.
    pub(super) fn refuse(self, why: impl Into<String>) {
        self.problem.set(Some(why.into()));
        dom::scroll_to_top();
    }

    /// Opens the game that the address names, or else the newest finished one.
    pub(super) fn open_addressed(self) {
        let request = self.next_request();
        if let Some(id) = page::fragment("online") {
            spawn_local(async move {
                let opened = self.read_online(GameId(id)).await;
                match opened {
                    _ if self.requests.get_value() != request => {}
                    Ok(study) => self.show(study, None),
                    Err(Refusal::UnknownGame) => self.refuse(self.language.review_unknown_online()),
                    Err(Refusal::Outdated) => self.refuse(self.language.refused_outdated()),
                    Err(_) => self.refuse(self.language.review_unreachable()),
                }
            });
        } else if let Some(id) = page::fragment("saved") {
            match id.parse().ok().and_then(|id| self.find_saved(id)) {
                Some((saved, at)) => self.show_saved(&saved, at),
                None => self.refuse(self.language.review_unknown_saved()),
            }
        } else if let Some(newest) = self.store.archived_games().first() {
            self.show_saved(&newest.saved, newest.finished_at);
        }
    }

    pub(super) fn open_blank(self) {
        self.show(Study::blank(), None);
        page::forget_fragment();
    }

    pub(super) fn open_file(self, file: File) {
        let request = self.next_request();
        if let Err(error) = Limit::Bytes.check(file.size()) {
            return self.refuse(self.language.read_error(&error));
        }
        spawn_local(async move {
            match file.bytes().await {
                _ if self.requests.get_value() != request => {}
                Some(bytes) => self.open_bytes(bytes, None, None),
                None => self.refuse(self.language.review_unreadable_file()),
            }
        });
    }

    pub(super) fn open_text(self, text: &str) -> Result<(), String> {
        self.next_request();
        (Collection::from_text(text).and_then(|games| self.open(Vec::new(), games, None)))
            .map_err(|error| self.language.read_error(&error))
    }

    pub(super) fn choose_encoding(self, encoding: Encoding) {
        let reopened =
            (self.file.read_untracked().as_ref()).map(|file| (file.bytes.clone(), file.game));
        if let Some((bytes, game)) = reopened {
            self.open_bytes(bytes, Some(encoding), Some(game));
        }
    }

    pub(super) fn choose_game(self, game: usize) {
        let mut guard = self.file.write();
        let Some(file) = guard.as_mut() else { return };
        match file.collection.open(game) {
            Ok((record, notes)) => {
                (file.game, file.notes) = (game, notes);
                self.show_study(Study::new(record, Source::File));
            }
            Err(error) => self.refuse(self.language.read_error(&error)),
        }
    }

    fn open_bytes(self, bytes: Vec<u8>, encoding: Option<Encoding>, game: Option<usize>) {
        let decoder = |encoding: Encoding, bytes: &[u8]| decoding::decode(encoding.label(), bytes);
        let read = Collection::from_bytes(&bytes, encoding, decoder);
        if let Err(error) = read.and_then(|games| self.open(bytes, games, game)) {
            self.file.notify();
            self.refuse(self.language.read_error(&error));
        }
    }

    /// Opens the chosen game, or the first that can be opened.
    fn open(
        self,
        bytes: Vec<u8>,
        collection: Collection,
        chosen: Option<usize>,
    ) -> Result<(), ReadError> {
        let attempt = |game| collection.open(game).map(|opened| (game, opened));
        let mut opened = attempt(chosen.unwrap_or(0));
        for game in (1..collection.games().len()).filter(|_| chosen.is_none()) {
            opened = opened.or_else(|first| attempt(game).map_err(|_| first));
        }
        let (game, (record, notes)) = opened?;
        let file = OpenFile { bytes, collection, game, notes };
        self.show(Study::new(record, Source::File), Some(file));
        page::forget_fragment();
        Ok(())
    }

    /// The game in progress counts too, as does a finished one that the history had no room for.
    fn find_saved(self, id: u64) -> Option<(SavedGame, u64)> {
        let current = || self.store.load::<SavedGame>().filter(|saved| saved.id() == id);
        (self.store.archived_game(id))
            .map(|archived| (archived.saved, archived.finished_at))
            .or_else(|| Some((current()?, page::now_ms())))
    }

    fn show_saved(self, saved: &SavedGame, at: u64) {
        let (id, opponent, language) = (saved.id(), saved.opponent(), self.language);
        let own_name = self.store.load::<Settings>().unwrap_or_default().name;
        let names = ByColor::from_fn(|color| match opponent {
            Opponent::Computer { level, plays } if plays == color => {
                language.review_computer(&language.level(level))
            }
            Opponent::Computer { .. } if !own_name.is_empty() => own_name.clone(),
            _ => language.color(color).to_owned(),
        });
        let names = ByColor::from_fn(|color| names[color].as_str());
        let record = Record::from_game(saved.game(), names, &calendar::iso_date(at));
        self.show(Study::new(record, Source::Saved { id, opponent }).played_on(at), None);
    }

    async fn read_online(self, id: GameId) -> Result<Study, Refusal> {
        let view = timed(api::read(id)).await?;
        let state = Match::from_view(&view)?;
        let unnamed = ByColor::from_fn(|color| self.language.color(color));
        let began = view.entries.first().map_or_else(page::now_ms, |entry| entry.at);
        let record = state.record(unnamed, &calendar::iso_date(began));
        let source = match state.game.outcome() {
            Some(_) => Source::Online(view.status.seat),
            None => Source::OnlineUnfinished,
        };
        Ok(Study::new(record, source).played_on(began))
    }

    fn show(self, study: Study, file: Option<OpenFile>) {
        self.file.set(file);
        self.show_study(study);
        dom::scroll_to_top();
    }

    fn show_study(self, study: Study) {
        self.analyser.forget();
        self.side.set(study.own_side());
        let starts = study.was_played_here();
        self.change(|open| *open = study);
        if starts {
            // One that is too long says so when its button is pressed.
            _ = self.analyser.start();
        }
    }

    fn next_request(self) -> u32 {
        *self.requests.write_value() += 1;
        self.requests.get_value()
    }
}
