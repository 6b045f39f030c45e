//! Running a library on a file that may be damaged, so that its panic or endless loop is a refusal.

use crate::list::problem::Problem;

/// The page guards every request that has a file, as WebAssembly has no threads.
#[cfg(target_arch = "wasm32")]
pub(super) fn guarded<T>(work: impl FnOnce() -> Result<T, Problem>) -> Result<T, Problem> {
    work()
}

#[cfg(not(target_arch = "wasm32"))]
pub(super) use threaded::guarded;

#[cfg(not(target_arch = "wasm32"))]
mod threaded {
    use std::cell::RefCell;
    use std::sync::{Once, mpsc};
    use std::time::Duration;
    use std::{panic, thread};

    use super::Problem;

    const PATIENCE: Duration = Duration::from_secs(20);
    /// Libraries recurse into what a file nests.
    const STACK_BYTES: usize = 256 << 20;

    thread_local! {
        /// On a guarded thread, what tells the one that waits of a panic.
        static ALARM: RefCell<Option<Box<dyn FnOnce()>>> = RefCell::default();
    }

    pub(in super::super) fn guarded<T: Send + 'static>(
        work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        within(PATIENCE, work)
    }

    fn within<T: Send + 'static>(
        patience: Duration,
        work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                let Some(alarm) = ALARM.take() else { return report(info) };
                alarm();
                // A release build aborts once the hook returns, so this thread just stays here.
                #[cfg(panic = "abort")]
                loop {
                    thread::park();
                }
            }));
        });
        let (answer, answered) = mpsc::channel();
        let alarm = answer.clone();
        let run = move || {
            ALARM.set(Some(Box::new(move || drop(alarm.send(Err(Problem::ReaderFailed))))));
            drop(answer.send(work()));
        };
        thread::Builder::new().stack_size(STACK_BYTES).spawn(run).map_err(Problem::unreadable)?;
        answered.recv_timeout(patience).unwrap_or(Err(Problem::ReaderFailed))
    }

    #[cfg(test)]
    mod tests {
        use super::*;

        #[test]
        fn a_panic_and_a_hang_are_refusals() {
            assert_eq!(guarded(|| Ok(7)), Ok(7));
            assert_eq!(guarded::<()>(|| panic!("in a library")), Err(Problem::ReaderFailed));
            let (_never, waiting) = mpsc::channel::<()>();
            let hang = move || Ok(waiting.recv());
            assert_eq!(within(Duration::from_millis(10), hang), Err(Problem::ReaderFailed));
        }
    }
}
