//! The plain connections that each client has open.
//!
//! One too many closes the client's least used connection. Refusing the new one instead would let
//! a room's idle browsers shut out the player among them.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use ipnet::IpNet;
use parking_lot::Mutex;
use tokio::sync::Notify;

use super::Client;
use crate::server::Options;

pub(in crate::server) struct Connections {
    most: usize,
    /// These speak for many clients, and have no limit.
    proxies: Vec<IpNet>,
    open: Mutex<HashMap<Client, Vec<Arc<Activity>>>>,
}

struct Activity {
    last_request: Mutex<Instant>,
    evicted: Notify,
}

impl Connections {
    pub(in crate::server) fn new(options: &Options) -> Arc<Self> {
        Arc::new(Self {
            most: options.limits.connections_per_client.get() as usize,
            proxies: options.trusted_proxy.clone(),
            open: Mutex::default(),
        })
    }

    pub(in crate::server) fn admit(self: &Arc<Self>, peer: IpAddr) -> Place {
        let last_request = Mutex::new(Instant::now());
        let activity = Arc::new(Activity { last_request, evicted: Notify::new() });
        if !self.proxies.iter().any(|network| network.contains(&peer.to_canonical())) {
            let mut open = self.open.lock();
            let own = open.entry(peer.into()).or_default();
            if own.len() >= self.most
                && let Some(idlest) = (0..own.len()).min_by_key(|&i| *own[i].last_request.lock())
            {
                own.swap_remove(idlest).evicted.notify_one();
            }
            own.push(activity.clone());
        }
        Place { connections: self.clone(), client: peer.into(), activity }
    }
}

/// Counts against its client until it is dropped or evicted.
pub(in crate::server) struct Place {
    connections: Arc<Connections>,
    client: Client,
    activity: Arc<Activity>,
}

impl Place {
    pub(in crate::server) fn note_request(&self) {
        *self.activity.last_request.lock() = Instant::now();
    }

    pub(in crate::server) async fn evicted(&self) {
        self.activity.evicted.notified().await;
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut open = self.connections.open.lock();
        if let Some(own) = open.get_mut(&self.client) {
            own.retain(|other| !Arc::ptr_eq(other, &self.activity));
            if own.is_empty() {
                open.remove(&self.client);
            }
        }
    }
}
