//! Real links: iroh's QUIC, on a thread of its own. Every endpoint is built here, and reaches no third party.
//!
//! A link is one stream, on which a message is two bytes of length and then itself, and the connection's datagrams.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::ensure;
use iroh::dns::DnsResolver;
use iroh::endpoint::{AckFrequencyConfig, Connection, QuicTransportConfig, RecvStream, SendStream, presets};
use iroh::{EndpointAddr, EndpointId, RelayConfig, RelayMode};
use tokio::runtime::Runtime;
use tokio::sync::mpsc;
use tokio::task::{AbortHandle, JoinHandle, JoinSet};
use tokio::time::timeout;

use super::nearby::{Beacon, Lookout};
use super::{
    Address, Arrival, DIRECT_OVERHEAD, Endpoint, LinkId, Listing, MAX_DATAGRAM, MAX_MESSAGE, MAX_WAITING, Nearby,
    Network, Relay,
};

/// It has no version, since two versions must get far enough to say which is older.
const ALPN: &[u8] = b"carom";
/// With those that are still closing.
const MAX_LINKS: usize = 128;
/// Past this many calls that have yet to open, the oldest gives way, so that nobody can hold every place.
const MAX_OPENING: usize = 32;
/// The most that QUIC holds for one link, each way.
const WINDOW: u32 = 128 << 10;
/// That of a datagram through a relay, which adds a WebSocket, TCP and its receipts.
const RELAYED_OVERHEAD: usize = 320;
/// How long a relay has to answer, and a caller to open its stream.
const PATIENCE: Duration = Duration::from_secs(5);
/// How long the last messages of a link have to arrive.
const FAREWELL: Duration = Duration::from_secs(1);

pub(super) fn runtime(threads: usize) -> std::io::Result<Runtime> {
    tokio::runtime::Builder::new_multi_thread().worker_threads(threads).thread_name("network").enable_all().build()
}

/// It starts no thread and opens no socket until it is used.
#[derive(Default)]
pub struct Internet {
    /// The only socket to use.
    bind: Option<SocketAddr>,
    runtime: OnceCell<std::io::Result<Runtime>>,
    endpoints: RefCell<Vec<JoinHandle<()>>>,
}

impl Internet {
    pub fn new(bind: Option<SocketAddr>) -> Self {
        Self { bind, runtime: OnceCell::new(), endpoints: RefCell::default() }
    }

    fn open(&self, relay: &Relay, listens: bool) -> Box<dyn Endpoint> {
        let (reports, arrivals) = mpsc::channel(MAX_WAITING);
        let (dials, calls) = mpsc::unbounded_channel();
        let numbers = Arc::new(AtomicU32::new(0));
        match self.runtime.get_or_init(|| runtime(1)) {
            Ok(runtime) => {
                let plan = Plan { bind: self.bind, relay: relay.clone(), listens };
                let mut endpoints = self.endpoints.borrow_mut();
                endpoints.retain(|task| !task.is_finished());
                endpoints.push(runtime.spawn(run(plan, calls, reports, numbers.clone())));
            }
            Err(error) => _ = reports.try_send(Report::Arrival(Arrival::Unusable(error.to_string()))),
        }
        let beacon = self.has_lists().then(Beacon::default);
        Box::new(Socket { arrivals, dials, numbers, links: BTreeMap::new(), abandoned: None, beacon })
    }
}

impl Network for Internet {
    fn listen(&self, relay: &Relay) -> Box<dyn Endpoint> {
        self.open(relay, true)
    }

    fn connect(&self, relay: &Relay) -> Box<dyn Endpoint> {
        self.open(relay, false)
    }

    fn has_lists(&self) -> bool {
        self.bind.is_none()
    }

    fn nearby(&self) -> Option<Box<dyn Nearby>> {
        let lookout = self.has_lists().then(Lookout::start)?;
        Some(Box::new(lookout.inspect_err(|error| log::warn!("rooms nearby cannot be looked for: {error}")).ok()?))
    }

    fn entropy(&self) -> [u8; 32] {
        iroh::SecretKey::generate().to_bytes()
    }
}

impl Drop for Internet {
    /// Gives the endpoints that have been dropped the time to say so.
    fn drop(&mut self) {
        let Some(Ok(runtime)) = self.runtime.take() else { return };
        let closed = async {
            for task in self.endpoints.take() {
                task.await.ok();
            }
        };
        runtime.block_on(async { timeout(2 * FAREWELL, closed).await.ok() });
        runtime.shutdown_background();
    }
}

