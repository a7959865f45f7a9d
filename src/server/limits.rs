//! What one client may use. A client is an IPv4 address or an IPv6 /64.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;

use super::options::Limits;
use crate::protocol::Refusal;

/// Clients whose allowance is whole again are forgotten once in so many calls.
const CALLS_BETWEEN_CLEANINGS: u32 = 16_384;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

type SocketCounts = Arc<Mutex<HashMap<Client, u32>>>;

pub(super) struct Limiter {
    calls: DefaultKeyedRateLimiter<Client>,
    games: DefaultKeyedRateLimiter<Client>,
    sockets: SocketCounts,
    sockets_per_client: u32,
    calls_seen: AtomicU32,
}

impl Limiter {
    pub(super) fn new(limits: &Limits) -> Self {
        let rate = limits.actions_per_second;
        let burst = rate.saturating_mul(const { NonZeroU32::new(2).unwrap() });
        Self {
            calls: RateLimiter::keyed(Quota::per_second(rate).allow_burst(burst)),
            games: RateLimiter::keyed(Quota::per_hour(limits.games_per_hour)),
            sockets: SocketCounts::default(),
            sockets_per_client: limits.sockets_per_client.get(),
            calls_seen: AtomicU32::new(0),
        }
    }

    pub(super) fn admit_call(&self, client: Client) -> Result<(), Refusal> {
        let seen = self.calls_seen.fetch_add(1, Ordering::Relaxed);
        if seen.is_multiple_of(CALLS_BETWEEN_CLEANINGS) {
            self.calls.retain_recent();
            self.games.retain_recent();
        }
        self.calls.check_key(&client).map_err(|_| Refusal::TooFast)
    }

    pub(super) fn admit_game(&self, client: Client) -> Result<(), Refusal> {
        self.games.check_key(&client).map_err(|_| Refusal::TooManyGames)
    }

    pub(super) fn admit_socket(&self, client: Client) -> Result<SocketPermit, Refusal> {
        let mut counts = self.sockets.lock();
        let count = counts.entry(client).or_default();
        if *count >= self.sockets_per_client {
            return Err(Refusal::TooManySockets);
        }
        *count += 1;
        Ok(SocketPermit { counts: self.sockets.clone(), client })
    }
}

/// Counts against its client until it is dropped.
pub(super) struct SocketPermit {
    counts: SocketCounts,
    client: Client,
}

impl Drop for SocketPermit {
    fn drop(&mut self) {
        let mut counts = self.counts.lock();
        match counts.get_mut(&self.client) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(counts.remove(&self.client)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ipv6_network_is_one_client_but_mapped_ipv4_addresses_are_not() {
        let client = |text: &str| Client::from(text.parse::<IpAddr>().unwrap());
        assert_eq!(client("2001:db8::1"), client("2001:db8::ffff:2"));
        assert_ne!(client("2001:db8::1"), client("2001:db8:0:1::1"));
        assert_eq!(client("::ffff:192.0.2.1"), client("192.0.2.1"));
        assert_ne!(client("::ffff:192.0.2.1"), client("::ffff:192.0.2.2"));
    }
}
