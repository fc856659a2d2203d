//! A home whose drive is pulled.

use super::*;

#[test]
fn with_its_drive_pulled_it_says_so_writes_nothing_and_saves_all_when_the_drive_is_back() {
    let mut couch = TestConsole::playing("tictactoe", Options::default(), 1);
    couch.console.parts.flush();
    let away = tempfile::tempdir().unwrap();
    let home = couch.home.path().to_owned();
    fs::rename(&home, away.path().join("home")).unwrap();
    fs::create_dir(&home).unwrap();

    couch.send(Event::Text('5'));
    couch.commands().save(1).unwrap();
    couch.console.parts.flush();
    assert!(couch.message().contains("drive with the saves is gone"), "{}", couch.status());
    let quieter = Action::EditConfig(vec![Edit::set("audio", "volume", 10)]);
    couch.console.carry_out(vec![Action::Screenshot, quieter]);
    couch.tap(0, &[Select]);
    couch.choose("Quit");
    assert_eq!(couch.status()["cursor"], "No, keep playing");
    couch.console.parts.flush();
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);

    fs::remove_dir(&home).unwrap();
    fs::rename(away.path().join("home"), &home).unwrap();
    couch.console.shut_down().unwrap();
    let saves = crate::store::Store::open(Some(home.join("saves")));
    assert!(
        [Slot::Resume, Slot::Numbered(1)]
            .iter()
            .all(|&slot| saves.load("tictactoe", slot, 1).is_some())
    );
}
