//! The demo game: a player, a camera, a HUD and things to hit. It knows no particular weapon.

mod controls;
mod dummy;
mod enemy;
mod events;
mod horse;
mod hud;
mod locomotion;
mod player;
pub mod quick_save;
pub mod replay;
mod rider;
mod session;
mod shots;
mod transcript;
mod walker;
mod water;

pub use dummy::Dummy;
pub use enemy::Enemy;
pub use horse::{Horse, Strap};
pub use locomotion::Gaits;
pub use player::Player;
pub use rider::{CALL_MOUNT, MOUNT};
pub use session::{Outcome, Plan};
pub use walker::Walker;
pub use water::{SWIM, Water};

use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    event::Event,
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
};
use session::Session;

/// The scene that plays when no other is named.
pub const ARENA: &str = "data/arena.rgs";

/// The game's plugin. The default one plays the arena by keyboard and mouse.
#[derive(Debug, Default, Reflect, Visit)]
#[reflect(hide_all, non_cloneable)]
pub struct Game {
    #[visit(skip)]
    plan: Option<Plan>,
    #[visit(skip)]
    session: Option<Session>,
    #[visit(skip)]
    outcome: Outcome,
}

impl Game {
    /// A game that follows this plan, and leaves any failure in `outcome`.
    pub fn new(plan: Plan, outcome: Outcome) -> Self {
        Self { plan: Some(plan), session: None, outcome }
    }

    fn run(
        &mut self,
        ctx: &mut PluginContext,
        work: impl FnOnce(&mut Session, &mut PluginContext) -> Result<(), String>,
    ) {
        if let Some(Err(error)) = self.session.as_mut().map(|session| work(session, ctx)) {
            self.fail(error, ctx);
        }
    }

    fn fail(&mut self, error: String, ctx: &mut PluginContext) {
        self.outcome.fail(error);
        self.session = None;
        *ctx.lag = 0.0;
        ctx.loop_controller.exit();
    }
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        fyrox_super_item::register(&context);
        let scripts = &context.serialization_context.script_constructors;
        scripts
            .add::<Player>("Player")
            .add::<Walker>("Walker")
            .add::<Dummy>("Dummy")
            .add::<Enemy>("Enemy")
            .add::<Horse>("Horse")
            .add::<Water>("Water");
        Ok(())
    }

    fn init(&mut self, scene: Option<&str>, mut ctx: PluginContext) -> GameResult {
        let plan = self
            .plan
            .take()
            .unwrap_or_else(|| Plan::Play { scene: scene.unwrap_or(ARENA).into(), record: None });
        match Session::begin(plan, &mut ctx) {
            Ok(session) => self.session = Some(session),
            Err(error) => self.fail(error, &mut ctx),
        }
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        self.run(ctx, Session::update);
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut ctx: PluginContext) -> GameResult {
        self.run(&mut ctx, |session, ctx| session.on_os_event(event, ctx));
        Ok(())
    }
}
