//! The one server's hold on the database's files.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::failure::unusable;
use crate::server::Error;

/// Keeps out a second server, whose games in memory would disagree with ours.
pub(super) struct Lock {
    _file: File,
}

impl Lock {
    /// Locks `file` on behalf of `database`.
    pub(super) fn take(file: File, database: &Path) -> Result<Self, Error> {
        match file.try_lock() {
            Ok(()) => Ok(Self { _file: file }),
            Err(TryLockError::WouldBlock) => Err(Error::DatabaseBusy(database.to_owned())),
            Err(TryLockError::Error(error)) => Err(unusable(database)(error)),
        }
    }
}

/// The files that SQLite has open. It goes on writing to one that has been removed or replaced,
/// and all of that would be lost at the next start.
#[derive(Clone)]
pub(in crate::server) struct OpenFiles([(PathBuf, Identity); 2]);

impl OpenFiles {
    pub(super) fn note(database: PathBuf, log: PathBuf) -> io::Result<Self> {
        let noted = |path: PathBuf| identity(&path).map(|identity| (path, identity));
        Ok(Self([noted(database)?, noted(log)?]))
    }

    pub(in crate::server) fn check(&self) -> io::Result<()> {
        match self.0.iter().find(|(path, noted)| identity(path).ok() != Some(*noted)) {
            Some((path, _)) => Err(io::Error::other(format!(
                "{} was removed or replaced: put it back, or restart the server",
                path.display()
            ))),
            None => Ok(()),
        }
    }
}

/// Device and inode.
type Identity = (u64, u64);

/// It opens nothing, because closing a file would release SQLite's locks on it.
#[cfg(unix)]
fn identity(path: &Path) -> io::Result<Identity> {
    use std::os::unix::fs::MetadataExt;

    path.metadata().map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody remove or replace a file that SQLite has open.
#[cfg(windows)]
fn identity(_: &Path) -> io::Result<Identity> {
    Ok((0, 0))
}
