//! The decisions of one commit. They work on copies, which become the games only once stored.

use std::collections::HashMap;

use tengen_rules::{Color, Event, Forfeit};

use super::live::Live;
use super::room::Room;
use super::time::Now;
use crate::protocol::{ActionId, Change, Invitation, Refusal};
use crate::server::limits::{GameAllowance, Reservation};
use crate::server::store::{GameKey, Seat, Writes};

pub(super) struct Batch {
    pub(super) now: Now,
    pub(super) writes: Writes,
    pub(super) last_key: GameKey,
    /// Whether the commit is to store the reading of time.
    pub(super) saves_time: bool,
    drafts: HashMap<GameKey, (Room, Live)>,
    reservations: Vec<Reservation>,
}

/// One game as the batch has left it so far.
pub(super) struct Draft<'a> {
    pub(super) live: &'a mut Live,
    pub(super) now: Now,
    writes: &'a mut Writes,
}

impl Batch {
    pub(super) fn new(now: Now, last_key: GameKey) -> Self {
        Self {
            now,
            writes: Writes::default(),
            last_key,
            saves_time: false,
            drafts: HashMap::new(),
            reservations: Vec::new(),
        }
    }

    /// The game in `room`. A fallen flag is entered first, so no action can overtake it.
    pub(super) fn draft(&mut self, room: &Room) -> Result<Draft<'_>, Refusal> {
        let shared = room.borrow();
        let copy = || (room.clone(), shared.live.clone());
        let (_, live) = self.drafts.entry(shared.live.key).or_insert_with(copy);
        if live.is_expired(self.now) {
            return Err(Refusal::UnknownGame);
        }
        let mut draft = Draft { live, now: self.now, writes: &mut self.writes };
        if let Some(color) = draft.live.out_of_time(draft.now) {
            let forfeit = Event::Forfeit { color, reason: Forfeit::Time };
            draft.append(None, None, Change::Game(forfeit))?;
        }
        Ok(draft)
    }

    /// Stores a new game, which `prepare` may seat and start. It is read back when first wanted.
    pub(super) fn create(
        &mut self,
        invitation: Invitation,
        prepare: impl FnOnce(&mut Draft) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.last_key += 1;
        self.writes.games.push((self.last_key, self.now.at, invitation.clone()));
        let is_plain = invitation.terms.setup.is_plain();
        let mut live = Live::new(self.last_key, self.now.at, invitation);
        let mut draft = Draft { live: &mut live, now: self.now, writes: &mut self.writes };
        if !is_plain {
            draft.append(None, None, Change::SpecialTerms)?;
        }
        prepare(&mut draft)
    }

    /// Takes one game from `allowance`, which gets it back if the batch is not stored.
    pub(super) fn charge(&mut self, allowance: GameAllowance) -> Result<(), Refusal> {
        self.reservations.push(allowance.reserve()?);
        Ok(())
    }

    pub(super) fn delete_expired_invitations(&mut self) {
        self.writes.expire_until = Some(self.now.expired_until);
    }

    /// Makes the drafts the games, and wakes the sockets of those that changed.
    pub(super) fn publish(self) {
        self.reservations.into_iter().for_each(Reservation::spend);
        for (room, draft) in self.drafts.into_values() {
            room.send_if_modified(|shared| {
                let old = std::mem::replace(&mut shared.live, draft);
                old.state.cursor != shared.live.state.cursor || old.seats != shared.live.seats
            });
        }
    }
}

impl Draft<'_> {
    /// Returns the new entry's number.
    pub(super) fn append(
        &mut self,
        by: Option<Color>,
        id: Option<ActionId>,
        change: Change,
    ) -> Result<u32, Refusal> {
        let stage = |Live { state, .. }: &Live| {
            (state.stage, state.game.outcome(), state.running_clock().is_some())
        };
        let before = stage(self.live);
        let entry = self.live.append(by, id, change, self.now)?;
        if stage(self.live) != before {
            self.writes.set_stage(self.live.key, &self.live.state);
        }
        self.writes.entries.push((self.live.key, self.now.play_time, entry));
        Ok(self.live.state.cursor)
    }

    /// Adds the seat, or replaces the one that its holder has.
    pub(super) fn set_seat(&mut self, seat: Seat) {
        if !self.live.seats.contains(&seat) {
            self.live.seats.retain(|other| other.holder != seat.holder);
            self.live.seats.push(seat);
            self.writes.seats.push((self.live.key, seat));
        }
    }
}
