//! The fuzzer finds each kind of fault that is planted in a reader.

use std::hint::black_box;
use std::time::Duration;

use super::Fuzzer;
use super::trial::Flaw;
use crate::cartridge::caught;

/// What is found in a reader of `size=N` that does `work` with the number.
fn flaws(patience: Duration, work: fn(u32)) -> Vec<Flaw> {
    let read = move |_: &str, bytes: &[u8]| {
        let number =
            str::from_utf8(bytes).ok().and_then(|it| it.strip_prefix("size=")?.parse().ok());
        number.map(work).is_some()
    };
    let fuzzer = Fuzzer::new("planted", 4000, [("a", "size=7")]).brief(patience);
    fuzzer.search(read).finds.into_keys().collect()
}

#[test]
fn a_panic_an_overflow_and_a_huge_allocation_are_found_and_a_sound_reader_passes() {
    let flaws = |work| flaws(Duration::from_secs(300), work);
    assert_eq!(flaws(|size| _ = size.checked_mul(4)), []);
    assert!(matches!(flaws(|size| _ = [0; 200][size as usize])[..], [Flaw::Panic(_)]));
    let hidden = flaws(|size| drop(caught(|| black_box(size * 4))));
    assert!(matches!(hidden[..], [Flaw::Panic(_)]) || !cfg!(debug_assertions));
    let greedy =
        flaws(|size| drop(black_box(Vec::<u8>::with_capacity(size.min(1 << 29) as usize))));
    assert_eq!(greedy, [Flaw::Memory]);
}

#[test]
fn a_hang_is_found() {
    let sleep = |seconds: u32| std::thread::sleep(Duration::from_secs((seconds >> 16).into()));
    assert_eq!(flaws(Duration::from_millis(50), sleep), [Flaw::Hang]);
}
