// `cargo xtask web` makes this module.

import type { Bindings } from "app/protocol.js";

export const bindings: Bindings;

export const built: {
  /** Compressed with zlib, in Base64. */
  wasm: string;
  /** The worker's whole script. */
  worker: string;
};
