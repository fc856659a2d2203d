//! The cup's own screens, each before the same backdrop.

mod briefing;
mod lobby;
mod podium;
mod props;
mod scene;
mod scores;

pub use self::props::cover;
pub use self::scene::Scene;
use super::phase::Phase;
use crate::cartridge::Frame;

pub fn draw(scene: &Scene, frame: &mut Frame) {
    frame.clipped(Frame::STAGE, |frame| {
        props::backdrop(frame, scene.state.age());
        match scene.state.phase() {
            Phase::Lobby(lobby) => lobby::draw(scene, frame, lobby),
            Phase::Briefing(briefing) => briefing::draw(scene, frame, briefing),
            Phase::Scores(board) => scores::draw(scene, frame, board),
            Phase::Over => podium::draw(scene, frame),
            Phase::Round(_) => {}
        }
    });
}
