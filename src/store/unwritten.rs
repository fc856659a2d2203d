//! What is on its way to the disk, or has no disk to go to. Reading looks here first.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::folder::Folder;
use super::notice::WriteFailure;
use super::writer::Writer;

/// Values by their place in `saves/`.
pub struct Unwritten<T>(Arc<Mutex<BTreeMap<String, Arc<T>>>>);

impl<T> Default for Unwritten<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T: Send + Sync + 'static> Unwritten<T> {
    pub fn get(&self, place: &str) -> Option<Arc<T>> {
        self.values().get(place).cloned()
    }

    /// Holds `value` until `write` has put it on `disk`.
    pub fn put(
        &self,
        disk: Option<&Writer>,
        place: String,
        value: T,
        write: impl Fn(&Folder, &T) -> Result<(), WriteFailure> + Send + 'static,
    ) {
        let value = Arc::new(value);
        self.values().insert(place.clone(), Arc::clone(&value));
        let Some(disk) = disk else { return };
        let memory = Self(Arc::clone(&self.0));
        disk.write(Some(place.clone()), move |folder| {
            write(folder, &value)?;
            let mut values = memory.values();
            if values.get(&place).is_some_and(|latest| Arc::ptr_eq(latest, &value)) {
                values.remove(&place);
            }
            Ok(())
        });
    }

    /// It is never held while the disk is touched.
    fn values(&self) -> MutexGuard<'_, BTreeMap<String, Arc<T>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
