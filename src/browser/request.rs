//! The time limit on every call to the server. On a silent link, a browser waits for minutes.

use std::pin::pin;
use std::task::Poll;
use std::time::Duration;

use super::page::sleep;
use crate::protocol::Refusal;

const PATIENCE: Duration = Duration::from_secs(10);

/// `None` if no answer has come in time. The call is then dropped, which aborts its request.
pub(crate) async fn unless_silent<T>(call: impl Future<Output = T>) -> Option<T> {
    let (mut call, mut timer) = (pin!(call), pin!(sleep(PATIENCE)));
    std::future::poll_fn(|context| match call.as_mut().poll(context) {
        Poll::Ready(reply) => Poll::Ready(Some(reply)),
        Poll::Pending => timer.as_mut().poll(context).map(|()| None),
    })
    .await
}

/// The answer, or [`Refusal::Unreachable`] if none has come in time.
pub(crate) async fn timed<T>(call: impl Future<Output = Result<T, Refusal>>) -> Result<T, Refusal> {
    unless_silent(call).await.unwrap_or(Err(Refusal::Unreachable))
}
