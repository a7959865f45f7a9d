//! The time limit on every call to the server. On a silent link, a browser waits for minutes.

use std::time::Duration;

use super::page::within;
use crate::protocol::Refusal;

const PATIENCE: Duration = Duration::from_secs(10);

/// `None` if no answer has come in time. The call is then dropped, which aborts its request.
pub(crate) async fn unless_silent<T>(call: impl Future<Output = T>) -> Option<T> {
    within(PATIENCE, call).await
}

/// The answer, or [`Refusal::Unreachable`] if none has come in time.
pub(crate) async fn timed<T>(call: impl Future<Output = Result<T, Refusal>>) -> Result<T, Refusal> {
    unless_silent(call).await.unwrap_or(Err(Refusal::Unreachable))
}
