//! One play-through: its scene, and where its inputs come from and go to.

use crate::{
    controls::{Controls, Hotkey},
    hud::Hud,
    player::Player,
    quick_save::{self, QUICK_SAVE},
    replay::{Input, Replay, Seconds},
    shots, transcript,
};
use fyrox::{
    core::{futures::executor::block_on, log::Log, pool::Handle},
    engine::GraphicsContext,
    event::Event,
    graph::SceneGraph,
    plugin::PluginContext,
    renderer::QualitySettings,
    scene::{Scene, SceneLoader, graph::Graph, node::Node},
};
use fyrox_super_item::prelude::*;
use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
    time::Duration,
};

/// A recording is written this often, in seconds, so that a crash loses little of it.
const SAVE_INTERVAL: f32 = 1.0;

/// What the game is to do.
#[derive(Debug)]
pub enum Plan {
    /// Play by keyboard and mouse.
    Play {
        /// The scene.
        scene: PathBuf,
        /// Where to write a replay, if anywhere.
        record: Option<PathBuf>,
    },
    /// Play a replay, and print its events.
    Replay {
        /// The replay.
        replay: Replay,
        /// Run as fast as possible instead of in real time.
        hurry: bool,
        /// The folder for its pictures, if they are wanted.
        shots: Option<PathBuf>,
    },
}

/// Where a game leaves the reason that it stopped early, for whoever ran it.
#[derive(Clone, Debug, Default)]
pub struct Outcome(Arc<OnceLock<String>>);

impl Outcome {
    pub(crate) fn fail(&self, error: String) {
        self.0.get_or_init(|| error);
    }

    /// The first failure, if there was one.
    pub fn result(&self) -> Result<(), String> {
        self.0.get().cloned().map_or(Ok(()), Err)
    }
}

#[derive(Debug)]
pub(crate) struct Session {
    scene: Handle<Scene>,
    player: Handle<Node>,
    source: Source,
    bindings: Vec<Binding>,
    cursor: EventCursor,
    hud: Option<Hud>,
    shows_overlay: bool,
}

#[derive(Debug)]
enum Source {
    Live { controls: Controls, recording: Option<Recording> },
    Replay(Playback),
}

#[derive(Debug)]
struct Recording {
    path: PathBuf,
    replay: Replay,
    saved: Time,
}

#[derive(Debug)]
struct Playback {
    replay: Replay,
    next: usize,
    end: Time,
    hurry: bool,
    shots: Option<PathBuf>,
    /// Pictures to take once the tick that they fall in has been played.
    due_shots: Vec<String>,
}

impl Session {
    pub fn begin(plan: Plan, ctx: &mut PluginContext) -> Result<Self, String> {
        let (path, seed, source) = match plan {
            Plan::Play { scene, record } => {
                let replay = Replay { version: Version, scene: scene.clone(), seed: 0, inputs: Vec::new() };
                let recording = record.map(|path| Recording { path, replay, saved: Time::ZERO });
                (scene, 0, Source::Live { controls: Controls::default(), recording })
            }
            Plan::Replay { replay, hurry, shots } => {
                let (path, seed, end) = (replay.scene.clone(), replay.seed, replay.end());
                (
                    path,
                    seed,
                    Source::Replay(Playback { replay, next: 0, end, hurry, shots, due_shots: Vec::new() }),
                )
            }
        };
        let mut scene = load_scene(&path, ctx)?;
        let graph = &mut scene.graph;
        graph.set_item_seed(seed);
        let player = player_of(graph);
        let bindings = graph
            .try_get_script_of::<ItemInput>(player)
            .map(|input| input.bindings.to_vec())
            .unwrap_or_default();
        if matches!(source, Source::Replay(_)) {
            let node = graph.try_get_node_mut(player).map_err(|_| {
                format!(
                    "{}: it has no node with a Player script. Add data/characters/player.rgs to it",
                    path.display()
                )
            })?;
            // The keyboard must not join in.
            let input = node.scripts().position(|script| script.cast::<ItemInput>().is_some());
            if let Some(index) = input {
                node.remove_script(index);
            }
        }
        Ok(Self {
            scene: ctx.scenes.add(scene),
            player,
            source,
            bindings,
            cursor: EventCursor::default(),
            hud: None,
            shows_overlay: false,
        })
    }

