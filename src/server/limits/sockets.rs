//! How many WebSockets each client has open.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use super::{Client, Purpose};

pub(super) struct Sockets {
    most: u32,
    open: Mutex<HashMap<(Client, Purpose), u32>>,
}

impl Sockets {
    pub(super) fn new(most: u32) -> Arc<Self> {
        Arc::new(Self { most, open: Mutex::default() })
    }

    pub(super) fn admit(
        self: &Arc<Self>,
        client: Client,
        purpose: Purpose,
    ) -> Option<SocketPermit> {
        let (key, mut open) = ((client, purpose), self.open.lock());
        let count = open.entry(key).or_default();
        (*count < self.most).then(|| {
            *count += 1;
            SocketPermit { sockets: self.clone(), key }
        })
    }
}

/// Counts against its client until it is dropped.
pub(in crate::server) struct SocketPermit {
    sockets: Arc<Sockets>,
    key: (Client, Purpose),
}

impl Drop for SocketPermit {
    fn drop(&mut self) {
        let mut open = self.sockets.open.lock();
        match open.get_mut(&self.key) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(open.remove(&self.key)),
        }
    }
}
