//! Music: a looping song that a cartridge names for its present state.

/// A song for the synthesiser, as the text of a `.tune` file, which `docs/music.md` describes.
///
/// A tune with a mistake in it is silent, and [`conform`](crate::testing::conform) names the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tune {
    pub(crate) source: &'static str,
    pub(crate) is_hurried: bool,
}

impl Tune {
    /// The tune written in `source`, which is usually an `include_str!`.
    pub const fn new(source: &'static str) -> Self {
        Self { source, is_hurried: false }
    }

    /// The same tune, quicker. Changing between the two keeps the place in the song.
    #[must_use]
    pub const fn hurried(self) -> Self {
        Self { is_hurried: true, ..self }
    }
}
