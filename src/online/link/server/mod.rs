//! A relay, for those who want their own, and the browser build on the same socket. It speaks plain HTTP, and passes on
//! packets that it cannot read.

mod site;

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use iroh_relay::KeyCache;
use iroh_relay::http::{RELAY_PATH, RELAY_PROBE_PATH};
use iroh_relay::server::http_server::{BytesBody, HyperResult, RelayService, RelayServiceWithNotify};
use iroh_relay::server::streams::MaybeTlsStream;
use iroh_relay::server::{AllowAll, ClientRateLimit};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Notify;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

pub use site::Site;

/// What one machine may send through it in a second, and in one burst.
const BYTES_PER_SECOND: NonZeroU32 = NonZeroU32::new(512 << 10).unwrap();
const BURST: NonZeroU32 = NonZeroU32::new(4 << 20).unwrap();
/// How many machines' keys it keeps ready.
const KEYS: usize = 4096;
/// How long a caller has to ask, and to take its answer. A relayed link has no such limit.
const VISIT: Duration = Duration::from_secs(180);
/// The wait after a call could not be taken, as when the process has no more files.
const BACK_OFF: Duration = Duration::from_millis(100);
/// The file in which a page looks for the relay of its site.
const RELAY_FILE: &str = "/relay.txt";

pub struct Server {
    listener: std::net::TcpListener,
    site: Option<Site>,
}

impl Server {
    pub fn bind(socket: SocketAddr, site: Option<Site>) -> std::io::Result<Self> {
        let listener = std::net::TcpListener::bind(socket)?;
        listener.set_nonblocking(true)?;
        Ok(Self { listener, site })
    }

    /// Of the relay, and of the page if there is one.
    pub fn url(&self) -> std::io::Result<String> {
        Ok(format!("http://{}", self.listener.local_addr()?))
    }

    /// Blocks for as long as it runs.
    pub fn run(self) -> std::io::Result<()> {
        super::quic::runtime(crate::sim::Workers::cores())?.block_on(self.serve())
    }

    pub(super) async fn serve(self) -> std::io::Result<()> {
        let mut limit = ClientRateLimit::new(BYTES_PER_SECOND);
        limit.max_burst_bytes = Some(BURST);
        let (handlers, headers, metrics) = Default::default();
        let relay = RelayService::new(handlers, headers, Some(limit), KeyCache::new(KEYS), Arc::new(AllowAll), metrics);
        let (listener, mut visits) = (TcpListener::from_std(self.listener)?, JoinSet::new());
        loop {
            tokio::select! {
                call = listener.accept() => match call {
                    Ok((stream, _)) => _ = visits.spawn(visit(stream, relay.clone(), self.site.clone())),
                    Err(error) => {
                        log::info!("a call could not be taken: {error}");
                        sleep(BACK_OFF).await;
                    }
                },
                Some(_) = visits.join_next() => {}
            }
        }
    }
}

async fn visit(stream: TcpStream, relay: RelayService, site: Option<Site>) {
    let relay = RelayServiceWithNotify::new(relay, Arc::new(Notify::new()));
    let service = service_fn(|request| answer(request, relay.clone(), site.clone()));
    // With one request to a call, no download is cut off for having begun late in it.
    let call = http1::Builder::new().serve_connection(TokioIo::new(MaybeTlsStream::Plain(stream)), service);
    timeout(VISIT, call.with_upgrades()).await.ok();
}

async fn answer(
    request: Request<Incoming>,
    relay: RelayServiceWithNotify,
    site: Option<Site>,
) -> HyperResult<Response<BytesBody>> {
    let head = Response::builder().header("connection", "close").header(X_CONTENT_TYPE_OPTIONS, "nosniff");
    let (head, bytes) = match (request.uri().path(), site) {
        (RELAY_PATH, _) => return relay.call(request).await,
        _ if ![Method::GET, Method::HEAD].contains(request.method()) => {
            (head.status(StatusCode::METHOD_NOT_ALLOWED), Vec::new())
        }
        (RELAY_PROBE_PATH | "/healthz", _) | ("/", None) => (head.header(ACCESS_CONTROL_ALLOW_ORIGIN, "*"), Vec::new()),
        // The page takes this for its own address, under whatever name it knows this machine.
        (RELAY_FILE, Some(_)) => (head.header(CONTENT_TYPE, "text/plain"), b"/\n".to_vec()),
        (path, Some(site)) => match site.read(path).await {
            Some(file) => (head.header(CONTENT_TYPE, file.kind).header(CACHE_CONTROL, file.caching), file.bytes),
            None => (head.status(StatusCode::NOT_FOUND), Vec::new()),
        },
        (_, None) => (head.status(StatusCode::NOT_FOUND), Vec::new()),
    };
    let body: BytesBody = Box::new(Full::new(Bytes::from(bytes)));
    Ok(head.body(body)?)
}
