//! A relay, for those who want their own. It passes on packets that it cannot read, over plain HTTP.

use std::net::SocketAddr;
use std::num::NonZeroU32;

use anyhow::Context as _;
use iroh_relay::server::{ClientRateLimit, RelayConfig, Server, ServerConfig};
use tokio::runtime::Runtime;

/// What one machine may send through it in a second, and in one burst.
const BYTES_PER_SECOND: NonZeroU32 = NonZeroU32::new(512 << 10).unwrap();
const BURST: NonZeroU32 = NonZeroU32::new(4 << 20).unwrap();
/// How many machines' keys it keeps ready.
const KEYS: usize = 4096;

pub struct RelayServer {
    server: Server,
    runtime: Runtime,
}

impl RelayServer {
    pub fn start(socket: SocketAddr) -> anyhow::Result<Self> {
        let mut limit = ClientRateLimit::new(BYTES_PER_SECOND);
        limit.max_burst_bytes = Some(BURST);
        let mut relay = RelayConfig::new(socket);
        relay.limits.client_rx = Some(limit);
        relay.key_cache_capacity = Some(KEYS);
        let mut config = ServerConfig::default();
        config.relay = Some(relay);
        let runtime = super::quic::runtime(crate::sim::Workers::cores())?;
        Ok(Self { server: runtime.block_on(Server::spawn(config))?, runtime })
    }

    pub fn socket(&self) -> anyhow::Result<SocketAddr> {
        self.server.http_addr().context("the relay has no socket")
    }

    /// Blocks for as long as it runs.
    pub fn run(mut self) -> anyhow::Result<()> {
        Ok(self.runtime.block_on(self.server.join())??)
    }
}
