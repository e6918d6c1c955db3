// `cargo xtask web` makes this module.

/** Starts the Rust code, and then has the functions of `src/lib.rs`. */
export const bindings: {
  (source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  slugs(): string[];
  answer(request: string, file: Uint8Array): string;
};

/** Compressed with zlib, in Base64. */
export const packedWasm: string;

export const workerScript: string;
