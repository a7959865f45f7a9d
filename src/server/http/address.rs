//! Where a request comes from and where it was sent, allowing for trusted proxies.

use std::net::{IpAddr, SocketAddr};

use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri};
use ipnet::IpNet;

use crate::server::Options;

/// Each trusted proxy vouches for the hop to its left. The client may have written the rest.
pub(super) fn client(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map(|hop| {
        let hop = str::from_utf8(hop).ok()?.trim();
        hop.parse().or_else(|_| hop.parse().map(|hop: SocketAddr| hop.ip())).ok()
    });
    let mut client = peer;
    while is_trusted(client, proxies)
        && let Some(Some(hop)) = hops.next()
    {
        client = hop;
    }
    client
}

/// The scheme and host that links to this site start with.
pub(super) fn site(peer: IpAddr, headers: &HeaderMap, options: &Options) -> String {
    if let Some(url) = &options.public_url {
        return url.clone();
    }
    let forwarded_https = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
    let secure = forwarded_https && is_trusted(peer, &options.trusted_proxy);
    let scheme = if secure { "https" } else { "http" };
    match host(headers) {
        Some(host) => format!("{scheme}://{host}"),
        None => format!("{scheme}://{}", options.listen),
    }
}

/// Whether another site's page made the request. A program that is no browser sends no `Origin`.
pub(super) fn is_foreign(headers: &HeaderMap, options: &Options) -> bool {
    headers.get(ORIGIN).is_some_and(|origin| {
        let origin = origin.to_str().unwrap_or_default();
        let origin_host = origin.split_once("://").map(|(_, host)| host);
        let is_own_host = host(headers).zip(origin_host).is_some_and(|(own, host)| own == host);
        !is_own_host && options.public_url.as_deref() != Some(origin)
    })
}

/// Whether `url` leads each machine to itself.
pub(super) fn is_local_only(url: &str) -> bool {
    let url: Uri = url.parse().unwrap_or_default();
    let host = url.host().unwrap_or_default().to_ascii_lowercase();
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.to_canonical().is_loopback() || address.is_unspecified(),
        Err(_) => host.trim_end_matches('.').rsplit('.').next() == Some("localhost"),
    }
}

fn host(headers: &HeaderMap) -> Option<Authority> {
    headers.get(HOST)?.to_str().ok()?.parse().ok()
}

fn is_trusted(address: IpAddr, proxies: &[IpNet]) -> bool {
    proxies.iter().any(|network| network.contains(&address.to_canonical()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forwarded_addresses_are_read_from_the_right_and_only_from_proxies() {
        let proxies = ["10.0.0.0/8".parse().unwrap()];
        for (peer, forwarded, expected) in [
            ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
            ("10.0.0.1", "203.0.113.9, 198.51.100.7", "198.51.100.7"),
            ("10.0.0.1", "203.0.113.9, 198.51.100.7:4000, 10.0.0.2", "198.51.100.7"),
            ("::ffff:10.0.0.1", "2001:db8::1", "2001:db8::1"),
            ("10.0.0.1", "203.0.113.9, unknown", "10.0.0.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            assert_eq!(client(peer.parse().unwrap(), &headers, &proxies).to_string(), expected);
        }
    }

    #[test]
    fn only_loopback_addresses_are_local() {
        for host in ["localhost:3000", "go.localhost", "127.0.0.2", "[::1]:80", "0.0.0.0:3000"] {
            assert!(is_local_only(&format!("http://{host}/game/x")), "{host}");
        }
        for host in ["192.168.1.5:3000", "go.example.org", "localhost.example.org"] {
            assert!(!is_local_only(&format!("http://{host}/game/x")), "{host}");
        }
    }
}
