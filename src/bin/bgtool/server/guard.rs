//! Lets only the user's own page in: no other site in the browser, and no other user of the machine.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Result, anyhow};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

use super::ServerState;

/// The address holds the secret, so it must not be passed on, kept in a cache, or shown inside another site.
const RESPONSE_HEADERS: [(header::HeaderName, &str); 4] = [
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (header::X_FRAME_OPTIONS, "DENY"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

pub struct Guard {
    port: u16,
    /// The first part of every path.
    pub secret: String,
    /// Other users of the machine can read the arguments of a browser, so it is started with this and not with the
    /// secret.
    ticket: String,
    is_ticket_used: AtomicBool,
}

fn random_word() -> Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| anyhow!("the system gives no random numbers: {error}"))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

/// It takes the same time wherever the two differ, so the time of a refusal tells nothing about the secret.
fn is_same(given: &str, secret: &str) -> bool {
    let difference = given.bytes().zip(secret.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
    given.len() == secret.len() && difference == 0
}

impl Guard {
    pub fn new(port: u16) -> Result<Self> {
        Ok(Self { port, secret: random_word()?, ticket: random_word()?, is_ticket_used: false.into() })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.secret)
    }

    pub fn ticket_address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.ticket)
    }

    /// A browser leaves out the port if it is 80.
    fn is_own_host(&self, host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name) && port.parse() == Ok(self.port)
    }

    /// The answer to a request that may not go on.
    fn turn_away(&self, path: &str, headers: &HeaderMap) -> Option<Response> {
        let refusal = |reason: &'static str| Some((StatusCode::FORBIDDEN, reason).into_response());
        let text =
            |name: header::HeaderName| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let is_own_origin =
            |origin: &str| origin.strip_prefix("http://").is_some_and(|it| self.is_own_host(it));
        let given = path.split('/').nth(1).unwrap_or_default();
        if !text(header::HOST).is_some_and(|host| self.is_own_host(host)) {
            refusal("This request names another host.")
        } else if !text(header::ORIGIN).is_none_or(is_own_origin) {
            refusal("This request comes from another site.")
        } else if is_same(given, &self.ticket) && !self.is_ticket_used.swap(true, Relaxed) {
            Some(Redirect::to(&format!("/{}/", self.secret)).into_response())
        } else if !is_same(given, &self.secret) {
            refusal("Open the address that `bgtool open` has printed. It is new for each run.")
        } else {
            None
        }
    }
}

pub async fn admit(State(state): State<Arc<ServerState>>, request: Request, next: Next) -> Response {
    let mut response = match state.guard.turn_away(request.uri().path(), request.headers()) {
        Some(response) => response,
        None => next.run(request).await,
    };
    for (name, value) in RESPONSE_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
