//! The browser's storage, which may be full or withheld.

use crate::platform::dom;
use document::draft::{Refused, Store};

pub struct Local;

fn get_storage() -> Option<web_sys::Storage> {
    dom::get_window().local_storage().ok()?
}

impl Store for Local {
    fn list_keys(&self) -> Vec<String> {
        let keys = get_storage().map(|storage| js_sys::Object::keys(&storage));
        keys.into_iter().flatten().filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        get_storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: Option<&str>) -> Result<(), Refused> {
        let storage = get_storage().ok_or(Refused)?;
        match value {
            Some(value) => storage.set_item(key, value),
            None => storage.remove_item(key),
        }
        .map_err(|_| Refused)
    }
}

/// In seconds, as drafts record it.
pub fn get_unix_time() -> u32 {
    (js_sys::Date::now() / 1000.0) as u32
}

/// Whether the reader has closed that draft's editor in this tab. A reload leaves it closed.
pub fn is_closed(draft_key: &str) -> bool {
    let storage = dom::get_window().session_storage().ok().flatten();
    storage.is_some_and(|storage| storage.get_item(draft_key).is_ok_and(|item| item.is_some()))
}

pub fn set_closed(draft_key: &str, is_closed: bool) {
    if let Ok(Some(storage)) = dom::get_window().session_storage() {
        _ = if is_closed {
            storage.set_item(draft_key, "closed")
        } else {
            storage.remove_item(draft_key)
        };
    }
}