/// The room's end of a link. Dropping it closes the link.
struct Handle {
    connection: Connection,
    messages: mpsc::UnboundedSender<Vec<u8>>,
    backlog: Arc<AtomicUsize>,
}

enum Report {
    Opened(LinkId, Handle),
    Arrival(Arrival),
}

struct Socket {
    arrivals: mpsc::Receiver<Report>,
    dials: mpsc::UnboundedSender<(LinkId, Address)>,
    numbers: Arc<AtomicU32>,
    links: BTreeMap<LinkId, Handle>,
    /// The last link that was closed before it had opened. Any that was dialled before it is not wanted either.
    abandoned: Option<LinkId>,
    beacon: Option<Beacon>,
}

impl Endpoint for Socket {
    fn poll(&mut self) -> Option<Arrival> {
        loop {
            match self.arrivals.try_recv().ok()? {
                Report::Opened(link, handle) => {
                    if handle.connection.side().is_server() || self.abandoned < Some(link) {
                        self.links.insert(link, handle);
                        return Some(Arrival::Opened(link));
                    }
                }
                Report::Arrival(arrival) => {
                    if let Arrival::Closed(link) = arrival {
                        self.links.remove(&link);
                    }
                    return Some(arrival);
                }
            }
        }
    }

    fn dial(&mut self, address: &Address) -> LinkId {
        let link = LinkId(self.numbers.fetch_add(1, Ordering::Relaxed));
        self.dials.send((link, address.clone())).ok();
        link
    }

    fn send(&mut self, link: LinkId, message: Vec<u8>) {
        if let Some(handle) = self.links.get(&link) {
            handle.backlog.fetch_add(message.len(), Ordering::Relaxed);
            handle.messages.send(message).ok();
        }
    }

    fn send_datagram(&mut self, link: LinkId, datagram: Vec<u8>) {
        if let Some(handle) = self.links.get(&link) {
            handle.connection.send_datagram(datagram.into()).ok();
        }
    }

    fn backlog(&self, link: LinkId) -> usize {
        self.links.get(&link).map_or(0, |handle| handle.backlog.load(Ordering::Relaxed))
    }

    fn overhead(&self, link: LinkId) -> usize {
        let is_relayed =
            |handle: &Handle| handle.connection.paths().iter().any(|path| path.is_selected() && path.is_relay());
        if self.links.get(&link).is_some_and(is_relayed) { RELAYED_OVERHEAD } else { DIRECT_OVERHEAD }
    }

    fn close(&mut self, link: LinkId) {
        if self.links.remove(&link).is_none() {
            self.abandoned = self.abandoned.max(Some(link));
        }
    }

    fn list(&mut self, listing: Option<&Listing>) {
        if let Some(Err(error)) = self.beacon.as_mut().map(|beacon| beacon.show(listing)) {
            log::warn!("the room cannot be listed: {error}");
        }
    }
}

struct Plan {
    bind: Option<SocketAddr>,
    relay: Relay,
    listens: bool,
}

