//! Accepts connections. `axum::serve` would keep a silent or stalled one open for ever.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::watch;
use tokio_io_timeout::TimeoutWriter;

use crate::server::Error;
use crate::server::limits::{Connections, Place};

/// Room for everybody to reconnect at once after a restart.
const BACKLOG: u32 = 4_096;
/// How long a connection may take to send its next request's headers.
const IDLE_TIMEOUT: Duration = Duration::from_secs(75);
/// How long a client may leave a response unread.
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);
const MAX_HEADER_BYTES: usize = 32 * 1024;
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(250);

/// Also returns the address, with its port filled in if that was 0. `flag` is named in an error.
pub(in crate::server) fn bind(
    address: SocketAddr,
    flag: &'static str,
) -> Result<(TcpListener, SocketAddr), Error> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this option would let two servers share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        let bound = socket.local_addr()?;
        Ok((socket.listen(BACKLOG)?, bound))
    };
    listen().map_err(|cause: io::Error| match cause.kind() {
        io::ErrorKind::AddrInUse => Error::PortBusy { address, flag },
        _ => Error::Listen { address, flag, cause },
    })
}

pub(in crate::server) async fn serve(
    listener: TcpListener,
    routes: Router,
    connections: Arc<Connections>,
    mut stopping: watch::Receiver<bool>,
) {
    // This builds each handler's service now, and not again at every request.
    let routes = routes.with_state(());
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = stopping.changed() => return,
        };
        match accepted {
            Ok((stream, peer)) => {
                let place = connections.admit(peer.ip());
                tokio::spawn(converse(stream, peer, place, routes.clone(), stopping.clone()));
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::error!(%error, "cannot accept a connection");
                tokio::time::sleep(ACCEPT_RETRY_DELAY).await;
            }
        }
    }
}

/// Ends when the connection closes or becomes a WebSocket, which has limits of its own.
async fn converse(
    stream: TcpStream,
    peer: SocketAddr,
    place: Place,
    routes: Router,
    mut stopping: watch::Receiver<bool>,
) {
    stream.set_nodelay(true).ok();
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(WRITE_TIMEOUT));
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(|mut request: hyper::Request<_>| {
        place.note_request();
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.call(request)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(IDLE_TIMEOUT)
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(TokioIo::new(Box::pin(stream)), service)
            .with_upgrades()
    );
    let result = tokio::select! {
        result = connection.as_mut() => result,
        () = place.evicted() => return tracing::debug!("a client had too many connections"),
        _ = stopping.changed() => {
            connection.as_mut().graceful_shutdown();
            connection.await
        }
    };
    if let Err(error) = result {
        tracing::debug!(%error, "a connection ended badly");
    }
}
