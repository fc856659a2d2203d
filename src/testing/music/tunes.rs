//! Every file in `assets/music/`, as it is written and as it sounds.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use super::ear::{self, Samples, at, level};
use super::written_tune::{WrittenNote, WrittenTune};
use crate::testing::Speaker;
use crate::ui::sounds;
use crate::{SAMPLE_RATE, Sound};

/// How far each tune is rendered into its second round.
const OVERLAP_SECONDS: f32 = 6.0;

struct Piece {
    name: String,
    text: String,
    written: WrittenTune,
}

static PIECES: LazyLock<Vec<Piece>> = LazyLock::new(|| {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/music")).unwrap();
    let paths: BTreeSet<_> = files.map(|file| file.unwrap().path()).collect();
    assert!(!paths.is_empty());
    let piece = |path: &Path| {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let text = fs::read_to_string(path).unwrap();
        let written = WrittenTune::of(ear::tune(&text)).unwrap_or_else(|it| panic!("{name}, {it}"));
        Piece { name, text, written }
    };
    paths.iter().map(|path| piece(path)).collect()
});

impl Piece {
    fn render(&self, text: &str) -> Samples {
        ear::render(ear::tune(text), self.written.seconds() + OVERLAP_SECONDS)
    }

    fn beat_seconds(&self) -> f32 {
        self.written.seconds() / self.written.chords().len() as f32
    }

    fn part(&self, voice: usize) -> Vec<WrittenNote> {
        self.written.notes().into_iter().filter(|note| note.voice == voice).collect()
    }

    /// The same notes with sines for every voice, and no drums.
    fn in_sines(&self) -> String {
        let lines = self.text.lines().map(|line| {
            match line.split_whitespace().collect::<Vec<_>>().as_slice() {
                ["voice", name, "drums", ..] => format!("voice {name} drums volume=0\n"),
                ["voice", name, _, rest @ ..] => format!("voice {name} sine {}\n", rest.join(" ")),
                _ => format!("{line}\n"),
            }
        });
        lines.collect()
    }
}

#[test]
fn every_tune_goes_45_seconds_before_it_repeats_even_in_a_hurry() {
    for piece in &*PIECES {
        let seconds = WrittenTune::of(ear::tune(&piece.text).hurried()).unwrap().seconds();
        assert!(seconds >= 45.0, "{} lasts {seconds} s", piece.name);
        assert!(seconds < piece.written.seconds(), "{} does not hurry", piece.name);

        // A loop that is a shorter one several times over would not count.
        let pitches: Vec<i16> = piece.part(0).iter().map(|note| note.pitch).collect();
        let repeats_after = |count| pitches.chunks(count).all(|some| *some == pitches[..count]);
        assert!(!(1..pitches.len()).any(repeats_after), "{} repeats", piece.name);
    }
}

#[test]
fn every_tune_has_a_melody_a_second_part_and_a_bass() {
    for piece in &*PIECES {
        for (voice, least) in [(0, 10), (1, 7)] {
            let pitches: BTreeSet<i16> = piece.part(voice).iter().map(|note| note.pitch).collect();
            assert!(pitches.len() >= least, "{}, voice {voice}: {pitches:?}", piece.name);
        }
        let is_bass = |note: &WrittenNote| note.voice > 1 && note.pitch < 55;
        let bass_notes = piece.written.notes().into_iter().filter(is_bass).count();
        let bars = piece.written.chords().len() / piece.written.beats_in_bar();
        assert!(bass_notes >= bars, "{} has {bass_notes} bass notes", piece.name);
    }
}

#[test]
fn no_two_tunes_share_a_phrase() {
    let phrases = |piece: &Piece| -> BTreeSet<Vec<i16>> {
        let leaps: Vec<i16> =
            piece.part(0).windows(2).map(|it| it[1].pitch - it[0].pitch).collect();
        leaps.windows(10).map(<[i16]>::to_vec).collect()
    };
    let mut heard = BTreeSet::new();
    for piece in &*PIECES {
        for phrase in phrases(piece) {
            assert!(heard.insert(phrase.clone()), "{} borrows {phrase:?}", piece.name);
        }
    }
}

#[test]
fn only_passing_notes_leave_the_key_and_chord_or_rub_against_another() {
    const PASSING_SECONDS: f32 = 0.3;
    for piece in &*PIECES {
        let (key, chords, notes) =
            (piece.written.key(), piece.written.chords(), piece.written.notes());
        let passing = PASSING_SECONDS / piece.beat_seconds();
        for (index, note) in notes.iter().enumerate() {
            let mut allowed = key.iter().chain(&chords[note.start as usize]);
            let belongs = allowed.any(|other| *other == note.pitch % 12);
            assert!(belongs || note.length <= passing, "{}: {note:?}", piece.name);

            let end = note.start + note.length;
            for other in notes[index..].iter().take_while(|other| other.start < end) {
                let together = other.length.min(end - other.start);
                let rubs = note.pitch.abs_diff(other.pitch) % 12 == 1;
                assert!(!rubs || together <= passing, "{}: {note:?}, {other:?}", piece.name);
            }
        }
    }
}

#[test]
fn every_tune_sounds_in_its_key_and_chords_at_an_even_level_across_its_seam() {
    for piece in &*PIECES {
        let sound = piece.render(&piece.text);
        check_levels(piece, &sound);
        check_harmony(piece, &sound);
        check_seam(piece, &sound);
    }
}

