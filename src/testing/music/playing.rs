//! How voices sound, and how the music follows its cues.

use super::ear::{self, at, cue, follow, hertz, is_silent, level, render, roughness};
use crate::Tune;
use crate::testing::{Cue, Speaker};
use crate::ui::sounds;

/// One bar of four seconds, and two when hurried, for a voice that is as plain as can be.
fn bar(voice: &str, notes: &str) -> Tune {
    let (timbre, settings) = voice.split_once(' ').unwrap_or((voice, ""));
    ear::tune(&format!(
        "tempo 60\nhurried 120\nsteps 1\nkey A minor
        voice v {timbre} volume=100 sustain=100 gate=100 {settings}
        pattern A\nchords Am\nv {notes}\norder A"
    ))
}

/// A second each of 220, 440, 880 and 1760 Hz, so that the pitch tells the place.
fn octaves() -> Tune {
    bar("sine", "A3 A4 A5 A6")
}

fn drone() -> Tune {
    bar("sine", "E4:4")
}

#[track_caller]
fn assert_pitch(sound: &[[i16; 2]], seconds: f32, expected: f32) {
    let heard = hertz(&sound[at(seconds)..at(seconds + 0.2)]);
    assert!((heard - expected).abs() <= 6.0, "{heard} Hz at {seconds} s, not {expected}");
}

#[test]
fn every_timbre_is_in_tune() {
    for timbre in ["pulse", "pulse duty=15", "saw", "triangle", "sine", "bell bright=10"] {
        let heard = hertz(&render(bar(timbre, "A4:4"), 3.0)[at(1.0)..]);
        assert!((heard - 440.0).abs() < 1.0, "{timbre}: {heard}");
    }
}

#[test]
fn every_timbre_and_drum_swells_from_nothing_and_dies_away_to_it() {
    let notes = ["pulse", "saw", "triangle", "sine", "bell"].map(|timbre| (timbre, "A3"));
    let drums = ["k", "s", "h", "o", "c", "m", "p", "t", "l", "b"].map(|drum| ("drums", drum));
    for (timbre, note) in notes.into_iter().chain(drums) {
        let sound = render(bar(timbre, &format!(". {note} .:2")), 3.0);
        let first = sound.iter().position(|sample| sample[0] != 0).unwrap();
        let last = sound.iter().rposition(|sample| sample[0] != 0).unwrap();
        assert!(first.abs_diff(at(1.0)) < at(0.002) && last < at(2.2), "{timbre} {note}");
        for edge in [&sound[first..first + 4], &sound[last - 40..=last]] {
            assert!(ear::peak(edge) < ear::peak(&sound) - 20.0, "{timbre} {note}");
        }
    }
}

#[test]
fn a_note_follows_its_envelope() {
    let sound = render(bar("sine attack=200 decay=200 sustain=25 release=500", "A4:3 ."), 4.0);
    let near = |seconds: f32| level(&sound[at(seconds)..at(seconds + 0.02)]);
    let full = level(&render(bar("sine", "A4:4"), 1.0));
    assert!(near(0.01) < near(0.2) - 10.0);
    assert!((near(2.5) - full + 12.0).abs() < 0.5, "a quarter is 12 dB down");
    assert!((near(3.24) - full + 24.0).abs() < 1.0);
    assert!(is_silent(&sound[at(3.5)..at(3.99)]));
}

#[test]
fn vibrato_wavers_round_the_pitch() {
    let sound = render(bar("sine vibrato=100", "A6:4"), 3.0);
    let pitches = || sound[at(1.0)..].chunks(at(0.04)).map(hertz);
    assert!(pitches().any(|hz| hz > 1820.0) && pitches().any(|hz| hz < 1700.0));
    assert!((hertz(&sound[at(1.0)..]) - 1760.0).abs() < 5.0);
}

#[test]
fn an_echo_comes_from_the_other_side_and_across_the_seam() {
    let sound = render(bar("sine pan=-100 echo=50 lag=2", ".:3 A4"), 6.0);
    let (note, echo) = (&sound[at(3.1)..at(3.9)], &sound[at(5.1)..at(5.9)]);
    assert!(note.iter().all(|sample| sample[1] == 0) && echo.iter().all(|sample| sample[0] == 0));
    assert!((level(note) - level(echo) - 6.0).abs() < 0.2);
}

#[test]
fn a_note_rings_on_across_the_seam_and_the_loop_keeps_time() {
    let sound = render(bar("sine release=600", ".:3 A4"), 61.0);
    assert_pitch(&sound, 60.0, 440.0);
    let begins = at(58.0) + sound[at(58.0)..].iter().position(|sample| sample[0] != 0).unwrap();
    assert!(begins.abs_diff(at(59.0)) < at(0.002), "{begins}");
}

