//! The three ways to come by a seat: inviting, joining, and a seat link.

use tengen_rules::{Color, TimeControl};

use super::Games;
use crate::protocol::{Change, GameId, Invitation, MAX_NAME_CHARS, Refusal, Stage, Terms};
use crate::server::limits::GameAllowance;
use crate::server::secret::{Hash, random_game_id};
use crate::server::store::Seat;

const MAX_DEVICES_A_SEAT: usize = 16;
const MAX_CLOCK_SECONDS: u32 = 7 * 24 * 60 * 60;
const MAX_PERIODS: u8 = 30;

impl Games {
    pub(in crate::server) async fn create(
        &self,
        holder: Hash,
        terms: Terms,
        name: Option<String>,
        allowance: GameAllowance,
    ) -> Result<GameId, Refusal> {
        if !terms.clock.is_none_or(is_playable) {
            return Err(Refusal::BadClock);
        }
        let drawn = if rand::random() { Color::Black } else { Color::White };
        let (id, host) = (random_game_id(), terms.host_color.unwrap_or(drawn));
        let invitation = Invitation { id: id.clone(), terms, host, host_name: checked(name)? };
        self.write(move |batch| {
            batch.charge(allowance)?;
            batch.create(invitation, |draft| {
                draft.set_seat(Seat { holder, color: host, link: None });
                Ok(())
            })?;
            Ok(id)
        })
        .await
    }

    pub(in crate::server) async fn join(
        &self,
        game: &GameId,
        holder: Hash,
        name: Option<String>,
    ) -> Result<(), Refusal> {
        let (name, room) = (checked(name)?, self.room(game).await?);
        self.write(move |batch| {
            let mut draft = batch.draft(&room)?;
            let color = draft.live.state.invitation.host.opponent();
            match (draft.live.state.stage, draft.live.seat_of(&holder)) {
                (Stage::Cancelled, _) => Err(Refusal::Cancelled),
                (_, Some(held)) if held == color => Ok(()),
                (_, Some(_)) => Err(Refusal::OtherSeat),
                (Stage::Started, None) => Err(Refusal::AlreadyStarted),
                (Stage::Invited, None) => {
                    draft.append(Some(color), None, Change::Joined { name })?;
                    draft.set_seat(Seat { holder, color, link: None });
                    Ok(())
                }
            }
        })
        .await
    }

    /// Lets whoever presents the secret behind `link` share the seat of `holder`.
    pub(in crate::server) async fn allow_link(
        &self,
        game: &GameId,
        holder: Hash,
        link: Hash,
    ) -> Result<(), Refusal> {
        let room = self.room(game).await?;
        self.write(move |batch| {
            let mut draft = batch.draft(&room)?;
            let color = draft.live.seat_of(&holder).ok_or(Refusal::NoSeat)?;
            draft.set_seat(Seat { holder, color, link: Some(link) });
            Ok(())
        })
        .await
    }

    pub(in crate::server) async fn redeem(
        &self,
        game: &GameId,
        holder: Hash,
        link: Hash,
    ) -> Result<(), Refusal> {
        let room = self.room(game).await?;
        self.write(move |batch| {
            let mut draft = batch.draft(&room)?;
            let seats = &draft.live.seats;
            let linked = seats.iter().find(|seat| seat.link == Some(link));
            let color = linked.ok_or(Refusal::BadSeatLink)?.color;
            let devices = seats.iter().filter(|seat| seat.color == color).count();
            match draft.live.seat_of(&holder) {
                Some(held) if held == color => {}
                Some(_) => return Err(Refusal::OtherSeat),
                None if devices >= MAX_DEVICES_A_SEAT => return Err(Refusal::TooManyDevices),
                None => draft.set_seat(Seat { holder, color, link: None }),
            }
            Ok(())
        })
        .await
    }
}

fn is_playable(clock: TimeControl) -> bool {
    let (required, optional, periods) = match clock {
        TimeControl::Fischer { main, increment } => (main, increment, 1),
        TimeControl::ByoYomi { main, periods, period } => (period, main, periods),
    };
    (1..=MAX_CLOCK_SECONDS).contains(&required)
        && optional <= MAX_CLOCK_SECONDS
        && (1..=MAX_PERIODS).contains(&periods)
}

/// Trims a name, and takes a blank one for none.
fn checked(name: Option<String>) -> Result<Option<String>, Refusal> {
    // Line separators and changes of writing direction would rearrange the text around the name.
    let disturbs =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    match name.as_deref().unwrap_or_default().trim() {
        "" => Ok(None),
        name if name.chars().count() > MAX_NAME_CHARS || name.contains(disturbs) => {
            Err(Refusal::BadName)
        }
        name => Ok(Some(name.to_owned())),
    }
}
