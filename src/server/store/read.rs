use serde::de::DeserializeOwned;
use sqlx::SqlitePool;
use tengen_rules::Color;

use super::failure::Result;
use super::{GameKey, Seat, StoredTime, color_name};
use crate::protocol::{Entry, GameId, Invitation};
use crate::server::secret::Hash;

/// Read-only connections, which never wait for the writer.
pub(in crate::server) struct Reader {
    /// For bringing a game into memory, which a move may be waiting for.
    pub(super) games: SqlitePool,
    /// For logs and lists, which any number of people may want at once.
    pub(super) crowd: SqlitePool,
}

pub(in crate::server) struct StoredGame {
    pub(in crate::server) key: GameKey,
    pub(in crate::server) created_at: u64,
    pub(in crate::server) invitation: Invitation,
    pub(in crate::server) seats: Vec<Seat>,
    pub(in crate::server) entries: Vec<Entry>,
    /// The play time of the last entry.
    pub(in crate::server) play_time: u64,
}

impl Reader {
    pub(in crate::server) async fn game(&self, id: &GameId) -> Result<Option<StoredGame>> {
        let row: Option<(GameKey, u64, String, String, u64)> = sqlx::query_as(
            "SELECT key, created_at, invitation,
                 (SELECT coalesce(group_concat(entry ORDER BY number), '') FROM entries
                  WHERE game = key),
                 coalesce((SELECT play_time FROM entries
                           WHERE game = key ORDER BY number DESC LIMIT 1), 0)
             FROM games WHERE id = ?",
        )
        .bind(&id.0)
        .fetch_optional(&self.games)
        .await?;
        let Some((key, created_at, invitation, entries, play_time)) = row else {
            return Ok(None);
        };
        Ok(Some(StoredGame {
            key,
            created_at,
            invitation: parse(&invitation)?,
            seats: self.seats(key).await?,
            entries: parse(&format!("[{entries}]"))?,
            play_time,
        }))
    }

    async fn seats(&self, game: GameKey) -> Result<Vec<Seat>> {
        let rows: Vec<(Vec<u8>, String, Option<Vec<u8>>)> =
            sqlx::query_as("SELECT holder, color, link FROM seats WHERE game = ?")
                .bind(game)
                .fetch_all(&self.games)
                .await?;
        let hash = |bytes: Vec<u8>| Hash::try_from(&bytes[..]).map_err(sqlx::Error::decode);
        let seat = |(holder, color, link): (_, String, Option<_>)| {
            let is_black = color == color_name(Color::Black);
            Result::Ok(Seat {
                holder: hash(holder)?,
                color: if is_black { Color::Black } else { Color::White },
                link: link.map(hash).transpose()?,
            })
        };
        rows.into_iter().map(seat).collect()
    }

    /// The entries after number `after`, up to and including `last`.
    pub(in crate::server) async fn entries(
        &self,
        game: GameKey,
        after: u32,
        last: u32,
    ) -> Result<Vec<Entry>> {
        // One row, because each row costs a hand-over between threads.
        let entries: String = sqlx::query_scalar(
            "SELECT coalesce(group_concat(entry ORDER BY number), '') FROM entries
             WHERE game = ? AND number > ? AND number <= ?",
        )
        .bind(game)
        .bind(after)
        .bind(last)
        .fetch_one(&self.crowd)
        .await?;
        parse(&format!("[{entries}]"))
    }

    /// Games in play first, then invitations, then finished games, the newest of each first.
    pub(in crate::server) async fn games_of(
        &self,
        holder: &Hash,
        most: u32,
    ) -> Result<Vec<GameId>> {
        let ids = sqlx::query_scalar(
            "SELECT id FROM seats JOIN games ON game = key
             WHERE holder = ? AND stage != 'cancelled'
             ORDER BY stage != 'playing', stage != 'invited', key DESC LIMIT ?",
        );
        let ids = ids.bind(&holder[..]).bind(most).fetch_all(&self.crowd).await?;
        Ok(ids.into_iter().map(GameId).collect())
    }

    pub(in crate::server) async fn games_on_the_clock(&self) -> Result<Vec<GameId>> {
        let ids = sqlx::query_scalar("SELECT id FROM games WHERE clock_runs");
        Ok(ids.fetch_all(&self.games).await?.into_iter().map(GameId).collect())
    }

    pub(in crate::server) async fn last_key(&self) -> Result<GameKey> {
        let last = sqlx::query_scalar("SELECT coalesce(max(key), 0) FROM games");
        Ok(last.fetch_one(&self.games).await?)
    }

    pub(in crate::server) async fn time(&self) -> Result<StoredTime> {
        let reading = sqlx::query_as("SELECT ms, at FROM play_time");
        let (play_time, at) = reading.fetch_one(&self.games).await?;
        let outages = sqlx::query_as("SELECT began, ended FROM outages ORDER BY began");
        let outages = outages.fetch_all(&self.games).await?;
        let outages = outages.into_iter().map(|(began, ended): (u64, u64)| began..ended).collect();
        Ok(StoredTime { play_time, at, outages })
    }

    pub(in crate::server) async fn close(&self) {
        self.games.close().await;
        self.crowd.close().await;
    }
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T> {
    Ok(serde_json::from_str(json).map_err(sqlx::Error::decode)?)
}
