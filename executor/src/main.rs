//! Plays, records and replays the demo.

mod check;
mod log;

use clap::{Parser, Subcommand};
use fyrox::{
    dpi::LogicalSize,
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    window::WindowAttributes,
};
use game::{ARENA, Game, Outcome, Plan, replay::Replay};
use std::{path::PathBuf, process::ExitCode};

/// Plays the Super Item demo. Run it from the project's folder.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// The scene to play or record. The editor's Play button passes it.
    #[arg(long = "override-scene", visible_alias = "scene", value_name = "FILE", default_value = ARENA, global = true)]
    scene: PathBuf,
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Find mistakes in items and characters. Fails if any is an error.
    Check {
        /// Scenes, prefabs, Offsets assets, or folders of them.
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Play, and write the inputs to a replay file.
    Record {
        /// The file to write.
        file: PathBuf,
    },
    /// Play a replay file, and print its events as one JSON object a line.
    Replay {
        /// The file to play.
        file: PathBuf,
        /// Use no window or sound, and run as fast as possible.
        #[arg(long)]
        headless: bool,
        /// Ticks a second.
        #[arg(long, value_name = "HZ", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=10_000))]
        rate: u32,
        /// Save a PNG in this folder at each Shot in the file.
        #[arg(long, value_name = "DIR", conflicts_with = "headless")]
        shots: Option<PathBuf>,
    },
}

fn main() -> ExitCode {
    let logger = log::to_stderr();
    let result = run(Cli::parse());
    drop(logger);
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { scene, task }: Cli) -> Result<(), String> {
    match task {
        Some(Task::Check { paths }) => check::run(&paths),
        None => play(window()?, Plan::Play { scene, record: None }),
        Some(Task::Record { file }) => play(steady(window()?, 60), Plan::Play { scene, record: Some(file) }),
        Some(Task::Replay { file, headless, rate, shots }) => {
            let replay = Replay::load(&file)?;
            if let Some(folder) = &shots {
                std::fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
            }
            let executor = if headless { Executor::new(None) } else { window()? };
            play(steady(executor, rate), Plan::Replay { replay, hurry: headless || shots.is_some(), shots })
        }
    }
}

fn window() -> Result<Executor, String> {
    let event_loop = EventLoop::new().map_err(|error| {
        format!("no window can be opened ({error}). Without a display, use `replay FILE --headless`")
    })?;
    let graphics = GraphicsContextParams {
        window_attributes: WindowAttributes::default()
            .with_title("Super Item")
            .with_inner_size(LogicalSize::new(1280, 720)),
        ..GraphicsContextParams::default()
    };
    Ok(Executor::from_params(Some(event_loop), graphics))
}

/// Makes every tick the same length and the files fixed, as a replay needs.
fn steady(mut executor: Executor, rate: u32) -> Executor {
    executor.set_desired_update_rate(rate as f32);
    executor.set_throttle_threshold(f32::INFINITY);
    executor.set_resource_hot_reloading_enabled(false);
    executor
}

fn play(mut executor: Executor, plan: Plan) -> Result<(), String> {
    let outcome = Outcome::default();
    executor.add_plugin(Game::new(plan, outcome.clone()));
    executor.run();
    outcome.result()
}
