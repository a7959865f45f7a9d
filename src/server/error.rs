use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

/// Why the server did not start or a backup was not made or restored: one line, with what to do about it.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{address} is in use: stop what is listening there, or pick another port with {flag}")]
    PortBusy { address: SocketAddr, flag: &'static str },
    #[error("cannot listen on {address}: {cause}; pick another address with {flag}")]
    Listen { address: SocketAddr, flag: &'static str, cause: io::Error },
    #[error(
        "cannot offer the network {path}: {cause}; give --weights another file, or leave it out"
    )]
    Weights { path: PathBuf, cause: String },
    #[error("cannot watch for signals: {0}")]
    Signals(io::Error),
    #[error(
        "cannot use the database {path}: {cause}; give --database a writable file in a writable \
         folder that exists"
    )]
    Database { path: PathBuf, cause: String },
    #[error("another Tengen is using {0}: stop it, or pick another file with --database")]
    DatabaseBusy(PathBuf),
    #[error(
        "another program has locked the database {0}: close it or let it finish, and try again"
    )]
    DatabaseLocked(PathBuf),
    #[error("the database {path} is damaged ({cause}): restore a backup")]
    DamagedDatabase { path: PathBuf, cause: String },
    #[error("the disk that holds {0} is full: make room on it")]
    DiskFull(PathBuf),
    #[error("{0} is not a Tengen database, and was left as it is: pick another with --database")]
    ForeignDatabase(PathBuf),
    #[error(
        "{path} is from a newer Tengen (format {found}; this one reads up to {known}), and was \
         left as it is: upgrade Tengen, or restore an older backup"
    )]
    NewerDatabase { path: PathBuf, found: i64, known: i64 },
    #[error("there is no database at {0}: name the server's file with --database")]
    NoDatabase(PathBuf),
    #[error("{0} already exists: give the backup a new name")]
    BackupExists(PathBuf),
    #[error("cannot write the backup {path}: {cause}; pick a writable folder with room for it")]
    Backup { path: PathBuf, cause: String },
    #[error("cannot restore {path}: {cause}; the database was left as it is")]
    BadBackup { path: PathBuf, cause: String },
}