fn check_levels(piece: &Piece, sound: &Samples) {
    let (name, whole, peak) = (&piece.name, level(sound), ear::peak(sound));
    println!("{name}: {:.0} s, level {whole:.1} dB, peak {peak:.1} dB", piece.written.seconds());
    assert!((-37.0..-31.0).contains(&whole), "{name} is at {whole} dB");
    // That is under a third of full scale with the music at 100.
    assert!(peak < -15.0, "{name} peaks at {peak} dB");
    for stretch in sound.chunks_exact(at(4.0)) {
        assert!((level(stretch) - whole).abs() < 5.0, "{name} has 4 s at {} dB", level(stretch));
    }
    let side = |side: usize| level(&sound.iter().map(|it| [it[side]; 2]).collect::<Samples>());
    assert!((side(0) - side(1)).abs() < 1.5, "{name} leans to one side");
}

fn check_harmony(piece: &Piece, sound: &Samples) {
    let (name, key, chords) = (&piece.name, piece.written.key(), piece.written.chords());
    let beats: Vec<[f32; 12]> =
        sound.chunks_exact(at(piece.beat_seconds())).map(ear::chroma).collect();
    // The part of each beat's power that lies in its notes, if those were moved up by `shift`.
    let share = |notes: &[Vec<i16>], shift: i16| {
        let shares = beats.iter().zip(notes.iter().cycle()).map(|(powers, notes)| {
            let within: f32 = notes.iter().map(|note| powers[((note + shift) % 12) as usize]).sum();
            within / powers.iter().sum::<f32>().max(1.0)
        });
        shares.sum::<f32>() / beats.len() as f32
    };
    let (in_key, in_chords) = (share(&[key], 0), share(&chords, 0));
    println!("{name}: {in_key:.2} of the power is in the key, {in_chords:.2} in the chords");
    assert!(in_key > 0.88, "{name} has {in_key} in its key");
    assert!(in_chords > 0.78, "{name} has {in_chords} in its chords");
    for shift in 1..12 {
        assert!(share(&chords, shift) < in_chords - 0.15, "{name} fits {shift} semitones higher");
    }
}

/// The second round begins on time, with no gap before it, and sounds like the first.
fn check_seam(piece: &Piece, sound: &Samples) {
    let (name, seam) = (&piece.name, at(piece.written.seconds()));
    let around = level(&sound[seam - at(0.5)..seam + at(0.5)]);
    assert!(around > level(sound) - 6.0, "{name} sinks to {around} dB at its seam");

    let outline = |from: usize| -> Vec<f32> {
        let stretch = &sound[from + at(1.0)..from + at(OVERLAP_SECONDS - 1.0)];
        stretch.chunks(at(0.05)).map(|some| level(some).max(-50.0)).collect()
    };
    let distance = |from: usize| -> f32 {
        outline(0).iter().zip(outline(from)).map(|(first, again)| (first - again).abs()).sum()
    };
    let slip = at(0.02);
    assert!(distance(seam) < distance(seam - slip).min(distance(seam + slip)), "{name} slips");
}

/// The edges of a saw and the noise of a drum would hide a click, so sines stand in for them.
#[test]
fn no_note_or_seam_of_any_tune_clicks() {
    for piece in &*PIECES {
        let roughness = ear::roughness(&piece.render(&piece.in_sines()));
        println!("{}: roughness {roughness}", piece.name);
        assert!(roughness < ear::SMOOTH, "{}: {roughness}", piece.name);
    }
}

/// By how many dB the first two ticks of `effect` are above the music beneath it, over
/// its next few plays on `speaker`.
fn lead(effect: Sound, speaker: &mut Speaker) -> f32 {
    let mut alone = Speaker::default();
    alone.play(effect);
    let alone = ear::listen(&mut alone, 2.0 / 60.0);
    let mut beneath = Samples::new();
    for _ in 0..3 {
        ear::listen(speaker, 1.3);
        speaker.play(effect);
        let both = ear::listen(speaker, 2.0 / 60.0);
        beneath
            .extend(both.iter().zip(&alone).map(|(both, it)| [both[0] - it[0], both[1] - it[1]]));
    }
    level(&alone) - level(&beneath)
}

#[test]
fn effects_stand_above_every_tune() {
    let effects = [
        ("move", sounds::MOVE, 2.0),
        ("back", sounds::BACK, 6.0),
        ("score", sounds::SCORE, 8.0),
        ("thud", sounds::THUD, 15.0),
    ];
    for piece in &*PIECES {
        let mut speaker = Speaker::default();
        speaker.cue(ear::cue(ear::tune(&piece.text)));
        for (name, effect, least) in effects {
            let lead = lead(effect, &mut speaker);
            println!("{}: {name} leads by {lead:.1} dB", piece.name);
            assert!(lead > least, "{name} is {lead} dB above {}", piece.name);
        }
    }
}

#[test]
#[ignore = "checks nothing: it writes each tune to target/tmp/NAME.wav, to listen to"]
fn record() {
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    for piece in &*PIECES {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/tmp");
        fs::create_dir_all(&folder).unwrap();
        let path = folder.join(format!("{}.wav", piece.name));
        let mut file = hound::WavWriter::create(path, spec).unwrap();
        for &value in piece.render(&piece.text).as_flattened() {
            file.write_sample(value).unwrap();
        }
        file.finalize().unwrap();
    }
}
