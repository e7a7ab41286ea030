//! Binds each request type to its response type, and encodes both.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub trait Request: Serialize + DeserializeOwned {
    type Response: Serialize + DeserializeOwned;
    /// Unique among the requests that one worker handles.
    const METHOD: &'static str;
    /// The longest that the worker may be silent before it is restarted.
    const TIMEOUT_SECONDS: u32;
    /// Whether an edit makes the result useless, so that the worker may be stopped for it.
    const IS_CANCELLABLE: bool = false;
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_else(|_| panic!("a message cannot be encoded"))
}

/// The page and the worker are always of one release, so a mismatch is a bug and panics.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).unwrap_or_else(|_| panic!("a message does not match its type"))
}

/// Routes one encoded request to the handler for its type.
pub struct Dispatcher<'a> {
    method: &'a str,
    body: &'a [u8],
    response: Option<Vec<u8>>,
}

impl<'a> Dispatcher<'a> {
    pub fn new(method: &'a str, body: &'a [u8]) -> Self {
        Dispatcher { method, body, response: None }
    }

    pub fn on<R: Request>(&mut self, handler: impl FnOnce(R) -> R::Response) {
        if self.method == R::METHOD {
            self.response = Some(encode(&handler(decode(self.body))));
        }
    }

    /// The encoded response.
    pub fn finish(self) -> Vec<u8> {
        self.response.unwrap_or_else(|| panic!("this worker has no method {}", self.method))
    }
}
