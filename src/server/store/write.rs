use std::ops::Range;

use serde::Serialize;
use sqlx::{Connection, SqliteConnection, query};

use super::claim::{Lock, OpenFiles};
use super::failure::Result;
use super::{GameKey, Seat, StoredTime, color_name};
use crate::protocol::{Entry, Invitation, Match, Stage};

/// What one commit stores.
#[derive(Default)]
pub(in crate::server) struct Writes {
    /// Each with the time of its creation.
    pub(in crate::server) games: Vec<(GameKey, u64, Invitation)>,
    pub(in crate::server) seats: Vec<(GameKey, Seat)>,
    /// Each with its play time.
    pub(in crate::server) entries: Vec<(GameKey, u64, Entry)>,
    pub(in crate::server) time: Option<StoredTime>,
    /// Deletes the games that were created up to this time and never joined.
    pub(in crate::server) expire_until: Option<u64>,
    stages: Vec<(GameKey, &'static str, bool)>,
}

impl Writes {
    /// Notes the stage of a game whose last entry may have started or ended it, or its clock.
    pub(in crate::server) fn set_stage(&mut self, game: GameKey, state: &Match) {
        let stage = match (state.stage, state.game.outcome()) {
            (Stage::Invited, _) => "invited",
            (Stage::Cancelled, _) => "cancelled",
            (Stage::Started, None) => "playing",
            (Stage::Started, Some(_)) => "finished",
        };
        self.stages.push((game, stage, state.running_clock().is_some()));
    }

    pub(in crate::server) fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.has_only_entries()
    }

    fn has_only_entries(&self) -> bool {
        self.games.is_empty()
            && self.seats.is_empty()
            && self.stages.is_empty()
            && self.time.is_none()
            && self.expire_until.is_none()
    }
}

/// The one connection that writes.
pub(in crate::server) struct Writer {
    connection: SqliteConnection,
    files: OpenFiles,
    /// The outages as this connection last stored them.
    outages: Option<Vec<Range<u64>>>,
    _locks: Vec<Lock>,
}

impl Writer {
    pub(super) fn new(connection: SqliteConnection, files: OpenFiles, locks: Vec<Lock>) -> Self {
        Self { connection, files, outages: None, _locks: locks }
    }

    pub(in crate::server) fn files(&self) -> OpenFiles {
        self.files.clone()
    }

    /// Puts all of `writes` on disk, or none.
    pub(in crate::server) async fn commit(&mut self, writes: &Writes) -> Result<()> {
        self.files.check().map_err(sqlx::Error::Io)?;
        // The usual batch is one statement, and so a transaction by itself.
        if writes.has_only_entries() {
            return self.insert_entries(writes).await;
        }
        let result = self.transact(writes).await;
        if result.is_err() {
            // After some errors SQLite has rolled back already, and then this fails harmlessly.
            query("ROLLBACK").execute(&mut self.connection).await.ok();
        } else if let Some(time) = &writes.time {
            self.outages = Some(time.outages.clone());
        }
        result
    }

    async fn transact(&mut self, writes: &Writes) -> Result<()> {
        query("BEGIN IMMEDIATE").execute(&mut self.connection).await?;
        for (key, created_at, invitation) in &writes.games {
            query("INSERT INTO games VALUES (?, ?, ?, ?, 'invited', FALSE)")
                .bind(key)
                .bind(&invitation.id.0)
                .bind(created_at.cast_signed())
                .bind(json(invitation)?)
                .execute(&mut self.connection)
                .await?;
        }
        for (game, seat) in &writes.seats {
            query("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?)")
                .bind(game)
                .bind(&seat.holder[..])
                .bind(color_name(seat.color))
                .bind(seat.link.as_ref().map(|link| &link[..]))
                .execute(&mut self.connection)
                .await?;
        }
        self.insert_entries(writes).await?;
        for (game, stage, clock_runs) in &writes.stages {
            let update = query("UPDATE games SET stage = ?, clock_runs = ? WHERE key = ?");
            update.bind(stage).bind(clock_runs).bind(game).execute(&mut self.connection).await?;
        }
        if let Some(time) = &writes.time {
            self.update_time(time).await?;
        }
        if let Some(until) = writes.expire_until {
            query("DELETE FROM games WHERE stage IN ('invited', 'cancelled') AND created_at <= ?")
                .bind(until.cast_signed())
                .execute(&mut self.connection)
                .await?;
        }
        query("COMMIT").execute(&mut self.connection).await?;
        Ok(())
    }

    async fn update_time(&mut self, time: &StoredTime) -> Result<()> {
        query("UPDATE play_time SET ms = ?, at = ?")
            .bind(time.play_time.cast_signed())
            .bind(time.at.map(u64::cast_signed))
            .execute(&mut self.connection)
            .await?;
        if self.outages.as_ref() != Some(&time.outages) {
            query("DELETE FROM outages").execute(&mut self.connection).await?;
            query(
                "INSERT INTO outages SELECT value ->> 'start', value ->> 'end' FROM json_each(?)",
            )
            .bind(json(&time.outages)?)
            .execute(&mut self.connection)
            .await?;
        }
        Ok(())
    }

    /// One statement for any number, because each costs a hand-over between threads.
    async fn insert_entries(&mut self, writes: &Writes) -> Result<()> {
        if writes.entries.is_empty() {
            return Ok(());
        }
        query(
            "INSERT INTO entries
             SELECT value ->> 0, value ->> '$[2].number', value ->> 1, value -> 2 FROM json_each(?)",
        )
        .bind(json(&writes.entries)?)
        .execute(&mut self.connection)
        .await?;
        Ok(())
    }

    /// As the last connection to close, it folds the write-ahead log into the file.
    pub(in crate::server) async fn close(self) -> Result<()> {
        Ok(self.connection.close().await?)
    }
}

fn json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))?)
}
