//! The one place where an endpoint is built. Several of iroh's defaults would reach third parties, and none is used.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use iroh::endpoint::{AckFrequencyConfig, QuicTransportConfig, presets};
use iroh::{RelayConfig, RelayMode};
use n0_future::time::timeout;

use super::PATIENCE;
use crate::online::link::{Address, Arrival, MAX_DATAGRAM, Relay};
use crate::text::msg;

/// It has no version, since two versions must get far enough to say which is older.
pub const ALPN: &[u8] = b"carom";
/// The most that QUIC holds for one link, each way.
const WINDOW: u32 = 128 << 10;

/// The sockets that a desktop's endpoint has.
#[cfg(not(target_family = "wasm"))]
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Anywhere,
    Socket(SocketAddr),
    /// None. It waits at the relay that goes with the page which this machine serves.
    Page,
}

pub struct Plan {
    #[cfg(not(target_family = "wasm"))]
    pub reach: Reach,
    pub relay: Relay,
    pub listens: bool,
}

impl Plan {
    /// How the room is told where the endpoint is, or why it is nowhere.
    pub fn announce(&self, address: Result<Address, String>) -> Arrival {
        #[cfg(not(target_family = "wasm"))]
        if self.reach == Reach::Page {
            return Arrival::Serving(address);
        }
        address.map_or_else(Arrival::Unusable, Arrival::Listening)
    }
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
    let builder = iroh::Endpoint::builder(presets::Minimal)
        .relay_mode(relays)
        .transport_config(transport.build())
        .alpns(if plan.listens { vec![ALPN.into()] } else { Vec::new() });
    #[cfg(not(target_family = "wasm"))]
    let builder = with_sockets(builder, plan.reach)?;
    Ok(builder.bind().await?)
}

#[cfg(not(target_family = "wasm"))]
fn with_sockets(builder: iroh::endpoint::Builder, reach: Reach) -> anyhow::Result<iroh::endpoint::Builder> {
    // With its fallback the resolver would ask public name servers.
    let builder =
        builder.dns_resolver(iroh::dns::DnsResolver::builder().with_system_defaults().disable_fallback().build());
    Ok(match reach {
        Reach::Anywhere => builder,
        Reach::Socket(socket) => builder.clear_ip_transports().bind_addr(socket)?,
        Reach::Page => builder.clear_ip_transports(),
    })
}

/// Lower for an address that others are likelier to reach. Virtual adapters, of which a machine may have many, are mostly
/// in 172.16/12.
pub fn rank(address: &IpAddr) -> u8 {
    match address {
        IpAddr::V4(address) if address.is_private() && address.octets()[0] == 172 => 2,
        IpAddr::V4(_) => 0,
        IpAddr::V6(_) => 1,
    }
}

pub async fn address_of(endpoint: &iroh::Endpoint, relay: &Relay) -> Result<Address, String> {
    if *relay != Relay::None {
        timeout(PATIENCE, endpoint.online()).await.ok();
    }
    let found = endpoint.addr();
    let (mut sockets, url): (Vec<SocketAddr>, _) = (found.ip_addrs().copied().collect(), found.relay_urls().next());
    if sockets.is_empty() && url.is_none() {
        return Err(if *relay == Relay::None { msg("no-address") } else { msg("unreachable-here") }.into());
    }
    sockets.sort_by_key(|socket| rank(&socket.ip()));
    sockets.truncate(Address::MAX_SOCKETS);
    Ok(Address { key: *endpoint.id().as_bytes(), sockets, relay: url.cloned() })
}
