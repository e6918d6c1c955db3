// `cargo xtask web` makes this module.

/** Starts the Rust code, and then has the functions of `src/lib.rs`. */
export const bindings: {
  (source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  slugs(): string[];
  answer(request: string, file: Uint8Array): string;
};

/** Compressed with zlib, in Base64. */
export const packedWasm: string;
/** The licences of all that the app holds, packed in the same way. */
export const packedLicences: string;

export const workerScript: string;
