//! The calls into a core.

use std::collections::BTreeSet;
use std::env::consts::{ARCH, OS};
use std::ffi::{OsStr, OsString, c_char, c_uint};
use std::hash::{BuildHasher, RandomState};
use std::mem::ManuallyDrop;
use std::{fs, mem, ptr, slice};

use libloading::Library;

use super::super::core_options::Offered;
use super::super::frame_input::FrameInput;
use super::super::message::{Identity, Launch, MOST_ROM_BYTES, Ran, Refusal, Unloading};
use super::super::picture::Picture;
use super::super::wire::LARGEST_PART;
use super::abi::{
    API_VERSION, Api, AvInfo, DiskControl, FrameTime, GameInfo, SystemInfo, c_string, quirk, text,
};
use super::callbacks;
use super::drive::Drive;
use super::frontend::frontend;
use super::twin;
use crate::cartridge::io_error::exact_cause;
use crate::cartridge::{Cheat, Tuning, Usage};

/// The memories that a battery keeps, by their `RETRO_MEMORY_` numbers.
#[derive(Clone, Copy)]
pub enum MemoryKind {
    Save = 0,
    Clock = 1,
}

impl MemoryKind {
    pub const ALL: [Self; 2] = [Self::Save, Self::Clock];
}

/// One of a core's memories. It is empty if the game has none.
pub struct Memory<'a> {
    /// As many as the core has ever reported at this address.
    pub bytes: &'a mut [u8],
    /// How many of them it reports now.
    pub size: usize,
}

/// How far a core is loaded.
enum Phase {
    Playing(ManuallyDrop<Library>),
    WithoutGame(ManuallyDrop<Library>),
    Deinitialised(ManuallyDrop<Library>),
    Gone,
}

/// A process has one core, and perhaps its [twin]. Only [`unload`](Self::unload) unloads it.
pub struct Core {
    api: Api,
    phase: Phase,
    name: String,
    version: String,
    disk_control: Option<DiskControl>,
    /// The address and the largest size of each kind of memory.
    extents: [(*mut u8, usize); 2],
    cheats: BTreeSet<Cheat>,
}

impl Core {
    pub fn load(launch: &Launch) -> Result<Self, Refusal> {
        frontend().prepare(launch);
        let (library, api) = open(launch)?;
        // SAFETY: the library was just loaded. All zeros is a valid `SystemInfo`, and its strings
        // are static.
        let (name, version, needs_path) = unsafe {
            callbacks::connect(&api);
            let mut info: SystemInfo = mem::zeroed();
            (api.get_system_info)(&mut info);
            (text(info.name), text(info.version), info.needs_path)
        };
        let game = game_info(&launch.rom, needs_path)?;
        // SAFETY: the core is initialised, and `game` points to what it says.
        if !unsafe { (api.load_game)(&game) } {
            return Err(frontend().refusal());
        }
        let mut av = AvInfo::default();
        // SAFETY: a game is loaded, and `av` has the layout that the core fills in.
        unsafe { (api.get_system_av_info)(&mut av) };
        frontend().set_av(av);
        // Some cores see no input until they are told what is plugged in.
        let devices = frontend().ports().devices(launch.plugs);
        let said = frontend().take_messages();
        for (port, device) in (0..).zip(devices) {
            // SAFETY: a game is loaded, and the port is one that the core listed, if it listed any.
            unsafe { (api.set_controller_port_device)(port, device) };
        }
        // What it says about that is not for the player: Beetle PSX announces each DualShock.
        frontend().set_messages(said);
        let extents = [(ptr::null_mut(), 0); 2];
        let disk_control = frontend().disk_control();
        let core = Self {
            api,
            phase: Phase::Playing(library),
            name,
            version,
            disk_control,
            extents,
            cheats: BTreeSet::new(),
        };
        core.add_discs(&launch.more_discs, needs_path)?;
        Ok(core)
    }

