//! Paired measurements, and the lines that report them.

use cpu_time::ProcessTime;

pub const ROUNDS: usize = 30;
/// Student's t for 95% over that many rounds.
const T_95: f64 = 2.045;

/// The seconds of processor time that the work takes, on all threads.
pub fn timed(work: impl FnOnce()) -> f64 {
    let start = ProcessTime::now();
    work();
    start.elapsed().as_secs_f64()
}

/// Whether the command line asks for this benchmark: by a part of its name, or by naming none.
pub fn is_wanted(name: &str) -> bool {
    let filters: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    filters.is_empty() || filters.iter().any(|filter| name.contains(filter))
}

/// Prints the ratio of two series, in which each round's pair was measured side by side.
pub fn report(
    name: &str,
    size: usize,
    unit: &str,
    target: Option<f64>,
    pairs: impl IntoIterator<Item = (f64, f64)>,
) {
    let pairs: Vec<_> = pairs.into_iter().collect();
    let count = pairs.len() as f64;
    let ours = pairs.iter().map(|pair| pair.0).sum::<f64>() / count;
    let baseline = pairs.iter().map(|pair| pair.1).sum::<f64>() / count;
    let ratio = ours / baseline;
    // The standard error of a ratio of means, by the delta method. A single pair has none.
    let squares: f64 = pairs.iter().map(|(ours, baseline)| (ours - ratio * baseline).powi(2)).sum();
    let margin = T_95 * (squares / (count - 1.0).max(1.0) / count).sqrt() / baseline.abs();
    let (low, high) = (ratio - margin, ratio + margin);
    let verdict = target.map(|target| match (high <= target, low > target) {
        (true, _) => "met",
        (_, true) => "missed",
        _ => "unresolved",
    });
    if std::env::args().any(|argument| argument == "--json") {
        let line = serde_json::json!({
            "name": name, "size": size, "ours": ours, "baseline": baseline, "ratio": ratio, "unit": unit,
            "low": low, "high": high, "target": target, "verdict": verdict,
        });
        println!("{line}");
    } else {
        let verdict = target.zip(verdict).map(|(target, verdict)| format!("target {target}: {verdict}"));
        println!(
            "{name:<24}{size:>6}  {ours:>10.2} / {baseline:>10.2} {unit:<18}{ratio:>6.2} [{low:.2}, {high:.2}]  {}",
            verdict.unwrap_or_default()
        );
    }
}
