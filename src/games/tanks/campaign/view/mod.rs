//! Everything that a campaign draws.

mod cards;
mod island;
mod scene;

use super::state::Phase;
use crate::cartridge::{Context, Frame};
use crate::games::tanks::play::Play;
use crate::games::tanks::view::{self, RESULT_DELAY};
pub use scene::Scene;

pub fn draw(frame: &mut Frame, context: &Context, scene: &Scene) {
    match &scene.state.phase {
        Phase::Map => island::draw(frame, context, scene),
        Phase::Briefing(_) if scene.chapter.is_some() => {
            island::land(frame, context, scene.state.age);
            cards::briefing(frame, context, scene);
        }
        Phase::Briefing(_) => {
            cards::backdrop(frame);
            cards::briefing(frame, context, scene);
        }
        Phase::Mission(play) => mission(frame, context, scene, play),
    }
}

fn mission(frame: &mut Frame, context: &Context, scene: &Scene, play: &Play) {
    let battle = play.show.seen(&play.battle);
    view::battle(frame, context, play, Some(scene.mission));
    cards::progress(frame, context, scene.mission, battle);
    if battle.ending.is_some() && play.show.turn_age >= RESULT_DELAY {
        cards::result(frame, context, scene, battle, play.show.turn_age);
    }
}
