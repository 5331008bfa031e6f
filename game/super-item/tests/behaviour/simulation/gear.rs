//! Random items and characters.

use super::{
    dice::{Dice, IDS, SETS},
    ledger::SPENT,
    play::Weather,
};
use crate::stage::*;

impl Dice {
    fn action(&mut self, id: ActionId) -> Action {
        let mut new = Action::default().but(|action| self.vary(action));
        (new.name, new.id) = (id.as_str().into(), id);
        if self.one_in(2) {
            let moment = self.one_of(&[Moment::Start, Moment::Updated, Moment::Released, Moment::Beat]);
            let fire = [
                Spend::default().into(),
                mark(SPENT),
                ProjectileFire { spread: 5.0.into(), ..shot() }.into(),
            ];
            new.processors.extend(fire.map(|entry: ProcessorEntry| entry.on([moment]).only_if(ok())));
        }
        if new.id == RELOAD {
            let (seconds, round_by_round) = (self.number(0.2).into(), self.one_in(2));
            let reload = Reload { reserve: "Spare".into(), seconds, round_by_round, ..Reload::default() };
            new.processors.insert(0, ProcessorEntry::new(reload).only_if(ok()));
        }
        new
    }

    fn set(&mut self, name: &str) -> ActionSet {
        let mut set = ActionSet::default().but(|set| self.vary(set));
        (set.name, set.actions) = (name.into(), IDS.map(|id| self.action(id)).into());
        if self.one_in(2) {
            // A plain Master plays for long enough to have Secondaries.
            set.actions[1] = aim();
        }
        let master = set.actions[1].key;
        for action in &mut set.actions {
            action.master = (action.key != master && self.one_in(3)).then_some(master);
        }
        set
    }

    pub fn item(&mut self) -> SuperItem {
        let kinds = [dagger(), dagger(), sword(), shield(), item("Ring").held_in("Finger"), item("Bow")];
        let mut new = self.one_of(&kinds).stored_in(self.one_of(&["Back", "Back", "Hip", "Hip", ""]));
        new = if self.one_in(2) { new.animated() } else { new };
        new = if self.one_in(2) { new.slow_to_pick() } else { new };
        (new.equip.duration, new.pick.duration) =
            (self.number(new.equip.duration), self.number(new.pick.duration));
        new.holster.secondary = self.one_of(&["", "", "Back"]).into();
        new.equip.unique = self.one_in(5);
        new.equip.stance = self.one_of(&["", "Combat"]).into();
        let split = DualWield::Split { action: ATTACK, off_hand: PARRY };
        new.equip.dual_wield = self.one_of(&[DualWield::Together, DualWield::Alternate, split]);
        (new.pick.auto_equip, new.pick.auto_pick, new.pick.absorb) =
            (!self.one_in(3), self.one_in(6), self.one_in(12));
        let heat = Stat { regeneration: self.number(0.0), ..Stat::new("Heat", self.number(0.5), 2.0) };
        *new.stats = match self.random.u8(..4) {
            _ if new.pick.absorb => vec![Stat::new("Spare", 9.0, 0.0)],
            0 => vec![heat, Stat::new(StatId::COUNT, 2.0, 3.0)],
            _ => vec![heat, Stat::new(StatId::ROUNDS, 3.0, 5.0)],
        };
        *new.sets.edit() = SETS.map(|name| self.set(name)).into();
        self.vary(new.reactions.edit());
        *new.while_equipped.edit() = ActionSet::default().but(|set| self.vary(set)).while_equipped;
        new
    }

    pub fn equip_character(&mut self, manager: &mut SuperItemManager) {
        manager.handling.restore_displaced = self.one_in(2);
        manager.handling.self_store_holster = self.one_in(2);
        manager.holsters[1].when_full = self.one_of(&[WhenFull::Refuse, WhenFull::DropOldest]);
        manager.holsters[1].quick_use = if self.one_in(4) { ATTACK } else { ActionId::default() };
        manager.equip_points[1].store_on_holster = !self.one_in(4);
        manager.stow.no_items_in.states = Filter::including(["Swim"]);
        manager.stow.no_items_in.modes = Filter::including(self.one_in(3).then_some("Dance"));
        manager.stow.fast_equip_back = self.one_in(2);
        *manager.team = self.one_of(&["", "", "Red"]).into();
        let (regeneration, regeneration_delay) = (self.number(5.0), self.number(0.0));
        let stamina = Stat { regeneration, regeneration_delay, ..Stat::new("Stamina", 20.0, 20.0) };
        manager.stats.extend([stamina, Stat::new(StatId::DAMAGE_SCALE, self.number(1.0), 0.0)]);
        if self.weather == Weather::Wild {
            (manager.handling.reach, manager.handling.height) = (self.number(1.5), self.number(1.8));
            for ability in manager.modes.iter_mut().flat_map(|mode| &mut mode.abilities) {
                (ability.duration, ability.blend) =
                    (self.number(ability.duration), self.number(ability.blend));
            }
        }
    }
}

/// Gives the Stage's character a left arm for IK, and makes its right one the spine.
pub fn build_rig(graph: &mut Graph, character: Node) {
    let upper = build_pivot(graph, character, "Upper Arm", at(0.3, 1.3, 0.0));
    let lower = build_pivot(graph, upper, "Forearm", at(0.1, -0.3, -0.1));
    let end = build_pivot(graph, lower, "Wrist", at(0.1, 0.0, 0.1));
    let (hand, arm) = (find_below(graph, character, "Left Hand"), find_below(graph, character, "Arm"));
    graph.link_nodes(hand, end);
    graph[hand].local_transform_mut().set_position(Vector3::zeros());
    let rig = &mut graph[character].try_get_script_mut::<SuperItemManager>().unwrap().rig;
    (rig.limbs, rig.spine) = (vec![Limb::new("Left Hand", [upper, lower, end])], vec![arm]);
}

pub fn build_horse(graph: &mut Graph) -> Node {
    let horse = build_pivot(graph, graph.get_root(), "Horse", at(0.0, 1.0, 0.5));
    let [left_grip, right_grip, left_end, right_end] =
        [0.2, -0.2, 0.1, -0.1].map(|x| build_pivot(graph, horse, "Rein", at(x, 0.0, 0.0)).into());
    graph[horse].add_script(Reins { left_grip, right_grip, left_end, right_end });
    horse
}
