//! What every later part begins with: the two functions of `page/worker/parts.js`, and a counter.

use wasm_encoder::{
    BlockType, ConstExpr, EntityType, GlobalSection, GlobalType, ImportSection, InstructionSink,
    ValType,
};

/// Throws, with the number of a part that is not loaded.
pub(super) const MISSING: u32 = 0;
/// Throws if the request has had its time.
const CHECK_TIME: u32 = 1;
/// Calls `CHECK_TIME` now and then.
pub(super) const TICK: u32 = 2;

/// `fn()` and `fn(i32)`.
pub(super) const TYPES: [u8; 7] = [0x60, 0, 0, 0x60, 1, 0x7f, 0];

/// `types` is the index of the first of [`TYPES`].
pub(super) fn imports(types: u32) -> ImportSection {
    let mut imports = ImportSection::new();
    imports.import("page", "missing", EntityType::Function(types + 1));
    imports.import("page", "checkTime", EntityType::Function(types));
    imports
}

pub(super) fn globals() -> GlobalSection {
    let mut globals = GlobalSection::new();
    let counter = GlobalType { val_type: ValType::I32, mutable: true, shared: false };
    globals.global(counter, &ConstExpr::i32_const(0));
    globals
}

pub(super) fn tick(counter: u32) -> Vec<u8> {
    body(|code| {
        code.global_get(counter).i32_const(1).i32_add().global_set(counter);
        code.global_get(counter).i32_const(0xfff).i32_and().i32_eqz();
        code.if_(BlockType::Empty).call(CHECK_TIME).end();
    })
}

/// A function without locals.
pub(super) fn body(write: impl FnOnce(&mut InstructionSink)) -> Vec<u8> {
    let mut body = vec![0];
    let mut code = InstructionSink::new(&mut body);
    write(&mut code);
    code.end();
    body
}