    /// There while a game is loaded, if the core can change discs.
    pub fn drive(&self) -> Option<Drive<'_>> {
        let control = self.disk_control.as_ref().filter(|_| self.has_game())?;
        // SAFETY: a game is loaded, and unloading it needs `self` to itself.
        Some(unsafe { Drive::new(control) })
    }

    pub fn has_game(&self) -> bool {
        matches!(self.phase, Phase::Playing(_))
    }

    pub fn identity(&self) -> Identity {
        let state_size = self.state_size();
        let frontend = frontend();
        let byte_order = if cfg!(target_endian = "big") { "big-endian" } else { "little-endian" };
        let platform = if frontend.has_quirk(quirk::PLATFORM_DEPENDENT) {
            Some(format!("{ARCH} {OS}"))
        } else {
            frontend.has_quirk(quirk::ENDIAN_DEPENDENT).then(|| byte_order.into())
        };
        let session = RandomState::new().hash_one(std::process::id());
        Identity {
            name: self.name.clone(),
            version: self.version.clone(),
            state_size,
            timing: frontend.timing(),
            session: frontend.has_quirk(quirk::SINGLE_SESSION).then_some(session),
            platform,
        }
    }

    pub fn options(&self) -> Offered {
        frontend().options().clone()
    }

    /// `tuning` has all the options that are chosen, the config's too.
    pub fn tune(&mut self, tuning: Tuning) {
        frontend().choose_options(tuning.options);
        let Phase::Playing(library) = &self.phase else { return };
        if mem::replace(&mut self.cheats, tuning.cheats) == self.cheats {
            return;
        }
        type SetCheat = unsafe extern "C" fn(c_uint, bool, *const c_char);
        // SAFETY: a game is loaded, and the types are those of `libretro.h`.
        unsafe {
            call_if_there(library, "retro_cheat_reset");
            let Ok(set) = library.get::<SetCheat>("retro_cheat_set") else { return };
            for (number, cheat) in (0..).zip(&self.cheats) {
                if let Cheat::Code(code) = cheat {
                    set(number, true, c_string(code).as_ptr());
                }
            }
        }
    }

    /// Whether it has said that it must run for a while before it can give or take a state.
    pub fn must_set_up(&self) -> bool {
        frontend().has_quirk(quirk::MUST_INITIALIZE)
    }

    pub fn usage(&self) -> Usage {
        frontend().ports().usage()
    }

    pub fn stop_motors(&mut self) {
        frontend().ports().stop_motors();
    }

    pub fn run(&mut self, input: FrameInput) -> Option<Ran> {
        if input.reset {
            self.reset();
        }
        let api = self.playing()?;
        self.poke(api);
        let frame_time = frontend().begin_frame(input);
        // SAFETY: a game is loaded, and every callback is set.
        unsafe {
            // Every frame is said to be on time, so that the same input gives the same game.
            if let Some(FrameTime { callback: Some(callback), reference }) = frame_time {
                callback(reference);
            }
            (api.run)();
        }
        Some(frontend().end_frame())
    }

    pub fn take_messages(&mut self) -> Vec<String> {
        frontend().take_messages()
    }

    pub fn picture(&self) -> Picture {
        frontend().picture()
    }

    pub fn picture_checksum(&self) -> u32 {
        frontend().picture_checksum()
    }

    /// Whether it has said nothing against giving its states to another copy of itself.
    pub fn has_portable_states(&self) -> bool {
        !frontend().has_quirk(quirk::INCOMPLETE | quirk::SINGLE_SESSION)
    }

    /// It changes while a game runs.
    pub fn state_size(&self) -> usize {
        // SAFETY: a game is loaded.
        self.playing().map_or(0, |api| unsafe { (api.serialize_size)() })
    }

    pub fn serialize(&mut self) -> Option<Vec<u8>> {
        let api = self.playing()?;
        let size = Some(self.state_size()).filter(|size| (1..=LARGEST_PART).contains(size))?;
        let mut state = vec![0; size];
        // SAFETY: a game is loaded, and `state` has room for `size` bytes.
        unsafe { (api.serialize)(state.as_mut_ptr(), size) }.then_some(state)
    }

    pub fn unserialize(&mut self, state: &[u8]) -> bool {
        // SAFETY: a game is loaded, and the pointer and the length are those of one slice.
        self.playing().is_some_and(|api| unsafe { (api.unserialize)(state.as_ptr(), state.len()) })
    }

    pub fn memory(&mut self, kind: MemoryKind) -> Memory<'_> {
        let none = Memory { bytes: &mut [], size: 0 };
        let Some(api) = self.playing() else { return none };
        // SAFETY: a game is loaded.
        let size = unsafe { (api.get_memory_size)(kind as c_uint) };
        // SAFETY: likewise.
        let data = unsafe { (api.get_memory_data)(kind as c_uint) };
        if data.is_null() || size > LARGEST_PART {
            return none;
        }
        let (address, largest) = &mut self.extents[kind as usize];
        *largest = if *address == data { size.max(*largest) } else { size };
        *address = data;
        // SAFETY: the core has reported that many bytes there, and a memory that stays at its
        // address stays allocated while the game is loaded. The core touches it only when it is
        // called, which the borrow of `self` rules out.
        Memory { bytes: unsafe { slice::from_raw_parts_mut(data, *largest) }, size }
    }

    /// Takes `step` if it is the next one.
    pub fn unload(&mut self, step: Unloading) {
        self.phase = match (mem::replace(&mut self.phase, Phase::Gone), step) {
            (Phase::Playing(library), Unloading::Game) => {
                // SAFETY: a game is loaded.
                unsafe { call_if_there(&library, "retro_unload_game") };
                Phase::WithoutGame(library)
            }
            (Phase::WithoutGame(library), Unloading::Core) => {
                // SAFETY: the core is initialised, and has no game.
                unsafe { call_if_there(&library, "retro_deinit") };
                Phase::Deinitialised(library)
            }
            (Phase::Deinitialised(library), Unloading::Library) => {
                drop(ManuallyDrop::into_inner(library));
                Phase::Gone
            }
            (phase, _) => phase,
        };
    }

    fn add_discs(&self, discs: &[OsString], needs_path: bool) -> Result<(), Refusal> {
        let Some(drive) = self.drive().filter(|_| !discs.is_empty()) else { return Ok(()) };
        for disc in discs {
            if !drive.add(&game_info(disc, needs_path)?) {
                break;
            }
        }
        drive.set_open(false);
        Ok(())
    }

    fn reset(&mut self) {
        self.stop_motors();
        if let Phase::Playing(library) = &self.phase {
            // SAFETY: a game is loaded.
            unsafe { call_if_there(library, "retro_reset") };
        }
    }

    /// Writes the cheats' bytes into the main memory, as far as they lie within it.
    fn poke(&self, api: &Api) {
        const MAIN_MEMORY: c_uint = 2;
        for cheat in &self.cheats {
            let Cheat::Pokes(pokes) = cheat else { continue };
            // SAFETY: a game is loaded. The core has as many bytes there as it says, and touches
            // them only when it is called.
            unsafe {
                let data = (api.get_memory_data)(MAIN_MEMORY);
                let size = if data.is_null() { 0 } else { (api.get_memory_size)(MAIN_MEMORY) };
                for &(address, byte) in pokes.iter().filter(|poke| (poke.0 as usize) < size) {
                    data.add(address as usize).write(byte);
                }
            }
        }
    }

    /// The core's functions, while it has a game to call them on.
    fn playing(&self) -> Option<&Api> {
        self.has_game().then_some(&self.api)
    }
}

