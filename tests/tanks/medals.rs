//! What earns a medal.

use std::collections::BTreeSet;

use super::*;

fn medals(rig: &Rig) -> BTreeSet<String> {
    let medal = |feat: &Feat| if let Feat::Medal(id) = feat { Some(id.clone()) } else { None };
    rig.awards().iter().filter_map(|award| medal(&award.feat)).collect()
}

#[test]
fn every_medal_of_a_match_turns_up_in_ordinary_play() {
    let mut earned = BTreeSet::new();
    for seed in 0..30 {
        if earned.len() < 5 {
            let mut rig = Rig::new(&label(), seed, &options(4, 4).with("skill", "hard")).unwrap();
            while rig.outcomes().is_empty() {
                rig.wait(60);
            }
            earned.extend(medals(&rig));
        }
    }
    let all = ["ambush", "giant_killer", "landslide", "long_shot", "two_birds"];
    assert_eq!(Vec::from_iter(earned), all);
}

#[test]
fn rocks_on_two_enemies_earn_a_medal_and_a_plain_hit_earns_none() {
    let mission = OptionFile::new("a.mission", &b"..T..\n1.^..\n..T..\n.....\nT...2"[..]);
    for (target, expected) in [([2, 1], &["two_birds"][..]), ([0, 4], &[])] {
        let mut rig = lobby(&Options::default().with("mission", mission.clone()));
        rig.tap(Seat::ONE, A);
        shoot(&mut rig, A, target);
        assert_eq!(Vec::from_iter(medals(&rig)), expected);
    }
}
