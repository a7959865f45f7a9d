//! Work that a crowd can ask for, kept off the threads that carry moves.

use std::sync::Arc;
use std::thread;

use tokio::runtime::Handle;
use tokio::sync::{Semaphore, oneshot};

#[cfg(target_os = "linux")]
const NICENESS: i32 = 10;

/// Runs a few jobs at a time, in order, each on a thread of its own that gives way to moves.
pub(super) struct Lane(Arc<Semaphore>);

impl Lane {
    pub(super) fn new(width: usize) -> Self {
        Self(Arc::new(Semaphore::new(width)))
    }

    /// A job whose caller leaves before its turn is never run. It must not wait for a client, or
    /// for another job in the same lane.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        job: impl Future<Output = T> + Send + 'static,
    ) -> T {
        let turn = self.0.clone().acquire_owned().await;
        let (runtime, (finish, finished)) = (Handle::current(), oneshot::channel());
        // Not one of tokio's, since a thread that has lowered its priority cannot raise it again.
        thread::spawn(move || {
            let _turn = turn;
            // Elsewhere this would slow the whole process, and not the one thread.
            #[cfg(target_os = "linux")]
            rustix::process::nice(NICENESS).ok();
            _ = finish.send(runtime.block_on(job));
        });
        finished.await.expect("the job does not panic")
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    use super::*;

    /// The test's runtime has one thread, which the first job would block if it ran there.
    #[tokio::test]
    async fn a_busy_job_holds_up_its_lane_and_nothing_else() {
        let lane = Lane::new(1);
        let (start, started) = oneshot::channel();
        let (release, released) = mpsc::channel();
        let overtake = release.clone();
        let busy = lane.run(async move {
            start.send(()).unwrap();
            released.recv_timeout(Duration::from_secs(60))
        });
        let behind = lane.run(async move { overtake.send("the next job").ok() });
        let meanwhile = async {
            started.await.unwrap();
            release.send("the async thread").unwrap();
        };
        assert_eq!(tokio::join!(busy, behind, meanwhile).0, Ok("the async thread"));
    }
}
