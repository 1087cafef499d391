//! A game's save, in the cartridge's EEPROM.

mod eeprom;
mod format;

use core::marker::PhantomData;

use bytemuck::Pod;

use eeprom::Eeprom;

/// Declares the game's [`Save`], by its type and a name that tells it from other games' saves. The
/// ROM's header then asks for a chip that is large enough. A program can declare only one.
///
/// ```no_run
/// const BEST: n64::Save<u32> = n64::save!(u32, "my game");
///
/// let best = BEST.load().unwrap_or(0);
/// BEST.store(&(best + 1))?;
/// # Ok::<(), n64::SaveError>(())
/// ```
#[macro_export]
macro_rules! save {
    ($type:ty, $name:expr $(,)?) => {{
        #[used]
        #[cfg_attr(target_arch = "mips64", unsafe(link_section = ".save_chip"))]
        #[unsafe(export_name = "a_program_declares_only_one_save")]
        static CHIP: u8 = $crate::Save::<$type>::CHIP;
        $crate::Save::<$type>::declared($name)
    }};
}

/// Why nothing was stored. The save from before is still there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// No EEPROM answers.
    #[error("the cartridge has no save chip: set the flashcart's save type to EEPROM")]
    NoChip,
    /// The save needs 16 kbit, and the chip has 4.
    #[error("the save chip is too small: set the flashcart's save type to EEPROM 16 kbit")]
    TooSmall,
    /// The chip stayed busy, or does not hold what was written.
    #[error("the save chip did not take the data: check that the cartridge sits firmly")]
    Failed,
}

/// A value that outlasts the power, from [`save!`]. It is stored as it lies in memory, so use
/// numbers, arrays, and `#[repr(C)]` structs that derive [`Pod`].
pub struct Save<T> {
    name: &'static str,
    value: PhantomData<T>,
}

impl<T: Pod> Save<T> {
    /// The homebrew header's number for the chip.
    #[doc(hidden)]
    pub const CHIP: u8 = match format::blocks_for(size_of::<T>()) {
        ..=eeprom::SMALL_BLOCKS => 1,
        blocks if blocks <= eeprom::LARGE_BLOCKS => 2,
        _ => panic!("a save holds at most 1,008 bytes: make its type smaller"),
    };

    /// What [`save!`] calls.
    #[doc(hidden)]
    pub const fn declared(name: &'static str) -> Self {
        Self {
            name,
            value: PhantomData,
        }
    }

    /// What was last stored. A chip that is blank, missing or another game's gives `None`.
    ///
    /// A later version of a game may add fields at the end of `T`: in an older save they are zero.
    pub fn load(&self) -> Option<T> {
        let stored = format::load(&mut Eeprom, self.name).ok()??;
        let mut value = T::zeroed();
        let len = stored.len().min(size_of::<T>());
        bytemuck::bytes_of_mut(&mut value)[..len].copy_from_slice(&stored[..len]);
        Some(value)
    }

    /// Replaces the save. If the power fails meanwhile, the old one or the new one is left.
    ///
    /// It waits for the chip, which takes about 15 ms for each 8 bytes that change and twice that
    /// besides. Sound and submitted jobs go on.
    pub fn store(&self, value: &T) -> Result<(), SaveError> {
        format::store(&mut Eeprom, self.name, bytemuck::bytes_of(value))
    }
}
