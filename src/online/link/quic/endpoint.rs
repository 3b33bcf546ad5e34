//! The one place where an endpoint is built. Several of iroh's defaults would reach third parties, and none is used.

use std::net::SocketAddr;
use std::time::Duration;

use iroh::dns::DnsResolver;
use iroh::endpoint::{AckFrequencyConfig, QuicTransportConfig, presets};
use iroh::{RelayConfig, RelayMode};
use tokio::time::timeout;

use super::PATIENCE;
use crate::online::link::{Address, MAX_DATAGRAM, Relay};

/// It has no version, since two versions must get far enough to say which is older.
pub const ALPN: &[u8] = b"carom";
/// The most that QUIC holds for one link, each way.
const WINDOW: u32 = 128 << 10;

pub struct Plan {
    pub bind: Option<SocketAddr>,
    pub relay: Relay,
    pub listens: bool,
}

pub async fn build(plan: &Plan) -> anyhow::Result<iroh::Endpoint> {
    // Receipts wait to go with the next datagram, and so seldom need a packet of their own.
    let mut receipts = AckFrequencyConfig::default();
    receipts.ack_eliciting_threshold(8u32.into()).max_ack_delay(Some(Duration::from_millis(50)));
    let transport = QuicTransportConfig::builder()
        .ack_frequency_config(Some(receipts))
        .max_concurrent_bidi_streams(u32::from(plan.listens).into())
        .max_concurrent_uni_streams(0u32.into())
        .receive_window(WINDOW.into())
        .send_window(WINDOW.into())
        .datagram_receive_buffer_size(Some(WINDOW as usize))
        // A datagram that has waited behind many others is out of date.
        .datagram_send_buffer_size(2 * MAX_DATAGRAM);
    let relays = match &plan.relay {
        Relay::None => RelayMode::Disabled,
        Relay::Public => RelayMode::Custom(iroh::defaults::prod::default_relay_map()),
        // Only a relay with a certificate can tell a machine its outside address, which it does over QUIC.
        Relay::Own(url) if url.scheme() == "http" => RelayMode::Custom(RelayConfig::new(url.clone(), None).into()),
        Relay::Own(url) => RelayMode::Custom(url.clone().into()),
    };
    // With its fallback the resolver would ask public name servers.
    let resolver = DnsResolver::builder().with_system_defaults().disable_fallback().build();
    let mut builder = iroh::Endpoint::builder(presets::Minimal)
        .relay_mode(relays)
        .dns_resolver(resolver)
        .transport_config(transport.build())
        .alpns(if plan.listens { vec![ALPN.into()] } else { Vec::new() });
    if let Some(socket) = plan.bind {
        builder = builder.clear_ip_transports().bind_addr(socket)?;
    }
    Ok(builder.bind().await?)
}

pub async fn address_of(endpoint: &iroh::Endpoint, relay: &Relay) -> Address {
    if *relay != Relay::None {
        timeout(PATIENCE, endpoint.online()).await.ok();
    }
    let found = endpoint.addr();
    let mut sockets: Vec<SocketAddr> = found.ip_addrs().copied().collect();
    // Virtual adapters, of which a machine may have many, are mostly in 172.16/12.
    sockets.sort_by_key(|socket| match socket {
        SocketAddr::V4(socket) if socket.ip().is_private() && socket.ip().octets()[0] == 172 => 2,
        SocketAddr::V4(_) => 0,
        SocketAddr::V6(_) => 1,
    });
    sockets.truncate(Address::MAX_SOCKETS);
    Address { key: *endpoint.id().as_bytes(), sockets, relay: found.relay_urls().next().cloned() }
}
