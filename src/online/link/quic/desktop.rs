//! A desktop's way to the network: a thread of its own, the list of local rooms, and a page for phones.

use std::cell::{OnceCell, RefCell};
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use anyhow::Context as _;
use n0_future::task::AbortOnDropHandle;
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;
use tokio::time::timeout;

use super::endpoint::{Plan, Reach, rank};
use super::{FAREWELL, Neighbourhood, Socket, Switchboard, tasks};
use crate::online::link::nearby::{Beacon, Lookout};
use crate::online::link::server::{Server, Site};
use crate::online::link::{Arrival, Endpoint, Listing, Nearby, Network, Relay};
use crate::text::{Language, msg};

/// A phone keeps its player's files by the page's address, so the page has the same port whenever that is free.
const PAGE_PORT: u16 = 3341;
const CLOSING: Duration = FAREWELL.saturating_mul(2);

pub fn runtime(threads: usize) -> std::io::Result<Runtime> {
    let (mut builder, language) = (tokio::runtime::Builder::new_multi_thread(), Language::current());
    builder.worker_threads(threads).thread_name("network").on_thread_start(|| language.speak()).enable_all().build()
}

/// It starts no thread and opens no socket until it is used.
pub struct Internet {
    /// The only socket to use.
    bind: Option<SocketAddr>,
    site: Option<Site>,
    runtime: OnceCell<std::io::Result<Runtime>>,
    endpoints: RefCell<Vec<JoinHandle<()>>>,
}

impl Internet {
    pub fn new(bind: Option<SocketAddr>) -> Self {
        Self { bind, site: Site::beside_the_program(), runtime: OnceCell::new(), endpoints: RefCell::default() }
    }

    fn open(&self, relay: &Relay, listens: bool) -> Box<dyn Endpoint> {
        let runtime = match self.runtime.get_or_init(|| runtime(1)) {
            Ok(runtime) => runtime,
            Err(error) => return Box::new(Socket::unusable(error.to_string())),
        };
        let (mut socket, calls, board) = Socket::new();
        socket.neighbourhood = Some(Box::new(LocalNetwork {
            beacon: self.has_lists().then(Beacon::default),
            site: self.site.clone(),
            address: self.bind.map(|socket| socket.ip()).filter(|address| !address.is_unspecified()),
            runtime: runtime.handle().clone(),
            board: board.clone(),
            page: None,
        }));
        let plan = Plan { reach: self.bind.map_or(Reach::Anywhere, Reach::Socket), relay: relay.clone(), listens };
        let mut endpoints = self.endpoints.borrow_mut();
        endpoints.retain(|task| !task.is_finished());
        endpoints.push(runtime.spawn(tasks::run(plan, calls, board)));
        Box::new(socket)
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

    fn has_page(&self) -> bool {
        self.site.is_some()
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
        runtime.block_on(async { timeout(CLOSING, closed).await.ok() });
        runtime.shutdown_background();
    }
}

struct LocalNetwork {
    beacon: Option<Beacon>,
    site: Option<Site>,
    /// Where the page must be, if the player has said.
    address: Option<IpAddr>,
    runtime: tokio::runtime::Handle,
    board: Switchboard,
    /// The page is served until this is dropped.
    page: Option<tasks::Dialler>,
}

impl Neighbourhood for LocalNetwork {
    fn list(&mut self, listing: Option<&Listing>) {
        if let Some(Err(error)) = self.beacon.as_mut().map(|beacon| beacon.show(listing)) {
            log::warn!("the room cannot be listed: {error}");
        }
    }

    /// Phones come in by a second endpoint, so the room's own keeps its relay, and its invite stays good.
    fn serve_page(&mut self) {
        let Some(site) = self.site.clone() else { return };
        let ((dialler, calls), board, address) = (tasks::line(), self.board.clone(), self.address);
        self.page = Some(dialler);
        self.runtime.spawn(async move {
            match start_server(address, site) {
                Ok((_server, relay)) => {
                    tasks::run(Plan { reach: Reach::Page, relay, listens: true }, calls, board).await
                }
                Err(error) => board.report(Arrival::Serving(Err(error.to_string()))).await,
            }
        });
    }
}

fn start_server(address: Option<IpAddr>, site: Site) -> anyhow::Result<(impl Drop, Relay)> {
    let address = address.or_else(local_address).context(msg("phones.no-network"))?;
    let bind = |port| Server::bind(SocketAddr::new(address, port), Some(site.clone()));
    let server = bind(PAGE_PORT).or_else(|_| bind(0))?;
    let relay = Relay::at(&server.url()?)?;
    Ok((AbortOnDropHandle::new(tokio::spawn(server.serve())), relay))
}

/// This machine's address in a private network. A public one would serve the whole internet.
fn local_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter().filter(if_addrs::Interface::is_oper_up);
    let addresses = interfaces.map(|interface| interface.ip());
    addresses.filter(|address| matches!(address, IpAddr::V4(address) if address.is_private())).min_by_key(rank)
}
