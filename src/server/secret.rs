//! Game ids, seat cookies and seat links.

use sha2::{Digest, Sha256};

use crate::protocol::GameId;

/// Crockford's base 32, which has no letters that are easily misread.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// 80 bits.
const GAME_ID_CHARS: usize = 16;
/// 160 bits.
const SECRET_CHARS: usize = 32;

/// All that is stored of a secret.
pub(super) type Hash = [u8; 32];

/// What a seat cookie or a seat link holds. It has no `Debug`, so that it cannot reach a log.
#[derive(Clone)]
pub(super) struct Secret(String);

impl Secret {
    pub(super) fn random() -> Self {
        Self(spell(rand::random::<[u8; SECRET_CHARS]>()))
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let well_formed = text.len() == SECRET_CHARS && text.bytes().all(|c| ALPHABET.contains(&c));
        well_formed.then(|| Self(text.to_owned()))
    }

    /// The secret of this cookie's seat link. It is the same each time, and reveals neither the
    /// cookie nor the link of another game.
    pub(super) fn for_seat_in(&self, game: &GameId) -> Self {
        Self(spell(Sha256::digest(format!("seat link {game} {}", self.0))))
    }

    /// The same for the link to all of this cookie's seats.
    pub(super) fn for_all_seats(&self) -> Self {
        Self(spell(Sha256::digest(format!("link to all seats {}", self.0))))
    }

    pub(super) fn hash(&self) -> Hash {
        Sha256::digest(&self.0).into()
    }

    pub(super) fn reveal(&self) -> &str {
        &self.0
    }
}

pub(super) fn random_game_id() -> GameId {
    GameId(spell(rand::random::<[u8; GAME_ID_CHARS]>()))
}

fn spell(bytes: impl IntoIterator<Item = u8>) -> String {
    let letter = |byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]);
    bytes.into_iter().map(letter).collect()
}