    pub fn update(&mut self, ctx: &mut PluginContext) -> Result<(), String> {
        let graph = &ctx.scenes[self.scene].graph;
        let mut events = graph.item_events(&mut self.cursor).to_vec();
        events.sort_by_key(|event| event.time);
        let now = graph.item_time();

        if let GraphicsContext::Initialized(graphics) = &mut ctx.graphics_context {
            let hud = self.hud.get_or_insert_with(|| {
                Log::verify(graphics.renderer.set_quality_settings(&quality()));
                let manager =
                    graph.try_get_script_of::<SuperItemManager>(self.player).cloned().unwrap_or_default();
                Hud::new(ctx.user_interfaces, &manager, &self.bindings)
            });
            hud.update(ctx.user_interfaces.first_mut(), graph, self.player, &events, ctx.dt);
            hud.overlay.show(ctx.user_interfaces.first(), graph, self.shows_overlay.then_some(self.player));
        }

        match &mut self.source {
            Source::Live { controls, recording } => {
                let graph = &mut ctx.scenes[self.scene].graph;
                let (Some(now), Ok(player)) = (now, graph.try_get_script_of::<Player>(self.player)) else {
                    return Ok(());
                };
                let inputs = controls.take_inputs(player, ctx.dt);
                inputs.iter().for_each(|input| perform(graph, self.player, now, now, input));
                match recording {
                    Some(recording) => recording.add(now, inputs, &events, self.player),
                    None => Ok(()),
                }
            }
            Source::Replay(playback) => {
                let lines: String = events.iter().map(|event| transcript::line(graph, event)).collect();
                let reader_left = match io::stdout().write_all(lines.as_bytes()) {
                    Err(error) if error.kind() == io::ErrorKind::BrokenPipe => true,
                    result => result.map(|()| false).map_err(|error| format!("standard output: {error}"))?,
                };
                if playback.hurry {
                    // The executor ticks again at once for as long as it lags.
                    *ctx.lag = 2.5 * ctx.dt;
                }
                playback.take_shots(self.scene, ctx)?;
                wait_for_resources(ctx);
                match now {
                    Some(now) if now >= playback.end || reader_left => {
                        *ctx.lag = 0.0;
                        ctx.scenes[self.scene].enabled.set_value_silent(false);
                        ctx.loop_controller.exit();
                    }
                    Some(now) => playback.feed(&mut ctx.scenes[self.scene].graph, self.player, now, ctx.dt),
                    None => {}
                }
                Ok(())
            }
        }
    }

    pub fn on_os_event(&mut self, event: &Event<()>, ctx: &mut PluginContext) -> Result<(), String> {
        let Source::Live { controls, recording } = &mut self.source else {
            return Ok(());
        };
        if let (Event::LoopExiting, Some(recording)) = (event, recording) {
            recording.save(ctx.scenes[self.scene].graph.item_time().unwrap_or_default())?;
        }
        let notice = match controls.on_os_event(event, ctx) {
            None => return Ok(()),
            Some(Hotkey::Overlay) => {
                self.shows_overlay = !self.shows_overlay;
                String::new()
            }
            Some(Hotkey::Save) => match quick_save::save(&mut ctx.scenes[self.scene], QUICK_SAVE.as_ref()) {
                Ok(()) => "Saved".into(),
                Err(error) => format!("Not saved: {QUICK_SAVE}: {error}"),
            },
            Some(Hotkey::Load) => {
                self.quick_load(ctx).map_or_else(|why| format!("Not loaded: {why}"), |()| "Loaded".into())
            }
        };
        ctx.scenes[self.scene].graph.set_item_tracing(self.shows_overlay);
        if let Some(hud) = &mut self.hud {
            hud.tell(ctx.user_interfaces.first(), notice);
        }
        Ok(())
    }

    /// The game goes on as it was unless the whole save can be read.
    fn quick_load(&mut self, ctx: &mut PluginContext) -> Result<(), String> {
        let Source::Live { controls, recording: None } = &mut self.source else {
            return Err("a recording could not replay that".into());
        };
        if !Path::new(QUICK_SAVE).exists() {
            return Err("nothing is saved yet. Press F5 first".into());
        }
        let scene = load_scene(QUICK_SAVE.as_ref(), ctx)?;
        controls.forget_way();
        (self.player, self.cursor) = (player_of(&scene.graph), EventCursor::default());
        ctx.scenes.remove(self.scene);
        self.scene = ctx.scenes.add(scene);
        Ok(())
    }
}

fn player_of(graph: &Graph) -> Handle<Node> {
    graph.find_first_by_script::<Player>(graph.get_root()).map_or(Handle::NONE, |(node, _)| node)
}

