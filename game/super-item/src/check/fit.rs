//! Whether a character has what an item asks of it.

use super::{
    Cast,
    item::is_switched_off,
    problem::{Report, suggest},
};
use crate::{
    definition::{
        action::Action,
        filter::BodyFilter,
        ik::IkProfile,
        item::SuperItem,
        manager::SuperItemManager,
        mode::{Mode, Side},
        stat::Number,
        tree,
    },
    extend::condition::ConditionEntry,
    vocabulary::{event::Severity, id::*},
};

/// Whether every item fits the two characters equally.
pub(super) fn fits_alike(one: &SuperItemManager, other: &SuperItemManager) -> bool {
    one.holsters.iter().map(|it| &it.id).eq(other.holsters.iter().map(|it| &it.id))
        && one.equip_points.iter().map(|it| &it.id).eq(other.equip_points.iter().map(|it| &it.id))
        && one.rig.limbs.iter().map(|it| &it.id).eq(other.rig.limbs.iter().map(|it| &it.id))
        && one.rig.spine.is_empty() == other.rig.spine.is_empty()
        && *one.modes == *other.modes
        && one.inputs.actions == other.inputs.actions
        && (one.handling.reach > 0.0) == (other.handling.reach > 0.0)
}

enum Need {
    Holster(HolsterId),
    /// With whether the item can do without it.
    EquipPoint(EquipPointId, bool),
    Input(ActionId),
    Mode(ModeId),
    Ability(ModeId, AbilityId),
    Limb(IkGoalId),
    Spine,
}

/// What a character lacks.
pub(super) struct Lack {
    pub severity: Severity,
    /// As in "it needs the Holster Back".
    pub what: String,
    pub fix: String,
}

impl Need {
    fn lack_in(&self, manager: &SuperItemManager) -> Option<Lack> {
        let lack = |severity, noun, id: &str, known: &mut dyn Iterator<Item = &str>, fix| {
            Some(Lack { severity, what: format!("{noun} {id:?}"), fix: suggest(id, known, fix) })
        };
        let mode_of = |id: &ModeId| manager.modes.iter().find(|mode: &&Mode| mode.id == *id);
        match self {
            Self::Holster(id) if !manager.holsters.iter().any(|holster| holster.id == *id) => {
                let known = &mut manager.holsters.iter().map(|holster| holster.id.as_str());
                let fix = "Add that Holster to the Manager, or choose another on the item.";
                lack(Severity::Error, "the Holster", id.as_str(), known, fix)
            }
            Self::EquipPoint(id, optional) if !manager.equip_points.iter().any(|point| point.id == *id) => {
                let known = &mut manager.equip_points.iter().map(|point| point.id.as_str());
                let severity = if *optional { Severity::Warning } else { Severity::Error };
                let fix = "Add that point to the Manager, or choose another on the item.";
                lack(severity, "the Equip Point", id.as_str(), known, fix)
            }
            Self::Input(id) if !manager.inputs.maps(id) => {
                let known = &mut manager.inputs.actions.iter().map(|entry| entry.action.as_str());
                let fix = "Add it to the Manager's Inputs, unless only code starts the Action.";
                lack(Severity::Warning, "an input for the Action ID", id.as_str(), known, fix)
            }
            Self::Limb(id) if !manager.rig.limbs.iter().any(|limb| limb.id == *id) => {
                let known = &mut manager.rig.limbs.iter().map(|limb| limb.id.as_str());
                lack(Severity::Warning, "the limb", id.as_str(), known, "Add it to the Manager's Rig.")
            }
            Self::Spine if manager.rig.spine.is_empty() => Some(Lack {
                severity: Severity::Warning,
                what: "a Spine to aim with".into(),
                fix: "List its bones in the Manager's Rig.".into(),
            }),
            Self::Mode(id) if mode_of(id).is_none() => {
                let known = &mut manager.modes.iter().map(|mode| mode.id.as_str());
                lack(Severity::Warning, "the Mode", id.as_str(), known, "Add it to the Manager's Modes.")
            }
            Self::Ability(mode, id) => {
                let mode = mode_of(mode).filter(|mode| mode.ability(id, Side::Neither).is_none())?;
                let known = &mut mode.abilities.iter().map(|ability| ability.id.as_str());
                lack(
                    Severity::Warning,
                    "the Ability",
                    id.as_str(),
                    known,
                    "Add it to that Mode of the Manager.",
                )
            }
            _ => None,
        }
    }
}

/// What an item asks of a character, with the path of each field that asks.
pub(super) struct Needs(Vec<(String, Need)>);

impl Needs {
    pub fn of(item: &SuperItem) -> Self {
        let mut needs = Vec::new();
        // An Ability belongs to the Mode that was named last before it.
        let mut mode = ModeId::default();
        tree::walk(item, "", &mut |field| {
            let mut need = |need| needs.push((field.path.to_owned(), need));
            if let Some(id) = field.get::<HolsterId>().filter(|id| !id.is_none()) {
                need(Need::Holster(id.clone()));
            } else if let Some(id) = field.get::<EquipPointId>().filter(|id| !id.is_none()) {
                need(Need::EquipPoint(id.clone(), field.path != "equip.point"));
            } else if let Some(id) = field.get::<ModeId>() {
                mode = id.clone();
                if !id.is_none() {
                    need(Need::Mode(id.clone()));
                }
            } else if let Some(id) = field.get::<AbilityId>().filter(|id| !id.is_none()) {
                need(Need::Ability(mode.clone(), id.clone()));
            } else if let Some(id) = field.get::<IkGoalId>() {
                need(Need::Limb(id.clone()));
            } else if field.get::<IkProfile>().is_some_and(|profile| profile.weight > 0.0) {
                need(Need::Spine);
            } else if let Some(action) = field.get::<Action>().filter(|action| !action.id.is_none()) {
                needs.push((tree::join(field.path, "id"), Need::Input(action.id.clone())));
            }
            // A number holds no ID, and is the commonest setting.
            if field.get::<Number>().is_some() {
                return false;
            }
            // To test for something that a character lacks is harmless.
            let only_tests = field.get::<ConditionEntry>().is_some() || field.get::<BodyFilter>().is_some();
            !only_tests && !is_switched_off(field) && field.path != "holster.anims"
        });
        Self(needs)
    }

    pub fn lacks_in(&self, manager: &SuperItemManager) -> impl Iterator<Item = Lack> {
        self.0.iter().filter_map(|(_, need)| need.lack_in(manager))
    }

    pub fn check_against(&self, cast: &Cast, report: &mut Report) {
        let anyone_present = cast.characters.iter().any(|character| character.present);
        for (path, need) in &self.0 {
            let characters = cast.characters.iter().filter(|character| character.present == anyone_present);
            let mut lacks: Vec<_> = characters
                .filter_map(|character| Some((character, need.lack_in(&character.manager)?)))
                .collect();
            if !anyone_present {
                lacks.truncate(usize::from(lacks.len() == cast.characters.len()));
            }
            for (character, lack) in lacks {
                // Only code can give an item to a character that is elsewhere, or has no reach.
                let may_take_it = character.present && character.manager.handling.reach > 0.0;
                let severity = if may_take_it { lack.severity } else { Severity::Warning };
                let cause = format!("it needs {}, which {:?} lacks", lack.what, character.name);
                report.add(severity, path, cause, lack.fix);
            }
        }
    }
}
