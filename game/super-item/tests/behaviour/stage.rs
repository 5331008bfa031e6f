//! The users' stage, with what the rule tests need besides. Tests import everything from here.
//!
//! Scripts read their settings on their first tick, so set a character up before any command.

mod builders;
mod files;
mod mangle;
mod memory;
mod nodes;
mod story;

pub use builders::*;
pub use fyrox::{
    core::algebra::{UnitQuaternion, Vector3},
    graph::SceneGraph,
    scene::{
        collider::{BitMask, Collider, ColliderShape, InteractionGroups},
        graph::Graph,
        rigidbody::RigidBodyType,
    },
};
pub use fyrox_super_item::{Command::*, catalogue::*, internal::*, prelude::*};
pub use fyrox_super_item_stage::nodes::{
    Node, at, build_body, build_clips, build_collider, build_item, build_pivot, turning_clip,
};
pub use mangle::mangled;
pub use memory::heap_use;
pub use nodes::*;

// Each of these names is both a command and a type. These win; write `Command::SetState`.
pub use fyrox_super_item::{
    Command::SetTarget,
    catalogue::{PlayMode, SetStance, SetState},
};

pub struct Stage {
    inner: fyrox_super_item_stage::Stage,
    /// The time of the last [`Self::forget`].
    zero: Time,
    /// How many lines have been told since then.
    told: usize,
    folder: files::Folder,
    spawned: u16,
}

impl std::ops::Deref for Stage {
    type Target = fyrox_super_item_stage::Stage;

    fn deref(&self) -> &Self::Target {
        &self.inner
    }
}

impl std::ops::DerefMut for Stage {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.inner
    }
}

impl Stage {
    /// A hero with empty hands, at 50 ticks a second so that times are round.
    pub fn new() -> Self {
        Self::at_rate(50.0)
    }

    pub fn at_rate(hertz: f32) -> Self {
        let mut stage = Self::empty();
        stage.dt = 1.0 / hertz;
        stage.hero = stage.add_character("Hero", Vector3::zeros());
        stage
    }

    /// No hero yet.
    pub fn empty() -> Self {
        let inner = fyrox_super_item_stage::Stage::empty();
        register_processor::<Mark>();
        let folder = files::Folder::new(inner.resources());
        Self { inner, zero: Time::ZERO, told: 0, folder, spawned: 0 }
    }

    /// One tick of this many seconds of game time.
    pub fn step(&mut self, dt: f32) {
        self.warm_up();
        self.engine_tick(dt);
    }

    /// Gives the hero a command for the start of the next tick.
    pub fn queue(&mut self, command: Command) {
        let hero = self.hero;
        self.graph_mut().command(hero, command);
    }

    /// Gives the hero a command for this many seconds after the last [`Self::forget`].
    pub fn schedule(&mut self, seconds: f32, command: Command) {
        let (hero, time) = (self.hero, self.zero + Time::from_seconds(seconds));
        self.graph_mut().command_at(hero, time, command);
    }

    /// Through `DerefMut`, the command could not be made from the stage, as in `SetTarget(stage.hero)`.
    pub fn send(&mut self, command: Command) {
        self.inner.send(command);
    }

    /// Gives the hero these commands in one tick.
    pub fn send_all(&mut self, commands: impl IntoIterator<Item = Command>) {
        commands.into_iter().for_each(|command| self.queue(command));
        self.tick();
    }

    pub fn send_to(&mut self, character: Node, command: Command) {
        self.graph_mut().command(character, command);
        self.tick();
    }

    /// Sends what the hero's `ItemInput` script makes of a key or a window event, and ticks.
    pub fn send_input(&mut self, event: impl FnOnce(&mut ItemInput) -> Vec<Command>) {
        let hero = self.hero;
        let commands = event(self.graph_mut()[hero].try_get_script_mut().expect("the hero has bindings"));
        self.send_all(commands);
    }

    pub fn press(&mut self, id: ActionId) {
        self.send(Press(id));
    }

    pub fn release(&mut self, id: ActionId) {
        self.send(Release(id));
    }

    pub fn set_state(&mut self, state: &str) {
        self.send(Command::SetState(state.into()));
    }

    pub fn set_stance(&mut self, stance: &str) {
        self.send(Command::SetStance(stance.into()));
    }

    pub fn play_mode(&mut self, mode: &str) {
        self.send(Command::PlayMode(ModeRequest::new(mode)));
    }

    pub fn set_stat(&mut self, node: Node, stat: &str, value: f32) {
        self.send(SetStat(node, stat.into(), value));
    }

    /// Makes the Condition [`ok`] pass or fail.
    pub fn set_ok(&mut self, passes: bool) {
        self.set_stat(self.hero, "Ok", f32::from(passes));
    }

    /// Puts a new item in the hero's hand, waits out its draw, and forgets the events so far.
    pub fn equip(&mut self, item: SuperItem) -> Node {
        let seconds = item.equip.duration;
        let node = self.spawn(item);
        self.send(Equip(node));
        self.wait(2.0 * seconds);
        self.forget();
        node
    }

    /// Equips an item that has these Actions.
    pub fn wield(&mut self, actions: impl IntoIterator<Item = Action>) -> Node {
        self.equip(item("Tool").actions(actions))
    }

    /// Puts a new item in the hero's Holster, and forgets the events so far.
    pub fn holster(&mut self, item: SuperItem) -> Node {
        let node = self.spawn(item);
        self.send(Command::Holster(node));
        self.forget();
        node
    }

    /// "Ground", "Hidden", an Equip Point, or a Holster and Slot as in "Back 0".
    pub fn place(&self, item: Node) -> String {
        match self.item(item).location() {
            Location::Holstered(holster, slot) => format!("{holster} {slot}"),
            Location::Equipped(point) => point.to_string(),
            other => format!("{other:?}"),
        }
    }

    pub fn places<const N: usize>(&self, items: [Node; N]) -> [String; N] {
        items.map(|item| self.place(item))
    }

    /// The Names of the item's playing Actions.
    pub fn playing(&self, item: Node) -> Vec<&str> {
        self.item(item).playing().map(Name::as_str).collect()
    }

    /// The Name of the item's current set.
    pub fn set(&self, item: Node) -> &str {
        self.item(item).set().as_str()
    }

    pub fn health(&self, node: Node) -> f32 {
        self.stat(node, "Health")
    }

    pub fn can_start(&self, id: ActionId) -> Result<(), Refusal> {
        self.graph().can_start(self.hero, &id)
    }
}

#[track_caller]
pub fn assert_near(found: Vector3<f32>, expected: Vector3<f32>) {
    assert!((found - expected).norm() < 1e-3, "{found:?} is not near {expected:?}");
}