async fn build(plan: &Plan) -> anyhow::Result<iroh::Endpoint> {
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

async fn address_of(endpoint: &iroh::Endpoint, relay: &Relay) -> Address {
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

/// Runs an endpoint until its [`Socket`] is dropped.
async fn run(
    plan: Plan,
    mut calls: mpsc::UnboundedReceiver<(LinkId, Address)>,
    reports: mpsc::Sender<Report>,
    numbers: Arc<AtomicU32>,
) {
    let endpoint = match build(&plan).await {
        Ok(endpoint) => endpoint,
        Err(error) => {
            reports.send(Report::Arrival(Arrival::Unusable(error.root_cause().to_string()))).await.ok();
            return;
        }
    };
    if plan.listens {
        reports.send(Report::Arrival(Arrival::Listening(address_of(&endpoint, &plan.relay).await))).await.ok();
    }
    let (mut links, mut openings) = (JoinSet::new(), JoinSet::new());
    let mut oldest_first: VecDeque<AbortHandle> = VecDeque::new();
    loop {
        tokio::select! {
            call = calls.recv() => {
                let Some((link, address)) = call else { break };
                links.spawn(carry(link, call_up(endpoint.clone(), address), reports.clone()));
            }
            Some(incoming) = endpoint.accept() => {
                oldest_first.retain(|opening| !opening.is_finished());
                if oldest_first.len() == MAX_OPENING && let Some(oldest) = oldest_first.pop_front() {
                    oldest.abort();
                }
                oldest_first.push_back(openings.spawn(answer(incoming)));
            }
            Some(answered) = openings.join_next() => {
                if let Ok(opened @ Ok(_)) = answered && links.len() < MAX_LINKS {
                    let link = LinkId(numbers.fetch_add(1, Ordering::Relaxed));
                    links.spawn(carry(link, std::future::ready(opened), reports.clone()));
                }
            }
            Some(_) = links.join_next() => {}
        }
    }
    timeout(FAREWELL, links.join_all()).await.ok();
    endpoint.close().await;
}

type Opened = (Connection, (SendStream, RecvStream));

async fn call_up(endpoint: iroh::Endpoint, address: Address) -> anyhow::Result<Opened> {
    let direct = EndpointAddr::new(EndpointId::from_bytes(&address.key)?);
    let direct = address.sockets.into_iter().fold(direct, EndpointAddr::with_ip_addr);
    let connection =
        endpoint.connect(address.relay.into_iter().fold(direct, EndpointAddr::with_relay_url), ALPN).await?;
    let streams = connection.open_bi().await?;
    Ok((connection, streams))
}

async fn answer(incoming: iroh::endpoint::Incoming) -> anyhow::Result<Opened> {
    let connection = timeout(PATIENCE, incoming.into_future()).await??;
    let streams = timeout(PATIENCE, connection.accept_bi()).await??;
    Ok((connection, streams))
}

/// Opens a link, and carries it until either end closes it.
async fn carry(link: LinkId, opening: impl Future<Output = anyhow::Result<Opened>>, reports: mpsc::Sender<Report>) {
    let opened = tokio::select! {
        opened = opening => opened,
        () = reports.closed() => return,
    };
    match opened {
        Ok((connection, (outgoing, incoming))) => {
            let (messages, queue) = mpsc::unbounded_channel();
            let backlog = Arc::new(AtomicUsize::new(0));
            let handle = Handle { connection: connection.clone(), messages, backlog: backlog.clone() };
            reports.send(Report::Opened(link, handle)).await.ok();
            // Datagrams end with the connection, when there may still be messages to read.
            let datagrams = tokio::spawn(read_datagrams(link, connection.clone(), reports.clone()));
            tokio::select! {
                _ = read_messages(link, incoming, &reports) => {}
                () = write_messages(outgoing, queue, &backlog, &connection) => {}
            }
            datagrams.abort();
            connection.close(0u32.into(), b"");
        }
        Err(error) => log::info!("a link did not open: {error:#}"),
    }
    reports.send(Report::Arrival(Arrival::Closed(link))).await.ok();
}

async fn read_messages(link: LinkId, mut stream: RecvStream, reports: &mpsc::Sender<Report>) -> anyhow::Result<()> {
    loop {
        let mut length = [0; 2];
        stream.read_exact(&mut length).await?;
        let length = usize::from(u16::from_le_bytes(length));
        ensure!(length <= MAX_MESSAGE);
        let mut message = vec![0; length];
        stream.read_exact(&mut message).await?;
        // With nobody left to hear, the link still has its own last messages to send.
        reports.send(Report::Arrival(Arrival::Message(link, message))).await.ok();
    }
}

async fn read_datagrams(link: LinkId, connection: Connection, reports: mpsc::Sender<Report>) {
    while let Ok(datagram) = connection.read_datagram().await {
        if datagram.len() <= MAX_DATAGRAM {
            reports.try_send(Report::Arrival(Arrival::Datagram(link, datagram.into()))).ok();
        }
    }
}

/// Ends a moment after the link's [`Handle`] is dropped, even if the other end has stopped reading.
async fn write_messages(
    mut stream: SendStream,
    mut queue: mpsc::UnboundedReceiver<Vec<u8>>,
    backlog: &AtomicUsize,
    connection: &Connection,
) {
    while let Some(message) = queue.recv().await {
        let framed = [&(message.len() as u16).to_le_bytes()[..], &message].concat();
        let mut writing = std::pin::pin!(stream.write_all(&framed));
        while timeout(FAREWELL, &mut writing).await.is_err() {
            if queue.is_closed() {
                return;
            }
        }
        backlog.fetch_sub(message.len(), Ordering::Relaxed);
    }
    stream.finish().ok();
    timeout(FAREWELL, connection.closed()).await.ok();
}
