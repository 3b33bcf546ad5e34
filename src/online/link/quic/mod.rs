//! Real links: iroh's QUIC, on a thread of its own. This file is the room's end of them.

mod endpoint;
mod tasks;

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::time::Duration;

use iroh::endpoint::Connection;
use tokio::runtime::Runtime;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::timeout;

use super::nearby::{Beacon, Lookout};
use super::{Address, Arrival, DIRECT_OVERHEAD, Endpoint, LinkId, Listing, MAX_WAITING, Nearby, Network, Relay};
use endpoint::Plan;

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
                endpoints.push(runtime.spawn(tasks::run(plan, calls, reports, numbers.clone())));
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