fn open(launch: &Launch) -> Result<(ManuallyDrop<Library>, Api), Refusal> {
    let library = if twin::is_this_thread() {
        twin::open_apart(launch).ok_or(Refusal::NotACore)?
    } else {
        // SAFETY: loading runs the library's own start-up code, which is what this process is for.
        unsafe { Library::new(&launch.core) }.map_err(|error| {
            let cause = std::error::Error::source(&error).unwrap_or(&error);
            Refusal::Unloadable { cause: cause.to_string() }
        })?
    };
    let library = ManuallyDrop::new(library);
    let api = Api::of(&library).map_err(|_| Refusal::NotACore)?;
    // SAFETY: this may be called at any time.
    match unsafe { (api.api_version)() } {
        API_VERSION => Ok((library, api)),
        version => Err(Refusal::OtherApi { version }),
    }
}

/// Some cores keep the pointers, so what they point to is never freed.
fn game_info(rom: &OsStr, needs_path: bool) -> Result<GameInfo, Refusal> {
    let path = c_string(rom).into_raw();
    if needs_path {
        return Ok(GameInfo { path, data: ptr::null(), size: 0, meta: ptr::null() });
    }
    if fs::metadata(rom).is_ok_and(|file| file.len() > MOST_ROM_BYTES) {
        return Err(Refusal::RomTooLarge);
    }
    let bytes =
        fs::read(rom).map_err(|cause| Refusal::UnreadableRom { cause: exact_cause(&cause) });
    let bytes = bytes?.leak();
    Ok(GameInfo { path, data: bytes.as_mut_ptr(), size: bytes.len(), meta: ptr::null() })
}

/// A core that lacks a function for resetting, cheats or unloading has nothing to do in it.
///
/// # Safety
/// The function takes and gives nothing, and may be called now.
unsafe fn call_if_there(library: &Library, name: &str) {
    // SAFETY: the caller's promise.
    unsafe {
        if let Ok(function) = library.get::<unsafe extern "C" fn()>(name) {
            function();
        }
    }
}
