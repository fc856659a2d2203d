//! The cup's own screens, each played on the same stage.

mod briefing;
mod lobby;
mod podium;
mod props;
mod scores;

pub use self::props::cover;
use super::programme::Programme;
use super::show::State;
use super::stage::Stage;
use crate::cartridge::{Context, Frame};

/// All that goes into one picture.
pub struct Scene<'a> {
    pub programme: &'a Programme,
    pub state: &'a State,
    pub context: &'a Context,
}

impl Scene<'_> {
    pub fn draw(&self, frame: &mut Frame) {
        frame.clipped(Frame::STAGE, |frame| {
            props::theatre(frame, self.state.age);
            match &self.state.stage {
                Stage::Lobby(lobby) => self.lobby(frame, lobby),
                Stage::Briefing(briefing) => self.briefing(frame, briefing),
                Stage::Scores(board) => self.scores(frame, board),
                Stage::Over => self.podium(frame),
                Stage::Round(_) => {}
            }
        });
    }
}