#[test]
fn hurrying_keeps_the_place_and_the_pitch() {
    let (calm, hurried) = (cue(octaves()), cue(octaves().hurried()));
    let sound = follow(&[(calm, 1.5), (hurried, 0.75), (calm, 1.5)]);
    for (seconds, hz) in [(1.52, 440.0), (1.9, 880.0), (2.4, 1760.0), (3.0, 1760.0), (3.4, 220.0)] {
        assert_pitch(&sound, seconds, hz);
    }
}

#[test]
fn a_pause_a_jingle_or_no_volume_holds_the_place_in_silence() {
    let on = cue(octaves());
    for off in [Cue { is_paused: true, ..on }, Cue { tune: None, ..on }, Cue { volume: 0, ..on }] {
        let sound = follow(&[(on, 1.2), (off, 5.0), (on, 1.0)]);
        assert!(is_silent(&sound[at(1.4)..at(6.19)]), "{off:?}");
        assert_pitch(&sound, 6.5, 440.0);
    }
}

#[test]
fn another_tune_starts_from_its_top_and_so_does_one_that_was_long_gone() {
    let on = cue(octaves());
    let sound =
        follow(&[(on, 1.5), (cue(drone()), 1.0), (on, 1.5), (Cue::default(), 13.0), (on, 1.0)]);
    for (seconds, hz) in [(1.8, 330.0), (2.8, 220.0), (3.8, 440.0), (17.1, 220.0)] {
        assert_pitch(&sound, seconds, hz);
    }
}

#[test]
fn dimming_fades_over_three_seconds_and_waking_is_prompt() {
    let on = cue(drone());
    let sound = follow(&[(on, 0.5), (Cue { is_dimmed: true, ..on }, 4.0), (on, 0.4)]);
    let near = |seconds: f32| level(&sound[at(seconds)..at(seconds + 0.1)]);
    let fading = [0.3, 1.0, 1.7, 2.4, 3.1].map(near);
    assert!(fading.is_sorted_by(|a, b| a - b > 2.0) && fading[4] > -70.0, "{fading:?}");
    assert!(is_silent(&sound[at(3.55)..at(4.49)]));
    assert!((near(4.78) - near(0.3)).abs() < 0.5);
}

#[test]
fn no_change_of_cue_clicks_however_soon_the_next_comes() {
    let on = cue(octaves());
    let changes = [
        cue(octaves().hurried()),
        cue(drone()),
        Cue::default(),
        Cue { is_paused: true, ..on },
        Cue { is_dimmed: true, ..on },
        Cue { volume: 0, ..on },
        Cue { volume: 10, ..on },
        Cue { volume: 100, ..on },
    ];
    for seconds in [0.02, 0.1, 0.4] {
        for first in changes {
            let cues = changes.map(|second| [on, first, second].map(|cue| (cue, seconds)));
            let roughness = roughness(&follow(cues.as_flattened()));
            assert!(roughness < ear::SMOOTH, "{roughness} after {seconds} s of {first:?}");
        }
    }
}

#[test]
fn the_measure_of_clicks_finds_a_faint_one() {
    let mut sound = render(drone(), 1.0);
    for sample in &mut sound[at(0.5)..] {
        sample[1] += 33;
    }
    assert!(roughness(&sound) > ear::SMOOTH);
}

#[test]
fn the_music_has_its_own_volume_and_leaves_effects_as_they_are() {
    let level_at = |volume| level(&follow(&[(Cue { volume, ..cue(drone()) }, 0.5)]));
    assert!((level_at(100) - level_at(50) - 6.0).abs() < 0.1);

    let effect_under = |cue| {
        let mut speaker = Speaker::default();
        speaker.cue(cue);
        speaker.play(sounds::SCORE);
        ear::listen(&mut speaker, 0.5)
    };
    assert!(effect_under(Cue { volume: 0, ..cue(drone()) }) == effect_under(Cue::default()));
}

#[test]
fn the_music_makes_way_for_an_effect_smoothly_and_comes_back() {
    let [both, effect] = [cue(drone()), Cue::default()].map(|cue| {
        let mut speaker = Speaker::default();
        speaker.cue(cue);
        let before = ear::listen(&mut speaker, 0.5);
        speaker.play(sounds::FANFARE);
        [before, ear::listen(&mut speaker, 3.0)].concat()
    });
    let music: ear::Samples =
        both.iter().zip(effect).map(|(both, it)| [both[0] - it[0]; 2]).collect();
    let near = |seconds: f32| level(&music[at(seconds)..at(seconds + 0.1)]);
    assert!(near(0.52) < near(0.3) - 5.0 && near(1.8) < near(0.3) - 5.0);
    assert!((near(2.7) - near(0.3)).abs() < 0.2);
    assert!(roughness(&music) < ear::SMOOTH);
}

#[test]
fn a_tune_that_cannot_be_read_is_silent_and_the_next_one_plays() {
    let sound = follow(&[(cue(Tune::new("tempo fast")), 0.5), (cue(drone()), 0.5)]);
    assert!(is_silent(&sound[..at(0.5)]));
    assert_pitch(&sound, 0.6, 330.0);
}
