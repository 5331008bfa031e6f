//! What is drawn in the scene.

use crate::fixtures::*;
use fyrox::core::{color::Color, reflect::prelude::*};
use serde::{Deserialize, Serialize};

const ALWAYS: Color = Color::opaque(1, 2, 3);
const WHEN_SELECTED: Color = Color::opaque(4, 5, 6);
const CONDITION: Color = Color::opaque(7, 8, 9);
const KIND: Kind = Kind { name: "Beacon", category: "Test", description: "Draws a line." };

#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
struct Beacon {}

fn stroke(gizmo: &mut Gizmo, color: Color) {
    gizmo.color = color;
    gizmo.path([Vector3::zeros(), Vector3::y()]);
}

impl Processor for Beacon {
    const KIND: Kind = KIND;
    type State = ();

    fn summary(&self) -> String {
        "shine".into()
    }

    fn run(&self, _: &mut (), _: &mut ProcessorContext) -> Progress {
        Progress::Done
    }

    fn gizmo(&self, gizmo: &mut Gizmo) {
        stroke(gizmo, ALWAYS);
        if gizmo.is_selected() {
            stroke(gizmo, WHEN_SELECTED);
        }
    }
}

impl Condition for Beacon {
    const KIND: Kind = KIND;

    fn summary(&self) -> String {
        "shining".into()
    }

    fn test(&self, _: Handle<Node>, _: &View) -> bool {
        true
    }

    fn gizmo(&self, gizmo: &mut Gizmo) {
        stroke(gizmo, CONDITION);
    }
}

#[test]
fn debug_2_condition_and_selected_only_gizmos_need_the_item_a_descendant_or_its_holder_selected() {
    in_editor(|me| {
        register_processor::<Beacon>();
        register_condition::<Beacon>();
        me.level(|graph| {
            let mut action = Action::new("Shine", ActionId::ATTACK).with(Beacon {});
            action.conditions_on_owner.push(Beacon {}.into());
            let [_, lamp] = [knight(graph), item(graph, "Lamp", &[], [action])];
            graph.link_nodes(lamp, named(graph, "hand.r"));
            pivot(graph, graph.get_root(), "Rock", [0.0; 3]);
        });
        let drawn = |selected| {
            me.select(selected);
            let lines = me.lines();
            [ALWAYS, WHEN_SELECTED, CONDITION].map(|color| lines.iter().any(|line| line.color == color))
        };
        assert_eq!(drawn("Knight"), [false; 3], "without Debug");
        assert_eq!(drawn("Lamp"), [true; 3], "open in the inspector");

        me.click("#Rules", "Rules");
        me.click(&at("debug"), "Unticked");

        assert_eq!(drawn("Rock"), [true, false, false]);
        assert_eq!([drawn("Lamp"), drawn("Muzzle"), drawn("Knight")], [[true; 3]; 3]);
    });
}

#[test]
fn points_hit_volumes_slots_cones_and_arcs_are_drawn_where_they_are() {
    in_editor(|me| {
        me.level(|graph| {
            let lob = ProjectileFire {
                speed: 10.0.into(),
                gravity: 1.0.into(),
                lifetime: 2.0.into(),
                spread: 30.0.into(),
                ..shot()
            };
            item(graph, "Mortar", &["Muzzle", "Blade"], [Action::new("Lob", ActionId::ATTACK).with(lob)]);
            knight(graph);
        });
        let reaches = |place: [f32; 3]| {
            let is_ours = |color: Color| color.r >= 210 || color.g >= 235;
            me.lines()
                .iter()
                .any(|line| is_ours(line.color) && (line.end - Vector3::from(place)).norm() < 0.01)
        };
        let (point, volume, cone, arc) =
            ([0.0, 0.0, 0.7], [0.1, 0.1, 0.5], [1.5, 0.0, 3.098], [0.0, -19.62, 20.5]);
        let (hand, slot) = ([-0.6, 1.4, 0.2], [0.0, 1.4, 0.2]);
        me.with(|editor| editor.settings.debugging.show_physics = false);

        me.select("Mortar");
        assert_eq!(
            [point, volume, cone, arc, hand, slot].map(reaches),
            [true, true, true, true, false, false]
        );
        me.select("Knight");
        assert_eq!([point, cone, arc, hand, slot].map(reaches), [false, false, false, true, true]);
    });
}
