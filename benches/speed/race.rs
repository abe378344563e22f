//! Times contenders with `criterion`, and reports their ratios.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use criterion::{Criterion, SamplingMode, Throughput};

pub struct Races {
    criterion: Criterion,
    rows: Vec<String>,
}

/// The median seconds for one item, or `None` if the command line filtered the benchmark out.
pub type Time = Option<f64>;

impl Races {
    pub fn new() -> Races {
        let criterion = Criterion::default().sample_size(20).warm_up_time(Duration::from_millis(300));
        Races {
            criterion: criterion.measurement_time(Duration::from_secs(1)).configure_from_args(),
            rows: Vec::new(),
        }
    }

    /// Times `job` on each of `items`.
    pub fn time<T, R>(&mut self, group: &str, name: &str, items: &[T], mut job: impl FnMut(&T) -> R) -> Time {
        let mut samples = Vec::new();
        let mut group = self.criterion.benchmark_group(group);
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(items.len() as u64));
        group.bench_function(name, |bencher| {
            bencher.iter_custom(|rounds| {
                let start = Instant::now();
                for _ in 0..rounds {
                    for item in items {
                        black_box(job(black_box(item)));
                    }
                }
                let elapsed = start.elapsed();
                samples.push(elapsed.as_secs_f64() / rounds as f64 / items.len() as f64);
                elapsed
            });
        });
        samples.sort_by(f64::total_cmp);
        samples.get(samples.len() / 2).copied()
    }

    /// Records that `ours` must be at least `target` times as fast as `baseline`.
    pub fn compare(&mut self, job: &str, ours: Time, baseline: Time, target: f64) {
        if let (Some(ours), Some(baseline)) = (ours, baseline) {
            let (ratio, [ours, baseline]) = (baseline / ours, [ours, baseline].map(shown));
            let verdict = if ratio < target { " MISSED" } else { "" };
            self.rows.push(format!("| {job} | {ours} | {baseline} | {ratio:.1} | {target}{verdict} |"));
        }
    }

    /// Records a time that has no baseline.
    pub fn note(&mut self, job: &str, ours: Time) {
        self.rows.extend(ours.map(|ours| format!("| {job} | {} | | | |", shown(ours))));
    }

    pub fn report(self) {
        println!("| Job | hupai | Baseline | Times as fast | Target |\n| --- | --- | --- | --- | --- |");
        println!("{}", self.rows.join("\n"));
    }
}

fn shown(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.1} ns", seconds * 1e9),
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        _ => format!("{:.1} ms", seconds * 1e3),
    }
}
