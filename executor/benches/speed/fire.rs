//! A held trigger: 0.125 s a shot, 30 rounds, and a 2 s reload.

use crate::{report::*, sim::*};
use std::{
    io::{BufRead, BufReader, Write},
    process::{self, Child, ChildStdout, Stdio},
};

const INTERVAL: f32 = 0.125;
const MAGAZINE: u32 = 30;
const RELOAD: f32 = 2.0;
/// Ticks from one full magazine to the next. The characters begin at every point in it.
const CYCLE: usize = 360;

pub fn gun() -> SuperItem {
    let each_shot = |entry: ProcessorEntry| entry.on([Moment::Start, Moment::Updated]);
    let mut fire = Action {
        rate: INTERVAL,
        update_rate: INTERVAL,
        restart_on_conditions: true,
        conditions_on_owner: vec![StatIs::default().into()],
        ..Action::new("Fire", ActionId::ATTACK)
    }
    .with(each_shot(Spend::default().into()))
    .with(each_shot(RunReactions { reactions: vec![SendSignal { name: "Shot".into() }.into()] }.into()));
    fire.reactions.exit = vec![SuperItemReaction::from(ItemRequest::StartAction("Reload".into())).into()];
    let reload = Action { duration: RELOAD, ..Action::new("Reload", ActionId::RELOAD) }
        .with(Reload { seconds: RELOAD.into(), ..Reload::default() });
    let mut gun = item([fire, reload]);
    *gun.stats = vec![Stat::new(StatId::ROUNDS, MAGAZINE as f32, MAGAZINE as f32)];
    gun
}

#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "ebdf2d6c-3f75-40a4-8856-c93f77ca8400")]
struct Gun {
    spent: u32,
    wait: f32,
}

impl ScriptTrait for Gun {}

impl Gun {
    fn hold_trigger(&mut self, dt: f32) -> bool {
        self.wait -= dt;
        if self.wait > 0.0 {
            return false;
        }
        self.spent = (self.spent + 1) % MAGAZINE;
        self.wait = if self.spent == 0 { RELOAD } else { INTERVAL };
        true
    }
}

#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b3faa69b-3fa2-4b03-ac62-967d3dc51b1a")]
struct Holder {
    gun: Handle<Node>,
}

impl ScriptTrait for Holder {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        if ctx.scene.graph.try_get_script_of_mut::<Gun>(self.gun)?.hold_trigger(ctx.dt) {
            EVENTS.with_borrow_mut(|events| events.push(self.gun));
        }
        Ok(())
    }
}

/// The Bevy program in `bench/leafwing`.
struct Peer(Child, BufReader<ChildStdout>);

impl Peer {
    fn start(size: usize) -> Self {
        let target = concat!(env!("CARGO_TARGET_TMPDIR"), "/../leafwing");
        let mut command = process::Command::new(env!("CARGO"));
        command.args([
            "run",
            "--quiet",
            "--release",
            "--manifest-path",
            "bench/leafwing/Cargo.toml",
            "--target-dir",
            target,
        ]);
        let mut child =
            command.arg(size.to_string()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    /// The seconds that its ability systems add to these ticks, and its shots.
    fn tick(&mut self, ticks: usize) -> (f64, usize) {
        writeln!(self.0.stdin.as_ref().unwrap(), "{ticks}").unwrap();
        let line = (&mut self.1).lines().next().expect("the Bevy peer did not build or run").unwrap();
        let numbers: Vec<f64> = line.split(' ').map(|number| number.parse().unwrap()).collect();
        (numbers[0] - numbers[1], numbers[2] as usize)
    }
}

fn percentile_99(ticks: &[f64]) -> f64 {
    let mut ticks = ticks.to_vec();
    ticks.sort_by(f64::total_cmp);
    ticks[ticks.len() * 99 / 100]
}

pub fn run() {
    for size in [100, 1_000, 10_000] {
        let [mut ours, mut script, mut empty] = [(); 3].map(|()| Sim::new());
        let (gun, spare) = (gun(), item([]));
        ours.counts = |kind| matches!(kind, EventKind::Signal { .. });
        for index in 0..size {
            let (at, wait) = (grid(index, 2.0), (index * CYCLE / size.min(CYCLE) % CYCLE) as f32 * DT);
            let character = add_character(ours.graph(), at, &[&gun, &spare, &spare]);
            ours.graph().command_at(
                character,
                Time::from_seconds(wait + DT),
                Command::Press(ActionId::ATTACK),
            );
            let graph = script.graph();
            let gun = add_node(graph, Vector3::zeros(), Gun { spent: 0, wait });
            add_stand_in(graph, at, Holder { gun }, gun);
            let gun = add_node(empty.graph(), Vector3::zeros(), Empty);
            add_stand_in(empty.graph(), at, Empty, gun);
        }
        [&mut ours, &mut script, &mut empty].into_iter().for_each(|sim| sim.warm_up(CYCLE + 8));
        let mut peer = (size >= 1_000 && is_wanted("fire_vs_leafwing")).then(|| Peer::start(size));
        peer.iter_mut().for_each(|peer| _ = peer.tick(CYCLE + 8));

        let mut peer_rounds = Vec::new();
        let ticks = race([&mut ours, &mut script, &mut empty], || {
            peer_rounds.extend(peer.as_mut().map(|peer| peer.tick(TICKS_PER_ROUND)))
        });
        let shots = size * MAGAZINE as usize * ROUNDS * TICKS_PER_ROUND / CYCLE;
        assert_eq!([ours.work, script.work], [shots; 2], "the rivals did different work");

        let (each, unit) = (1e9 / size as f64, "ns a character");
        report("fire_vs_script", size, unit, Some(1.0), rounds(&ticks[0], each).zip(rounds(&ticks[1], each)));
        report(
            "fire_vs_script_p99",
            size,
            unit,
            None,
            [(percentile_99(&ticks[0]) * each, percentile_99(&ticks[1]) * each)],
        );
        if let Some(mut peer) = peer {
            assert_eq!(
                peer_rounds.iter().map(|(_, shots)| shots).sum::<usize>(),
                shots,
                "the peer did different work"
            );
            let added =
                rounds(&ticks[0], each).zip(rounds(&ticks[2], each)).map(|(ours, empty)| ours - empty);
            let theirs = peer_rounds.iter().map(|(seconds, _)| seconds / TICKS_PER_ROUND as f64 * each);
            report("fire_vs_leafwing", size, unit, Some(0.5), added.zip(theirs));
            peer.0.wait().unwrap();
        }
    }
}
