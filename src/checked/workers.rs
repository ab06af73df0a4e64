//! Runs jobs on a pool of threads and hands their results on in order, with only a few in flight.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, sync_channel};

use rayon::ThreadPool;

/// Jobs in flight keep every thread busy while an earlier job finishes. Each may hold megabytes of output.
const LEAST_IN_FLIGHT: usize = 12;
const IN_FLIGHT_PER_THREAD: usize = 2;

/// Takes one job.
pub type Submit<'a, J, E> = &'a mut dyn FnMut(J) -> Result<(), E>;

/// `produce` submits the jobs, `work` does them, and `consume` gets their results on this thread.
pub fn ordered<J: Send, R: Send, E>(
    pool: Option<ThreadPool>,
    produce: impl FnOnce(Submit<'_, J, E>) -> Result<(), E>,
    work: impl Fn(J) -> R + Sync,
    mut consume: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    let Some(pool) = pool else { return produce(&mut |job| consume(work(job))) };
    let most = LEAST_IN_FLIGHT.max(IN_FLIGHT_PER_THREAD * pool.current_num_threads());
    let work = &work;
    let has_ended = &AtomicBool::new(false);
    // A job sends no result only if it panics, and the scope passes that on.
    let mut finish = |job: Receiver<R>| job.recv().map_or(Ok(()), &mut consume);
    pool.in_place_scope_fifo(|scope| {
        let mut in_flight = VecDeque::new();
        let produced = produce(&mut |job| {
            let (sender, receiver) = sync_channel(1);
            scope.spawn_fifo(move |_| {
                if !has_ended.load(Ordering::Relaxed) {
                    drop(sender.send(work(job)));
                }
            });
            in_flight.push_back(receiver);
            if in_flight.len() < most {
                return Ok(());
            }
            in_flight.pop_front().map_or(Ok(()), &mut finish)
        });
        let result = produced.and_then(|()| in_flight.into_iter().try_for_each(finish));
        has_ended.store(true, Ordering::Relaxed);
        result
    })
}
