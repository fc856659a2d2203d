//! The cup's own screens, each before the same backdrop.

mod awards;
mod briefing;
mod entrants;
mod lobby;
mod note;
mod podium;
mod props;
mod scene;
mod scores;
mod stand_ins;

pub use self::props::cover;
pub use self::scene::Scene;
pub use self::stand_ins::stand_ins;
use super::phase::Phase;
use crate::cartridge::Frame;

pub fn draw(scene: &Scene, frame: &mut Frame) {
    frame.clipped(Frame::STAGE, |frame| {
        props::backdrop(frame, scene.state.age());
        match scene.state.phase() {
            Phase::Lobby(lobby) => lobby::draw(scene, frame, lobby),
            Phase::Briefing(briefing) => briefing::draw(scene, frame, briefing),
            Phase::Scores(board) => scores::draw(scene, frame, board),
            Phase::Over => match scene.state.podium().awards_age() {
                Some(age) => awards::draw(scene, frame, age),
                None => podium::draw(scene, frame),
            },
            Phase::Round(_) => {}
        }
    });
}
