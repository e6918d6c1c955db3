//! Assertions about the `serde` feature.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Asserts that `value` comes back whole from JSON.
#[track_caller]
pub fn assert_restored<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
}

/// Asserts that `value` is stored as `json`, and comes back from it.
#[track_caller]
pub fn assert_stored_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    value: &T,
    json: Value,
) {
    assert_eq!(serde_json::to_value(value).unwrap(), json);
    assert_restored(value);
}

/// Asserts that `json` is not a `T`, for a reason that mentions `word`.
#[track_caller]
pub fn assert_refused<T: DeserializeOwned + Debug>(json: Value, word: &str) {
    let reason = serde_json::from_value::<T>(json).unwrap_err().to_string();
    assert!(reason.contains(word), "{reason}");
}
