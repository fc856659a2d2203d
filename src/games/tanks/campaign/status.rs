//! What players can see of a campaign, as data.

use serde_json::{Value as Json, json};

use super::chapters::Chapter;
use super::state::{Phase, State};
use crate::cartridge::Status;
use crate::games::tanks::mission::{Mission, units};
use crate::games::tanks::rules::Battle;
use crate::games::tanks::rules::unit::Unit;
use crate::games::tanks::status::of_battle;

pub fn of(state: &State, mission: &Mission, chapter: Option<&Chapter>) -> Status {
    let before = |name: &str| {
        json!({
            "state": name, "round": 0, "turn": null, "tanks": [], "map": [], "target": null,
            "winner": null, "ended_by": null,
        })
    };
    let mut status = match &state.phase {
        Phase::Map => before("map"),
        Phase::Briefing(_) => before("briefing"),
        Phase::Mission(play) => of_mission(mission, &play.battle),
    };
    status["mission"] = json!(state.cursor.stop() + 1);
    status["level"] = json!(chapter.map(|chapter| chapter.id));
    status["crew"] = json!(state.crew.size());
    status["goal"] = json!(mission.goal);
    status["rounds"] = json!(mission.rounds);
    status["par"] = json!(mission.par);
    Status::of(status)
}

fn of_mission(mission: &Mission, battle: &Battle) -> Json {
    let unit = |unit: &Unit| {
        json!({
            "kind": unit.kind, "x": unit.at.x, "y": unit.at.y, "facing": unit.facing,
            "health": unit.health,
        })
    };
    let mut status = of_battle(battle);
    status["turn"] = json!(battle.awaits_orders().then_some(battle.turn));
    status["seconds_left"] = Json::Null;
    status["units"] = battle.units.iter().filter(|unit| unit.is_alive()).map(unit).collect();
    status["flag"] = json!(mission.flag);
    status["danger"] = json!(units::danger(battle));
    status["stars"] = json!(mission.stars(battle).into_iter().filter(|&star| star).count());
    status
}
