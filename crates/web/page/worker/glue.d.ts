/** What wasm-bindgen writes: called, it starts the wasm; its properties are crates/web's functions. */
declare const wasm_bindgen: {
  (from: {
    module_or_path: Uint8Array;
  }): Promise<WebAssembly.Exports & { memory: WebAssembly.Memory }>;
  call(name: string, request: string, file: Uint8Array): string;
  set_moment(milliseconds: number, minutesBehindUtc: number, entropy: bigint): void;
  set_language(tag: string, catalogue: string): void;
  set_voices(languages: string[]): void;
  set_page(address: string): void;
  load_file(name: string, bytes: Uint8Array): void;
  forget_files(): void;
};

/** What xtask writes: the parts' names in order, and where the memory that can change begins. */
declare const LAYOUT: { parts: string[]; writable: number };
