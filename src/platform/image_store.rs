//! Image files in IndexedDB, by key. The browser may withhold it, or have no room.

use crate::platform::dom;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const DATABASE_NAME: &str = "noisebook";
const STORE_NAME: &str = "images";

/// `None` if the file is absent or cannot be read.
pub async fn read_file(key: &str) -> Option<Uint8Array> {
    let request = open_store(IdbTransactionMode::Readonly).await.ok()?.get(&key.into()).ok()?;
    wait_for_result(&request).await.ok()?.dyn_into().ok()
}

pub async fn write_file(key: &str, bytes: &Uint8Array) -> Result<(), JsValue> {
    let store = open_store(IdbTransactionMode::Readwrite).await?;
    store.put_with_key(bytes, &key.into())?;
    // An exceeded quota aborts the transaction after its request has succeeded.
    let completion = Promise::new(&mut |resolve, reject| {
        store.transaction().set_oncomplete(Some(&resolve));
        store.transaction().set_onabort(Some(&reject));
    });
    completion.await.map(drop)
}

/// `is_used` is called inside the transaction, so that no other tab can add a file meanwhile.
pub async fn remove_unused_files(is_used: impl Fn(&str) -> bool) -> Result<(), JsValue> {
    let store = open_store(IdbTransactionMode::Readwrite).await?;
    let keys: Array = wait_for_result(&store.get_all_keys()?).await?.unchecked_into();
    for key in keys.iter().filter(|key| key.as_string().is_some_and(|key| !is_used(&key))) {
        store.delete(&key)?;
    }
    Ok(())
}

async fn open_store(mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
    let factory = dom::get_window().indexed_db()?.ok_or(JsValue::NULL)?;
    let request = factory.open_with_u32(DATABASE_NAME, 1)?;
    let create_store = Closure::<dyn Fn()>::new({
        let request = request.clone();
        move || {
            let database = request.result().map(JsCast::unchecked_into::<IdbDatabase>);
            _ = database.and_then(|database| database.create_object_store(STORE_NAME));
        }
    });
    request.set_onupgradeneeded(Some(create_store.as_ref().unchecked_ref()));
    let database: IdbDatabase = wait_for_result(&request).await?.unchecked_into();
    let transaction = database.transaction_with_str_and_mode(STORE_NAME, mode);
    // This takes effect once the transaction has ended.
    database.close();
    transaction?.object_store(STORE_NAME)
}

async fn wait_for_result(request: &IdbRequest) -> Result<JsValue, JsValue> {
    Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    })
    .await?;
    request.result()
}
