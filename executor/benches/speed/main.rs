//! The benchmarks of `docs/performance.md`. Run them with `./run bench`.

mod battle;
mod chores;
mod fire;
mod idle;
mod projectiles;
#[path = "../../../bench/report.rs"]
mod report;
mod sim;

#[path = "../../../bench/heap.rs"]
mod heap;

fn main() {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).unwrap();
    fyrox::core::log::Log::enable_writing_to_stdout(false);
    let benchmarks: [(&str, fn()); 4] = [
        ("fire_vs_script fire_vs_leafwing", fire::run),
        ("idle", idle::run),
        ("projectiles", projectiles::run),
        ("battle", battle::run),
    ];
    benchmarks.into_iter().filter(|(name, _)| report::is_wanted(name)).for_each(|(_, run)| run());
    chores::run();
}
