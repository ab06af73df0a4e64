//! Runs jobs on a pool of threads and hands their results on in order, with only a few in flight.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, sync_channel};

use anyhow::Result;

/// Each job in flight may hold a few megabytes of output.
const MOST_IN_FLIGHT: usize = 12;

/// Takes one job.
pub type Submit<'a, J> = &'a mut dyn FnMut(J) -> Result<()>;

/// `produce` submits the jobs, `work` does them, and `consume` gets their results on this thread.
pub fn ordered<J: Send, R: Send>(
    threads: usize,
    produce: impl FnOnce(Submit<'_, J>) -> Result<()>,
    work: impl Fn(J) -> R + Sync,
    mut consume: impl FnMut(R) -> Result<()>,
) -> Result<()> {
    let pool = (threads > 1)
        .then(|| rayon::ThreadPoolBuilder::new().num_threads(threads.min(MOST_IN_FLIGHT)).build().ok())
        .flatten();
    let Some(pool) = pool else { return produce(&mut |job| consume(work(job))) };
    pool.in_place_scope_fifo(|scope| {
        let (mut in_flight, work) = (VecDeque::<Receiver<R>>::new(), &work);
        produce(&mut |job| {
            let (sender, receiver) = sync_channel(1);
            // The receiver is gone only when the run has already failed.
            scope.spawn_fifo(move |_| drop(sender.send(work(job))));
            in_flight.push_back(receiver);
            let is_full = in_flight.len() >= MOST_IN_FLIGHT;
            in_flight.pop_front_if(|_| is_full).map_or(Ok(()), |oldest| consume(oldest.recv()?))
        })?;
        in_flight.into_iter().try_for_each(|result| consume(result.recv()?))
    })
}
