//! The one function that the page calls, and the one that it is called back by.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The worker defines this. The page's own thread runs no search, and so is never told.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(words: &str);
}

#[wasm_bindgen]
#[expect(unreachable_pub, reason = "the page reaches it")]
pub fn answer(request: &str, file: &[u8]) -> String {
    crate::answer(request, file, report_progress)
}
