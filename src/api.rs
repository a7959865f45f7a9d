//! The calls of `/api/v1`, as server functions. `docs/api.md` describes them for other clients.

use leptos::server;
use leptos::server_fn::codec::Json;
use leptos::server_fn::error::{FromServerFnError, ServerFnErrorErr};

use crate::protocol::{
    Action, ActionId, GameId, JsonText, Listing, MatchView, Refusal, Reply, Terms,
};
#[cfg(feature = "ssr")]
use crate::server::{Caller, refusing};

/// Sets the seat cookie, which every later call renews. It is a call of its own, made before [`create`], [`join`]
/// and [`redeem`], so that a lost reply to one of those cannot orphan a seat.
#[server(prefix = "/api/v1", endpoint = "session", input = Json, output = Reply)]
pub(crate) async fn session() -> Result<(), Refusal> {
    Caller::current()?.open_session().map_err(refusing)
}

#[server(prefix = "/api/v1", endpoint = "create", input = Json, output = Reply)]
pub(crate) async fn create(terms: Terms, name: Option<String>) -> Result<GameId, Refusal> {
    Caller::current()?.create(terms, name).await.map_err(refusing)
}

/// Takes the free seat. Joining twice is harmless.
#[server(prefix = "/api/v1", endpoint = "join", input = Json, output = Reply)]
pub(crate) async fn join(game: GameId, name: Option<String>) -> Result<(), Refusal> {
    Caller::current()?.join(&game, name).await.map_err(refusing)
}

/// Returns the number of the action's entry, once that is on disk. `after` is the caller's cursor.
#[server(prefix = "/api/v1", endpoint = "act", input = Json, output = Reply)]
pub(crate) async fn act(
    game: GameId,
    id: ActionId,
    after: u32,
    action: Action,
) -> Result<u32, Refusal> {
    Caller::current()?.act(&game, id, after, action).await.map_err(refusing)
}

#[server(prefix = "/api/v1", endpoint = "read", input = Json, output = Reply)]
pub(crate) async fn read(game: GameId) -> Result<MatchView, Refusal> {
    Caller::current()?.view(&game).await.map_err(refusing)
}

/// This browser's matches, those that wait for it first.
#[server(prefix = "/api/v1", endpoint = "your-games", input = Json, output = Reply)]
pub(crate) async fn your_games() -> Result<Vec<Listing>, Refusal> {
    Caller::current()?.games().await.map_err(refusing)
}

/// The private address that gives the caller's seat in this one game to another device: the share
/// link, then `#seat=` and a secret for [`redeem`].
#[server(prefix = "/api/v1", endpoint = "seat-link", input = Json, output = Reply)]
pub(crate) async fn seat_link(game: GameId) -> Result<String, Refusal> {
    Caller::current()?.seat_link(&game).await.map_err(refusing)
}

#[server(prefix = "/api/v1", endpoint = "redeem", input = Json, output = Reply)]
pub(crate) async fn redeem(game: GameId, secret: String) -> Result<(), Refusal> {
    Caller::current()?.redeem(&game, &secret).await.map_err(refusing)
}

impl FromServerFnError for Refusal {
    type Encoder = JsonText;

    /// No reply came, or a proxy's came in place of ours.
    #[cfg(not(feature = "ssr"))]
    fn from_server_fn_error(_: ServerFnErrorErr) -> Self {
        Self::Unreachable
    }

    #[cfg(feature = "ssr")]
    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        refusing(match error {
            ServerFnErrorErr::Deserialization(cause) => Self::Malformed(cause),
            _ => Self::Unavailable,
        })
    }
}
