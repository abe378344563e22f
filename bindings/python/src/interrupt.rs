//! Long work with the GIL released, which Ctrl-C can still stop.

use std::time::{Duration, Instant};

use pyo3::prelude::*;

use crate::convert::raised;

/// Taking the GIL back can mean a wait, so it is done seldom.
const BETWEEN_CHECKS: Duration = Duration::from_millis(50);

/// `work` is given the function that says whether to go on. What a signal handler raises is raised here.
pub fn interruptible<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&mut dyn FnMut(f64) -> bool) -> Result<T, hupai::Error> + Send,
) -> PyResult<T> {
    let (mut checked, mut signals) = (Instant::now(), Ok(()));
    let answer = py.detach(|| {
        work(&mut |_| {
            if signals.is_ok() && checked.elapsed() > BETWEEN_CHECKS {
                (signals, checked) = (Python::attach(|py| py.check_signals()), Instant::now());
            }
            signals.is_ok()
        })
    });
    signals.and(answer.map_err(raised))
}
