//! A progress bar on standard error, if that is a terminal and the work lasts.

use std::{
    io::{self, IsTerminal},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const DELAY: Duration = Duration::from_secs(1);
const STEPS: u64 = 1000;

pub struct Progress(Option<ProgressBar>);

impl Progress {
    pub const NONE: Progress = Progress(None);

    pub fn start() -> Progress {
        Progress::with_template(true, true)
    }

    /// For work that prints as it goes. On a terminal that output is the progress, and a bar would garble it.
    pub fn beside_output(has_known_end: bool) -> Progress {
        Progress::with_template(!io::stdout().is_terminal(), has_known_end)
    }

    fn with_template(wanted: bool, has_known_end: bool) -> Progress {
        Progress((wanted && io::stderr().is_terminal()).then(|| {
            let template =
                if has_known_end { "{bar:40} {percent}% {elapsed}" } else { "{human_pos} lines {elapsed}" };
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            let bar =
                ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::hidden()).with_style(style);
            let later = bar.downgrade();
            thread::spawn(move || {
                thread::sleep(DELAY);
                if let Some(bar) = later.upgrade() {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    bar.enable_steady_tick(DELAY / 5);
                }
            });
            bar
        }))
    }

    /// Sets the share that is done, from 0 to 1.
    pub fn set(&self, share: f64) {
        self.0.iter().for_each(|bar| bar.set_position((share * STEPS as f64) as u64));
    }

    /// For long work, which only a signal stops.
    pub fn goes_on(&self) -> impl FnMut(f64) -> bool {
        |share| {
            self.set(share);
            true
        }
    }

    pub fn count_line(&self) {
        self.0.iter().for_each(|bar| bar.inc(1));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.iter().for_each(ProgressBar::finish_and_clear);
    }
}
