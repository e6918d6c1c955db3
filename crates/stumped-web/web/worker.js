// Answers one question at a time, off the page's thread. It is a classic script, and the bindings
// of the Rust code stand before it.

/* global wasm_bindgen */

/** @type {Promise<unknown> | undefined} */
let ready;

Object.assign(self, {
  /** @param {string} progress */
  reportProgress(progress) {
    postMessage({ progress });
  },
  /** @param {string} part */
  reportPart(part) {
    postMessage({ part });
  },
});

addEventListener("message", async ({ data: { module, request, file } }) => {
  // @ts-expect-error The bindings declare it.
  const bindings = /** @type {typeof import("app/built.js").bindings} */ (wasm_bindgen);
  try {
    ready ??= bindings({ module_or_path: module });
    await ready;
    postMessage({ reply: bindings.answer(request, file) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
