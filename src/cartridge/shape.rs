//! What a game looks like on the shelf.

/// The outline of a game's case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// The console's own.
    #[default]
    Cartridge,
    MegaDrive,
    MasterSystem,
    GameGear,
    Atari,
    JewelCase,
    DsCard,
    WonderSwan,
    Cabinet,
}
