//! How long Hangman takes to load Debian's `wngerman` list, and ten times as many words.

use std::fs;

use couchcade::{Label, OptionFile, Options};
use criterion::{BatchSize, Criterion, SamplingMode};

const DICTIONARY: &str = "/usr/share/dict/ngerman";

/// A label that has read no list yet.
fn hangman() -> Label {
    couchcade::built_in().into_iter().find(|label| label.id() == "hangman").expect("it is built in")
}

fn main() {
    let words = fs::read_to_string(DICTIONARY)
        .unwrap_or_else(|cause| panic!("{DICTIONARY}: {cause}; install the package wngerman"));
    // Each copy gets an ending of its own, or the copies would be dropped as repeats.
    let tenfold: String =
        ('a'..='j').map(|copy| words.replace('\n', &format!("q{copy}\n"))).collect();
    let counted = words.replace('\n', " 12\r\n");

    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("load");
    group.sampling_mode(SamplingMode::Flat);
    for (name, text) in [("ngerman", words), ("tenfold", tenfold), ("with counts", counted)] {
        let options = Options::default().with("words", OptionFile::new(name, text.into_bytes()));
        group.bench_function(name, |bencher| {
            let boot = |label: Label| label.boot(0, &options).expect("the list loads");
            bencher.iter_batched(hangman, boot, BatchSize::PerIteration);
        });
    }
    group.finish();
    criterion.final_summary();
}
