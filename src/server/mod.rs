//! Everything that runs only on the server, apart from the pages.
//!
//! `http` turns a request into a [`Caller`], `games` decides what it may do, `log` orders and
//! passes on what it did, `push` sends the notices that come of that, and `store` holds all the SQL.

pub(crate) mod assets;
mod contact;
mod error;
mod games;
pub(crate) mod headers;
mod http;
mod lane;
mod limits;
mod log;
mod metrics;
mod networks;
mod options;
mod push;
mod recent;
mod secret;
mod store;

use std::io::{Write, stdout};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use axum::middleware::map_response;
use axum::{Extension, Router};
use tower_http::catch_panic::CatchPanicLayer;

pub(crate) use error::Error;
pub(crate) use games::Arrangement;
use games::Games;
use http::App;
pub(crate) use http::{Caller, refusing, render_aside, render_once};
use limits::Connections;
use metrics::Metrics;
pub(crate) use options::Options;
use push::Push;
pub(crate) use store::{back_up, restore};

/// How long requests and sockets get to finish at a shutdown.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(5);

/// Serves the whole site, around its `pages`, until SIGINT or SIGTERM.
pub(crate) async fn run(database: &Path, options: Options, pages: Router) -> Result<(), Error> {
    let stop = stop_signal().map_err(Error::Signals)?;
    // Each socket is a file, and the usual soft limit is 1,024.
    let open_files = rlimit::increase_nofile_limit(u64::MAX).ok();
    let (offered, has_networks) =
        (networks::routes(&options.weights)?, !options.weights.is_empty());
    let (listener, address) = http::bind(options.listen, "--listen")?;
    let metrics_listener = (options.metrics_listen)
        .map(|address| http::bind(address, "--metrics-listen"))
        .transpose()?;

    let metrics = Arc::new(Metrics::new());
    let (games, tasks) = Games::start(database, &options.limits, metrics.clone()).await?;
    let push = Push::unless_off(&options, &games, database).await?;
    let sender =
        push.clone().map(|push| tokio::spawn(push.send_forever(games.clone(), metrics.clone())));
    let connections = Connections::new(&options);
    let app = Arc::new(App::new(options, games, push, metrics));

    let site = http::routes(pages)
        .merge(assets::routes())
        .merge(offered)
        .layer(Extension(app.clone()))
        .layer(CatchPanicLayer::new())
        .layer(map_response(headers::secure));
    tokio::spawn(http::serve(listener, site, connections.clone(), app.stopping.subscribe()));
    if let Some((listener, address)) = metrics_listener {
        let routes = metrics::routes(app.metrics.clone());
        tokio::spawn(http::serve(listener, routes, connections, app.stopping.subscribe()));
        tracing::info!(%address, "serving metrics");
    }
    tracing::info!(%address, database = %database.display(), open_files, "started");
    // Nobody may be reading, and that is no reason to stop.
    writeln!(stdout(), "Tengen is at http://{address}").ok();
    if !has_networks {
        writeln!(stdout(), "{}", networks::HOW_TO_GET_THEM).ok();
    }

    stop.await;
    app.stopping.send_replace(true);
    let drained = tokio::time::timeout(SHUTDOWN_GRACE, app.stopping.closed()).await;
    sender.inspect(|sender| sender.abort());
    tasks.stop(&app.games).await;
    tracing::info!(drained = drained.is_ok(), "stopped");
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
