//! Flags, start-up and shutdown.

use std::net::SocketAddr;

use clap::Parser;

/// Serves Go in the browser.
#[derive(Parser)]
#[command(version)]
struct Flags {
    /// The address to listen on.
    #[arg(long, env = "TENGEN_LISTEN", default_value = "127.0.0.1:3000")]
    listen: SocketAddr,
    /// The SQLite file.
    #[arg(long, env = "TENGEN_DATABASE", default_value = "tengen.db")]
    database: std::path::PathBuf,
}

#[tokio::main]
async fn main() -> std::io::Result<()> {
    let flags = Flags::parse();
    let listener = tokio::net::TcpListener::bind(flags.listen).await?;
    println!("Tengen is at http://{}", listener.local_addr()?);
    axum::serve(listener, tengen::server::app(tengen::pages::routes())).await
}