/// Enough for simple shapes, and playable on a software renderer.
fn quality() -> QualitySettings {
    let mut quality = QualitySettings::low();
    (quality.fxaa, quality.csm_settings.size, quality.csm_settings.pcf) = (true, 1024, true);
    quality
}

/// Loads in one go, since a scene that started while files were loading would not replay alike.
fn load_scene(path: &Path, ctx: &PluginContext) -> Result<Scene, String> {
    let resources = ctx.resource_manager;
    let io = resources.resource_io();
    let loading = SceneLoader::from_file(
        path,
        io.as_ref(),
        ctx.serialization_context.clone(),
        ctx.dyn_type_constructors.clone(),
        resources.clone(),
    );
    let (loader, _) = block_on(loading).map_err(|error| {
        format!("{}: the scene cannot be loaded ({error}). Give a scene's path from the project's folder, and run from there", path.display())
    })?;
    let scene = block_on(loader.finish());
    wait_for_resources(ctx);
    match scene.graph.item_load_error() {
        Some(error) => Err(format!("{}: the state of its items cannot be read: {error}", path.display())),
        None => Ok(scene),
    }
}

fn wait_for_resources(ctx: &PluginContext) {
    while ctx.resource_manager.state().count_pending_resources() > 0 {
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Carries out one input at `time`, within the tick that starts at `now`.
fn perform(graph: &mut Graph, player: Handle<Node>, now: Time, time: Time, input: &Input) {
    let commands = match input {
        Input::Press(id) => vec![Command::InputDown(id.clone())],
        Input::Release(id) => vec![Command::InputUp(id.clone())],
        Input::Tap(id) => vec![Command::InputDown(id.clone()), Command::InputUp(id.clone())],
        Input::ReleaseAll => vec![Command::ReleaseAll],
        Input::Move { .. } | Input::Look { .. } | Input::Shot(_) | Input::End => Vec::new(),
    };
    commands.into_iter().for_each(|command| graph.command_at(player, time, command));
    if let Ok(player) = graph.try_get_script_of_mut::<Player>(player) {
        player.steer(time.since(now), input);
    }
}

impl Playback {
    fn feed(&mut self, graph: &mut Graph, player: Handle<Node>, now: Time, dt: f32) {
        let until = self.end.min(now + Time::from_tick(dt));
        while let Some((time, input)) = self.replay.inputs.get(self.next).filter(|(time, _)| time.0 <= until)
        {
            perform(graph, player, now, time.0, input);
            if let Input::Shot(name) = input {
                self.due_shots.push(name.clone());
            }
            self.next += 1;
        }
    }

    fn take_shots(&mut self, scene: Handle<Scene>, ctx: &mut PluginContext) -> Result<(), String> {
        for name in self.due_shots.drain(..) {
            if let Some(folder) = &self.shots {
                let path = folder.join(name + ".png");
                shots::save(scene, ctx, &path).map_err(|error| format!("{}: {error}", path.display()))?;
                // Lets the window draw and answer its events.
                *ctx.lag = 0.0;
            }
        }
        Ok(())
    }
}

impl Recording {
    /// `inputs` apply at `now`; `events` are of the tick before.
    fn add(
        &mut self,
        now: Time,
        inputs: Vec<Input>,
        events: &[ItemEvent],
        player: Handle<Node>,
    ) -> Result<(), String> {
        let named =
            events.iter().filter(|event| event.character == player).filter_map(|event| match &event.kind {
                EventKind::Input { input, down: true } => Some((event.time, Input::Press(input.clone()))),
                EventKind::Input { input, down: false } => Some((event.time, Input::Release(input.clone()))),
                EventKind::InputLost => Some((event.time, Input::ReleaseAll)),
                _ => None,
            });
        for (time, input) in named.chain(inputs.into_iter().map(|input| (now, input))) {
            // A tick's start is the last one's end, so the next microsecond stands for it.
            self.replay.inputs.push((Seconds(Time::from_seconds(time.seconds() + 1e-6)), input));
        }
        if now == Time::ZERO || now.since(self.saved) >= SAVE_INTERVAL { self.save(now) } else { Ok(()) }
    }

    fn save(&mut self, now: Time) -> Result<(), String> {
        self.saved = now;
        self.replay.inputs.push((Seconds(Time::from_seconds(now.seconds())), Input::End));
        let result = self.replay.save(&self.path);
        self.replay.inputs.pop();
        result
    }
}
