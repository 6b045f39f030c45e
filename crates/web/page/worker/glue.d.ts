/** What wasm-bindgen writes: called, it starts the wasm; its properties are crates/web's functions. */
declare const wasm_bindgen: ((from: { module_or_path: Uint8Array }) => Promise<unknown>) &
  Record<string, (...args: unknown[]) => unknown>;
