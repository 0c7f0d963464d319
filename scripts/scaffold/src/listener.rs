//! Receives problems from the browser extension.
//!
//! A refusal writes nothing and leaves it running: 400 for malformed JSON or over 1000 samples, 403 for
//! an `Origin` that is no browser extension's, 405 for no POST, 413 for over 16 MB, and 415 for a
//! `Content-Type` other than JSON.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow};
use oxhttp::model::header::{CONNECTION, CONTENT_LENGTH, CONTENT_TYPE, ORIGIN};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};
use oxhttp::{ListeningServer, Server};

use crate::payload::{Payload, TooLarge, check_size};
use crate::text;

/// One of the ports that Competitive Companion sends to with no setting changed.
pub const DEFAULT_PORT: u16 = 27121;

/// How long a connection may stay silent. Each has a thread, so it holds up no other.
const PATIENCE: Duration = Duration::from_secs(60);
const EXTENSION_SCHEMES: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

/// An HTTP server on both loopback addresses, since `localhost` may mean either.
pub struct Listener {
    server: ListeningServer,
    address: SocketAddr,
    on_ipv6: Result<(), ErrorKind>,
}

/// Where it listens, and a warning if another program may get the problems.
impl std::fmt::Display for Listener {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (address, port) = (self.address, self.address.port());
        write!(f, "listening on {address} ")?;
        match self.on_ipv6 {
            Ok(()) => write!(f, "and [::1]:{port} for Competitive Companion"),
            Err(ErrorKind::AddrInUse) => write!(
                f,
                "only (warning: [::1]:{port} is taken by another program, which may get the \
                 problems; stop it, or try another --port)"
            ),
            // The system has no IPv6.
            Err(_) => write!(f, "for Competitive Companion"),
        }
    }
}

impl Listener {
    /// Starts listening on `port`, or on any free port if it is 0.
    ///
    /// `accept` gets the problems one at a time, and the sender gets its text in reply. `refused`
    /// hears of every request that fails, there or earlier.
    pub fn start(
        port: u16,
        accept: impl FnMut(Payload) -> Result<String> + Send + 'static,
        refused: impl Fn(&Error) + Send + Sync + 'static,
    ) -> Result<Self> {
        let accept = Mutex::new(accept);
        let respond = move |request: &mut Request<Body>| {
            let outcome = receive(request).and_then(|payload| {
                let mut accept = accept.lock().unwrap_or_else(PoisonError::into_inner);
                accept(payload).map_err(|error| (StatusCode::INTERNAL_SERVER_ERROR, error))
            });
            match outcome {
                Ok(text) => reply(StatusCode::OK, &text),
                Err((status, error)) => {
                    refused(&error);
                    reply(status, &format!("error: {error:#}"))
                }
            }
        };
        let listen = || {
            let mut address = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
            if port == 0 {
                // The server would not tell which port it got.
                address = TcpListener::bind(address)?.local_addr()?;
            }
            let twin = SocketAddr::from((Ipv6Addr::LOCALHOST, address.port()));
            let on_ipv6 = TcpListener::bind(twin).map(drop).map_err(|error| error.kind());
            let mut server = Server::new(respond).bind(address).with_global_timeout(PATIENCE);
            if on_ipv6.is_ok() {
                server = server.bind(twin);
            }
            std::io::Result::Ok(Self { server: server.spawn()?, address, on_ipv6 })
        };
        listen().with_context(|| format!("cannot listen on port {port}; try another with --port"))
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until the process is stopped.
    pub fn wait(self) -> Result<()> {
        Ok(self.server.join()?)
    }
}

/// Any web page can make a browser send to loopback. But the browser then names the page in
/// `Origin`, and sends JSON only with a permission that is never given here.
fn receive(request: &mut Request<Body>) -> Result<Payload, (StatusCode, Error)> {
    let header = |name| {
        let value = request.headers().get(name)?;
        Some(text::one_line(&String::from_utf8_lossy(value.as_bytes())).to_lowercase())
    };
    let is_extension = |origin: &String| EXTENSION_SCHEMES.iter().any(|it| origin.starts_with(it));
    if let Some(origin) = header(ORIGIN).filter(|origin| !is_extension(origin)) {
        return Err((StatusCode::FORBIDDEN, anyhow!("a web page ({origin}) may not add problems")));
    }
    if request.method() != Method::POST {
        return Err((StatusCode::METHOD_NOT_ALLOWED, anyhow!("a problem must come in a POST")));
    }
    let content_type = header(CONTENT_TYPE).unwrap_or_default();
    if content_type.split(';').next().map(str::trim) != Some("application/json") {
        let error = anyhow!("the Content-Type must be application/json");
        return Err((StatusCode::UNSUPPORTED_MEDIA_TYPE, error));
    }
    let length = header(CONTENT_LENGTH).and_then(|length| length.parse().ok()).unwrap_or(0);
    check_size(length).and_then(|()| Payload::read(request.body_mut())).map_err(|error| {
        let is_large = error.is::<TooLarge>();
        (if is_large { StatusCode::PAYLOAD_TOO_LARGE } else { StatusCode::BAD_REQUEST }, error)
    })
}

fn reply(status: StatusCode, text: &str) -> Response<Body> {
    Response::builder()
        .status(status)
        .header(CONTENT_TYPE, "text/plain; charset=utf-8")
        .header(CONNECTION, "close")
        .body(format!("{text}\n").into())
        .expect("the headers are valid")
}
