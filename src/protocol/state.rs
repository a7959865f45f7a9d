//! The fold of a match's entries, and what it lets each player do next.

use tengen_rules::{ByColor, ClockFace, Color, Event, Game, Refusal as Rules, UndoTarget};

use super::{Action, Change, Clocks, Entry, GameId, Invitation, MatchView, Push, Refusal};

/// An online match as its entries have left it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Match {
    pub(crate) invitation: Invitation,
    pub(crate) stage: Stage,
    pub(crate) game: Game,
    pub(crate) names: ByColor<Option<String>>,
    /// Who is waiting for an answer about an undo.
    pub(crate) undo_asked_by: Option<Color>,
    pub(crate) rematch: Rematch,
    /// The number of the last entry.
    pub(crate) cursor: u32,
    /// When the last entry was made, in milliseconds since 1970.
    pub(crate) last_at: u64,
    /// The number of the last entry that changed the stones, the turn or the phase.
    pub(crate) position: u32,
    /// Each side may ask once for an undo of one position.
    pub(crate) has_asked_undo: ByColor<bool>,
    /// How the last request or offer of this position came to nothing, and by whose word.
    pub(crate) dropped: Option<(Dropped, Color)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dropped {
    UndoDeclined,
    UndoWithdrawn,
    RematchDeclined,
    RematchWithdrawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Invited,
    Cancelled,
    /// Both seats are taken. The game's phase says the rest.
    Started,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rematch {
    NotOffered,
    OfferedBy(Color),
    Created(GameId),
}

impl Match {
    pub(crate) fn new(invitation: Invitation) -> Self {
        let mut names = ByColor::<Option<String>>::default();
        names[invitation.host] = invitation.host_name.clone();
        Self {
            stage: Stage::Invited,
            game: Game::new(invitation.terms.setup),
            invitation,
            names,
            undo_asked_by: None,
            rematch: Rematch::NotOffered,
            cursor: 0,
            last_at: 0,
            position: 0,
            has_asked_undo: ByColor::default(),
            dropped: None,
        }
    }

    pub(crate) fn from_view(view: &MatchView) -> Result<Self, Refusal> {
        let mut state = Self::new(view.invitation.clone());
        view.entries.iter().try_for_each(|entry| state.apply(entry))?;
        Ok(state)
    }

    /// The address of the socket that pushes whatever follows this state.
    pub(crate) fn socket_path(&self) -> String {
        let Self { cursor, last_at, .. } = self;
        format!("/api/v1/games/{}/socket?after={cursor}&at={last_at}", self.invitation.id)
    }

    /// Applies the entries of `push` that are new.
    pub(crate) fn receive(&mut self, push: &Push) -> Result<(), Refusal> {
        if push.after == 0 {
            *self = Self::new(self.invitation.clone());
        }
        let known = self.cursor;
        let mut new = push.entries.iter().filter(|entry| entry.number > known);
        new.try_for_each(|entry| self.apply(entry))
    }

    /// Applies the next entry. A refused entry changes nothing.
    pub(crate) fn apply(&mut self, entry: &Entry) -> Result<(), Refusal> {
        if entry.number != self.cursor + 1 {
            return Err(Refusal::Stale);
        }
        match &entry.change {
            Change::Game(event) => {
                self.game.apply(event)?;
                if !is_about_marks(event) || self.game.outcome().is_some() {
                    self.position = entry.number;
                    self.undo_asked_by = None;
                    self.has_asked_undo = ByColor::default();
                    self.dropped = None;
                }
            }
            Change::Joined { name } => {
                self.stage = Stage::Started;
                self.names[self.invitation.host.opponent()] = name.clone();
            }
            Change::Cancelled => self.stage = Stage::Cancelled,
            Change::UndoAsked => {
                let asker = entry.by.ok_or(Refusal::NoSeat)?;
                self.undo_asked_by = Some(asker);
                self.has_asked_undo[asker] = true;
            }
            Change::UndoDeclined => {
                let is_own = self.undo_asked_by.take() == entry.by;
                let how = if is_own { Dropped::UndoWithdrawn } else { Dropped::UndoDeclined };
                self.dropped = entry.by.map(|by| (how, by));
            }
            Change::RematchOffered => {
                self.rematch = Rematch::OfferedBy(entry.by.ok_or(Refusal::NoSeat)?);
            }
            Change::RematchDeclined => {
                let is_own = matches!(self.rematch, Rematch::OfferedBy(by) if entry.by == Some(by));
                let how = if is_own { Dropped::RematchWithdrawn } else { Dropped::RematchDeclined };
                (self.rematch, self.dropped) = (Rematch::NotOffered, entry.by.map(|by| (how, by)));
            }
            Change::RematchCreated(game) => {
                (self.rematch, self.dropped) = (Rematch::Created(game.clone()), None);
            }
            Change::SpecialTerms => {}
            Change::Unknown => return Err(Refusal::Outdated),
        }
        self.cursor = entry.number;
        self.last_at = entry.at;
        Ok(())
    }

    /// What `action` by `color` would add to the log. The rules have their say when it is applied,
    /// and the server has its own about a claim and about a rematch that both want.
    pub(crate) fn change_for(&self, color: Color, action: Action) -> Result<Change, Refusal> {
        let finished = self.game.outcome().is_some();
        let accepted = self.game.marking().is_some_and(|marks| marks.accepted_by(color));
        let refusal = match (self.stage, action) {
            (Stage::Cancelled, _) => Some(Refusal::Cancelled),
            (Stage::Invited, _) => (action != Action::Cancel).then_some(Refusal::NotStarted),
            (_, Action::Cancel) => Some(Refusal::AlreadyStarted),
            (_, Action::Rematch) => match self.rematch {
                _ if !finished => Some(Refusal::NotFinished),
                Rematch::NotOffered => None,
                Rematch::OfferedBy(other) if other != color => None,
                _ => Some(Refusal::AlreadyDone),
            },
            (_, Action::DeclineRematch) => match self.rematch {
                Rematch::OfferedBy(_) => None,
                _ => Some(Refusal::NothingToAnswer),
            },
            _ if finished => Some(Rules::Finished.into()),
            (_, Action::AskUndo) => match self.game.undo_target(color) {
                _ if self.undo_asked_by.is_some() || self.has_asked_undo[color] => {
                    Some(Refusal::AlreadyDone)
                }
                Some(UndoTarget::Play { .. }) => None,
                _ => Some(Rules::NothingToUndo.into()),
            },
            (_, Action::GrantUndo) if self.undo_asked_by == Some(color.opponent()) => None,
            (_, Action::DeclineUndo) if self.undo_asked_by.is_some() => None,
            (_, Action::GrantUndo | Action::DeclineUndo) => Some(Refusal::NothingToAnswer),
            (_, Action::Accept(dead)) if accepted && dead == self.game.dead() => {
                Some(Refusal::AlreadyDone)
            }
            _ => None,
        };
        refusal.map_or_else(|| Ok(action.change_by(color)), Err)
    }

    /// Whether `action`, made with the cursor at `after`, was meant for another position. Marks set
    /// and acceptances name what they mean, so other marks and acceptances do not outdate them.
    pub(crate) fn is_stale(&self, action: Action, after: u32) -> bool {
        match action {
            Action::Resign | Action::Cancel | Action::Rematch | Action::DeclineRematch => false,
            _ => after < self.position || after > self.cursor,
        }
    }

    /// Whether the game cannot go on until `color` moves, accepts the count or answers a request.
    pub(crate) fn waits_for(&self, color: Color) -> bool {
        let marks = self.game.marking().filter(|_| !self.game.awaits_ruling());
        self.stage == Stage::Started
            && (self.game.to_move() == Some(color)
                || self.undo_asked_by == Some(color.opponent())
                || marks.is_some_and(|marks| !marks.accepted_by(color)))
    }

    /// Whose clock runs. None does until each side has moved, since a friend may join hours after
    /// the host has left, and none does during marking.
    pub(crate) fn running_clock(&self) -> Option<Color> {
        self.invitation.terms.clock?;
        self.game.to_move().filter(|_| self.game.history().turns().len() >= 2)
    }

    /// What the clock of `color` shows, `since_ms` after `clocks` were read.
    pub(crate) fn clock_face(
        &self,
        clocks: Clocks,
        color: Color,
        since_ms: u64,
    ) -> Option<ClockFace> {
        let running = self.running_clock() == Some(color);
        let spent_ms = if running { clocks.spent_ms + since_ms } else { 0 };
        Some(self.invitation.terms.clock?.face(clocks.left[color], spent_ms))
    }
}

fn is_about_marks(event: &Event) -> bool {
    matches!(
        event,
        Event::Suggest { .. }
            | Event::Mark { .. }
            | Event::RestoreSuggestion
            | Event::Accept { .. }
    )
}
