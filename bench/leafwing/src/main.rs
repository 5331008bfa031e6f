//! The benchmark's gun in Bevy, with `leafwing_abilities`.
//!
//! Its argument is the number of characters. For each count of ticks on its input, it runs them
//! with and without the ability systems, and prints the seconds that each took, and the shots.

use bevy::{prelude::*, time::TimeUpdateStrategy};
use cpu_time::ProcessTime;
use leafwing_abilities::{
    charges::{CooldownStrategy, ReplenishStrategy},
    prelude::*,
};
use leafwing_input_manager::prelude::*;
use std::time::Duration;

/// Ticks from one full magazine to the next.
const CYCLE: u32 = 360;

#[derive(Actionlike, Abilitylike, Clone, Copy, Debug, Hash, PartialEq, Eq, Reflect)]
enum Gun {
    Fire, Reload,
/// The charges. Those of an ability with a cooldown would come back as it cools.
Rounds, }

/// Ticks until it pulls the trigger, which it then holds.
#[derive(Component)]
struct Patience(u32);

#[derive(Message)]
struct Shot(#[expect(dead_code)] Entity);

fn shoot(
    mut guns: Query<(Entity, &mut Patience, &mut CooldownState<Gun>, &mut ChargeState<Gun>)>,
    mut shots: MessageWriter<Shot>,
) {
    for (gun, mut patience, mut cooldowns, mut charges) in &mut guns {
        if patience.0 > 0 {
            patience.0 -= 1;
            continue;
        }
        if !charges.available(&Gun::Rounds) {
            if cooldowns.ready(&Gun::Reload).is_err() {
                continue;
            }
            charges.replenish(&Gun::Rounds);
        }
        if cooldowns.trigger(&Gun::Fire).is_ok() && charges.expend(&Gun::Rounds).is_ok() {
            shots.write(Shot(gun));
            if !charges.available(&Gun::Rounds) {
                let _ = cooldowns.trigger(&Gun::Reload);
            }
        }
    }
}

fn app(characters: u32, armed: bool) -> App {
    let mut app = App::new();
    app.add_plugins(MinimalPlugins).add_message::<Shot>();
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 64));
    if armed {
        app.add_plugins(AbilityPlugin::<Gun>::default()).add_systems(Update, shoot);
    }
    for index in 0..characters {
        let cooldowns = CooldownState::new([
            (Gun::Fire, Cooldown::from_secs(0.125)),
            (Gun::Reload, Cooldown::from_secs(2.0)),
        ]);
        let magazine = Charges::new(30, ReplenishStrategy::AllAtOnce, CooldownStrategy::Ignore);
        let gun = (Patience(index % CYCLE), cooldowns, ChargeState::new([(Gun::Rounds, magazine)]));
        app.world_mut()
            .spawn(Transform::default())
            .with_child(gun)
            .with_child(Transform::default())
            .with_child(Transform::default());
    }
    app
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let characters = std::env::args().nth(1).ok_or("give the number of characters")?.parse()?;
    let mut apps = [true, false].map(|armed| app(characters, armed));
    let mut cursor = apps[0].world().resource::<Messages<Shot>>().get_cursor();
    for line in std::io::stdin().lines() {
        let (mut seconds, mut shots) = ([0.0; 2], 0);
        for _ in 0..line?.parse::<u32>()? {
            for (app, seconds) in apps.iter_mut().zip(&mut seconds) {
                let start = ProcessTime::now();
                app.update();
                *seconds += start.elapsed().as_secs_f64();
            }
            shots += cursor.read(apps[0].world().resource()).count();
        }
        println!("{} {} {shots}", seconds[0], seconds[1]);
    }
    Ok(())
}
