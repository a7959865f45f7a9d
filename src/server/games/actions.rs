//! Whether a player's action is taken, and what it adds to the log.

use tengen_rules::Color;

use super::Games;
use super::batch::Batch;
use super::live::Live;
use super::room::Room;
use crate::protocol::{
    Action, ActionId, Change, GameId, Invitation, Match, Refusal, Rematch, Terms,
};
use crate::server::limits::GameAllowance;
use crate::server::secret::{Hash, random_game_id};
use crate::server::store::Seat;

pub(in crate::server) struct Request {
    pub(in crate::server) holder: Hash,
    pub(in crate::server) id: ActionId,
    /// The last entry that the player had seen.
    pub(in crate::server) after: u32,
    pub(in crate::server) action: Action,
    /// What a rematch is charged to.
    pub(in crate::server) allowance: GameAllowance,
}

enum Decision {
    Entered(u32),
    /// The id has been used already, for this entry.
    EnteredBefore(u32),
}

impl Games {
    /// Returns the number of the action's entry, once that is on disk.
    pub(in crate::server) async fn act(
        &self,
        game: &GameId,
        request: Request,
    ) -> Result<u32, Refusal> {
        let (room, max_entries) = (self.room(game).await?, self.max_entries);
        let (held, action) = (room.clone(), request.action);
        match self.write(move |batch| decide(batch, &held, request, max_entries)).await? {
            Decision::Entered(number) => Ok(number),
            Decision::EnteredBefore(number) => {
                let entries = self.push_after(&room, number - 1, None).await?.entries;
                let before = entries.first().and_then(|entry| Action::behind(&entry.change));
                if before == Some(action) { Ok(number) } else { Err(Refusal::IdReused) }
            }
        }
    }
}

fn decide(
    batch: &mut Batch,
    room: &Room,
    Request { holder, id, after, action, allowance }: Request,
    max_entries: u32,
) -> Result<Decision, Refusal> {
    let draft = batch.draft(room)?;
    let (live, state) = (&*draft.live, &draft.live.state);
    let color = live.seat_of(&holder).ok_or(Refusal::NoSeat)?;
    if let Some(number) = live.entered_as(color, id) {
        return Ok(Decision::EnteredBefore(number));
    }
    let mut change = state.change_for(color, action)?;
    if state.is_stale(action, after) {
        return Err(Refusal::Stale);
    }
    if state.cursor >= max_entries && !fits_a_full_log(action) {
        return Err(Refusal::GameFull);
    }
    if action == Action::Claim && !live.can_claim(color, draft.now) {
        return Err(Refusal::CannotClaim);
    }
    if action == Action::Rematch {
        let finished = live.clone();
        batch.charge(allowance)?;
        if finished.state.rematch == Rematch::OfferedBy(color.opponent()) {
            change = Change::RematchCreated(create_rematch(batch, &finished)?);
        }
    }
    batch.draft(room)?.append(Some(color), Some(id), change).map(Decision::Entered)
}

/// Without undos, stones, marks and declines, each of these can happen only a few times.
fn fits_a_full_log(action: Action) -> bool {
    use Action::{Accept, Cancel, Claim, Pass, Rematch, Resign, Resume};
    matches!(action, Pass | Accept(_) | Resume | Resign | Claim | Cancel | Rematch)
}

/// The same terms and players, already started. Colours swap unless there is a handicap.
fn create_rematch(batch: &mut Batch, finished: &Live) -> Result<GameId, Refusal> {
    let Match { invitation: old, names, .. } = &finished.state;
    let is_even = old.terms.setup.handicap() == 0;
    let new_color = |color: Color| if is_even { color.opponent() } else { color };
    let (id, host) = (random_game_id(), new_color(old.host));
    let terms = Terms { host_color: Some(host), ..old.terms };
    batch.create(Invitation { id: id.clone(), terms, host, ..old.clone() }, |draft| {
        for seat in &finished.seats {
            draft.set_seat(Seat { holder: seat.holder, color: new_color(seat.color), link: None });
        }
        let name = names[old.host.opponent()].clone();
        draft.append(Some(host.opponent()), None, Change::Joined { name }).map(drop)
    })?;
    Ok(id)
}
