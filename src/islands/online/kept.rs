//! The unconfirmed actions of every match, in storage, so that closing the tab loses none.

use serde::{Deserialize, Serialize};

use super::client::Unsent;
use crate::browser::storage::{Format, Record, Store};
use crate::protocol::{Action, ActionId, GameId};

/// Each action's game, id and cursor, oldest first.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Kept(Vec<(GameId, ActionId, u32, Action)>);

impl Format for Kept {}

impl Record for Kept {
    /// Out of export's reach: these belong to a seat, and seats do not travel in a backup.
    const KEY: &'static str = "tengen-outbox";
}

pub(super) fn load(store: Store, game: &GameId) -> Vec<Unsent> {
    let Kept(all) = store.load().unwrap_or_default();
    let own = all.iter().filter(|(other, ..)| other == game);
    own.map(|&(_, id, after, action)| Unsent { id, after, action }).collect()
}

pub(super) fn save(store: Store, game: &GameId, unsent: impl Iterator<Item = Unsent>) {
    let Kept(mut all) = store.load().unwrap_or_default();
    all.retain(|(other, ..)| other != game);
    for Unsent { id, after, action } in unsent {
        all.push((game.clone(), id, after, action));
    }
    store.save(&Kept(all));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_stored_format_reads() {
        let frozen = r#"[["abc",7,3,{"play":"D4"}],["abc",8,3,"ask_undo"]]"#;
        let kept: Kept = serde_json::from_str(frozen).unwrap();
        assert_eq!(kept.0[0], (GameId("abc".into()), 7, 3, Action::Play("D4".parse().unwrap())));
        assert_eq!(serde_json::to_string(&kept).unwrap(), frozen);
    }
}
