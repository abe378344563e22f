//! Times a job and its baseline in turns under `criterion`, and reports their ratio.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use criterion::{Criterion, SamplingMode};

pub struct Races {
    criterion: Criterion,
    rows: Vec<String>,
}

/// Does some work once, and gives its time for one item.
pub trait Lap: FnMut() -> f64 {}
impl<F: FnMut() -> f64> Lap for F {}

/// A lap that runs `job` on each of `items`.
pub fn over<T, R>(items: &[T], mut job: impl FnMut(&T) -> R) -> impl Lap {
    move || {
        let start = Instant::now();
        for item in items {
            black_box(job(black_box(item)));
        }
        start.elapsed().as_secs_f64() / items.len() as f64
    }
}

impl Races {
    pub fn new() -> Races {
        let criterion = Criterion::default().sample_size(20).warm_up_time(Duration::from_millis(300));
        let criterion = criterion.measurement_time(Duration::from_secs(1)).configure_from_args();
        Races { criterion, rows: Vec::new() }
    }

    /// `ours` must be at least `target` times as fast as `baseline`. They take turns, so that a busy spell on the
    /// machine slows both. A target of 0 is none.
    pub fn compare(&mut self, job: &str, target: f64, ours: impl Lap, mut baseline: impl Lap) {
        let laps = self.laps(job, ours, &mut baseline);
        self.add_laps(job, &laps, target);
    }

    /// The same for a job that times itself in another process, and so needs only a few turns.
    pub fn compare_apart(&mut self, job: &str, target: f64, mut ours: impl Lap, mut baseline: impl Lap) {
        // A lap that does nothing tells whether the command line asks for this job, and for more than a check.
        let turns = self.laps(job, over(&[(); 1000], |()| ()), || 0.0).len().min(5);
        let laps: Vec<[f64; 2]> = (0..turns).map(|_| [ours(), baseline()]).collect();
        self.add_laps(job, &laps, target);
    }

    fn add_laps(&mut self, job: &str, laps: &[[f64; 2]], target: f64) {
        if let Some([ours, baseline]) = middle(laps, |[ours, baseline]| baseline / ours) {
            self.add(job, [ours, baseline].map(shown), baseline / ours, target);
        }
    }

    /// For jobs whose times differ widely: the geometric means over `items`, of the best of three turns. The two sides
    /// must agree on each answer.
    pub fn compare_each<T>(
        &mut self,
        job: &str,
        target: f64,
        items: &[T],
        ours: impl Fn(&T) -> f64,
        baseline: impl Fn(&T) -> f64,
    ) {
        let Some(turns) =
            Some(self.laps(job, over(&items[..1], &ours), || 0.0).len().min(3)).filter(|&turns| turns > 0)
        else {
            return;
        };
        let mut means = [1.0; 2];
        for item in items.chunks(1) {
            assert!((ours(&item[0]) - baseline(&item[0])).abs() < 1e-6);
            let laps: Vec<_> = (0..turns).map(|_| [over(item, &ours)(), over(item, &baseline)()]).collect();
            (0..2).for_each(|side| {
                means[side] *=
                    laps.iter().map(|lap| lap[side]).fold(f64::MAX, f64::min).powf(1.0 / items.len() as f64)
            });
        }
        self.add(job, means.map(shown), means[1] / means[0], target);
    }

    fn add(&mut self, job: &str, [ours, baseline]: [String; 2], ratio: f64, target: f64) {
        let times =
            |ratio: f64| if ratio < 0.85 { format!("1/{:.1}", 1.0 / ratio) } else { format!("{ratio:.1}") };
        let verdict = if ratio < target { " MISSED" } else { "" };
        self.rows.push(format!(
            "| {job} | {ours} | {baseline} | {} | {}{verdict} |",
            times(ratio),
            if target > 0.0 { times(target).replace(".0", "") } else { String::new() }
        ));
    }

    /// Times a job that has no baseline.
    pub fn note(&mut self, job: &str, ours: impl Lap) {
        let time = middle(&self.laps(job, ours, || 0.0), |[ours, _]| ours).map(|[ours, _]| shown(ours));
        self.rows.extend(time.map(|time| format!("| {job} | {time} | | | |")));
    }

    pub fn report(self) {
        println!("| Job | hupai | Baseline | Times as fast | Target |\n| --- | --- | --- | --- | --- |");
        println!("{}", self.rows.join("\n"));
    }

    /// There are none if the command line filters the job out. `criterion` tracks our side, lap by lap.
    fn laps(&mut self, job: &str, mut ours: impl Lap, mut baseline: impl Lap) -> Vec<[f64; 2]> {
        let mut laps = Vec::new();
        let mut group = self.criterion.benchmark_group("lap");
        group.sampling_mode(SamplingMode::Flat).bench_function(job.replace('`', ""), |bencher| {
            bencher.iter_custom(|rounds| {
                let round = |_| {
                    let start = Instant::now();
                    let (ours, elapsed) = (ours(), start.elapsed());
                    laps.push([ours, baseline()]);
                    elapsed
                };
                (0..rounds).map(round).sum()
            });
        });
        laps
    }
}

/// The pair of laps whose `key` is the median. Its two times then agree with the ratio beside them.
fn middle(laps: &[[f64; 2]], key: fn([f64; 2]) -> f64) -> Option<[f64; 2]> {
    let mut laps = laps.to_vec();
    laps.sort_by(|&a, &b| key(a).total_cmp(&key(b)));
    laps.get(laps.len() / 2).copied()
}

fn shown(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.1} ns", seconds * 1e9),
        ..1e-3 => format!("{:.2} µs", seconds * 1e6),
        _ => format!("{:.2} ms", seconds * 1e3),
    }
}
