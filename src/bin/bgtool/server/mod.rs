//! The live board: requests come in, the library answers them, and the page's model goes out.

mod explore;
mod game;
mod guard;
pub mod model;
mod practice;
mod progress;
mod record_file;
mod rollouts;
mod routes;
mod sheet;
mod shelf;
mod typed;

use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use guard::Guard;
use practice::Deck;
use rollouts::Rollouts;
pub use shelf::Shelf;

/// All that the server remembers between requests. No lock is held during a long search, so none blocks another.
struct ServerState {
    guard: Guard,
    shelf: Mutex<Shelf>,
    rollouts: Mutex<Rollouts>,
    deck: Mutex<Option<Deck>>,
}

/// A request that has failed leaves its data whole, so a poisoned lock is as good as any.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Server {
    listener: TcpListener,
    state: Arc<ServerState>,
}

impl Server {
    /// It listens on this machine only. Port 0 means any that is free.
    pub fn bind(port: u16, shelf: Shelf) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("cannot listen on port {port}"))?;
        let guard = Guard::new(listener.local_addr()?.port())?;
        let state =
            ServerState { guard, shelf: shelf.into(), rollouts: Mutex::default(), deck: Mutex::default() };
        Ok(Self { listener, state: state.into() })
    }

    pub fn address(&self) -> String {
        self.state.guard.address()
    }

    /// The address to start a browser with. It works once, and leads to [`address`](Self::address).
    pub fn first_visit(&self) -> String {
        self.state.guard.ticket_address()
    }

    /// Serves until the process is ended. Every change is on disk before it is answered, so any moment is safe.
    pub fn run(self) -> Result<()> {
        self.listener.set_nonblocking(true)?;
        let router = routes::router(self.state)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            Ok(axum::serve(tokio::net::TcpListener::from_std(self.listener)?, router).await?)
        })
    }
}
