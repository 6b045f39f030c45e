//! Writes each part as a module. They share the first one's memory, globals and table.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use anyhow::{Context, Result};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, Encode, EntityType, ExportKind,
    ExportSection, FunctionSection, GlobalType, ImportSection, InstructionSink, MemArg, MemoryType,
    RawSection, RefType, SectionId, StartSection, TableSection, TableType, ValType,
};
use wasmparser::{BinaryReader, ExternalKind};

use super::links::Links;
use super::module::{Module, Site};
use super::plan::{COMMON, FIRST};
use super::prelude::{self, MISSING, TICK};

/// A gap in a part's data is filled in if it is shorter than the header of another segment.
const SHORT_GAP: usize = 8;

/// What a call can go to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Callee {
    Function(usize),
    /// An empty function in this part. Code calls it before it takes the address of the part's data.
    Guard(usize),
}

pub(super) struct Writer<'a> {
    module: &'a Module<'a>,
    links: &'a Links,
    /// The part of each function, and then of each blob.
    parts: &'a [usize],
    /// The functions, in an order that packs well.
    order: &'a [usize],
    table: BTreeMap<u32, Callee>,
    slots: HashMap<Callee, u32>,
}

/// What is added to the code of a part.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extra {
    Nothing,
    /// Each function, and each use of a blob, sets the byte whose address is its number.
    Marks,
    /// Each loop counts, so that the page can stop one that never ends.
    Ticks,
}

impl<'a> Writer<'a> {
    pub(super) fn new(
        module: &'a Module,
        links: &'a Links,
        parts: &'a [usize],
        order: &'a [usize],
    ) -> Self {
        let table: BTreeMap<_, _> =
            module.slots.iter().map(|(&slot, &it)| (slot, Callee::Function(it))).collect();
        let slots = table.iter().map(|(&slot, &callee)| (callee, slot)).collect();
        let mut writer = Self { module, links, parts, order, table, slots };
        let mut called = BTreeSet::new();
        for (function, &part) in module.functions.iter().zip(parts) {
            called.extend(function.sites.iter().flat_map(|(_, it)| writer.far_calls(*it, part)));
        }
        let guards = called.iter().copied().filter(|it| matches!(it, Callee::Guard(_)));
        let functions = order.iter().map(|&it| Callee::Function(it));
        let mut new: Vec<_> = guards.chain(functions.filter(|it| called.contains(it))).collect();
        new.retain(|callee| !writer.slots.contains_key(callee));
        new.sort_by_key(|&callee| writer.part_of(callee));
        for (callee, slot) in new.into_iter().zip(module.tables[0].initial as u32..) {
            writer.table.insert(slot, callee);
            writer.slots.insert(callee, slot);
        }
        writer
    }

    fn part_of(&self, callee: Callee) -> usize {
        match callee {
            Callee::Function(function) => self.parts[function],
            Callee::Guard(part) => part,
        }
    }

    fn type_of(&self, callee: Callee) -> u32 {
        match callee {
            Callee::Function(function) => self.module.functions[function].ty,
            Callee::Guard(_) => self.module.type_count,
        }
    }

    /// The numbers of the blobs that an instruction points to.
    fn blobs_at(&self, site: Site) -> impl Iterator<Item = usize> {
        let meant = if let Site::Number(it) = site { self.links.addresses.get(&it) } else { None };
        meant.into_iter().flatten().map(|blob| self.module.functions.len() + blob)
    }

    /// The calls through the table that an instruction needs in this part.
    fn far_calls(&self, site: Site, part: usize) -> Vec<Callee> {
        let is_loaded = |other| other == part || other <= part.min(COMMON);
        match site {
            Site::Call(function) if self.parts[function] != part => {
                vec![Callee::Function(function)]
            }
            _ => {
                let parts = self.blobs_at(site).map(|blob| self.parts[blob]);
                parts.filter(|&other| !is_loaded(other)).map(Callee::Guard).collect()
            }
        }
    }

    fn body(&self, function: usize, index: &HashMap<Callee, u32>, extra: Extra) -> Vec<u8> {
        let (own, bytes) = (&self.module.functions[function], self.module.bytes);
        let (mut body, mut copied) = (Vec::new(), own.body.start);
        for (place, site) in &own.sites {
            body.extend(
                &bytes[copied..if let Site::Loop = site { place.end } else { place.start }],
            );
            copied = if let Site::Number(_) = site { place.start } else { place.end };
            let mut code = InstructionSink::new(&mut body);
            let far = self.far_calls(*site, self.parts[function]);
            for callee in &far {
                code.i32_const(self.slots[callee] as i32).call_indirect(0, self.type_of(*callee));
            }
            match *site {
                Site::Call(near) if far.is_empty() => _ = code.call(index[&Callee::Function(near)]),
                Site::Loop if extra == Extra::Ticks => _ = code.call(TICK),
                _ if extra == Extra::Marks => {
                    let entered = matches!(site, Site::Entry).then_some(function);
                    for node in self.blobs_at(*site).chain(entered) {
                        let byte = MemArg { offset: 0, align: 0, memory_index: 0 };
                        code.i32_const(node as i32).i32_const(1).i32_store8(byte);
                    }
                }
                _ => {}
            }
        }
        body.extend(&bytes[copied..own.body.end]);
        body
    }

    pub(super) fn write(&self, part: usize, extra: Extra) -> Result<Vec<u8>> {
        let (module, empty) = (self.module, self.module.type_count);
        let (mut types, mut code) = (FunctionSection::new(), CodeSection::new());
        let mut index: HashMap<_, _> = HashMap::new();
        let imported = if part == FIRST {
            index.extend((0..module.imported).map(|it| (Callee::Function(it), it as u32)));
            module.imported as u32
        } else {
            types.function(empty);
            code.raw(&prelude::tick(module.is_variable.len() as u32));
            TICK
        };
        let defined = || self.order.iter().copied().filter(|&it| it >= module.imported);
        let own: Vec<_> = defined().filter(|&it| self.parts[it] == part).collect();
        let callees = own.iter().map(|&it| Callee::Function(it)).chain([Callee::Guard(part)]);
        index.extend(callees.zip(imported + code.len()..));
        for function in own {
            types.function(module.functions[function].ty);
            code.raw(&self.body(function, &index, extra));
        }
        types.function(empty);
        code.raw(&prelude::body(|_| {}));

        let (mut filled, mut stubs) = (BTreeMap::new(), HashMap::new());
        for (&slot, &callee) in &self.table {
            let (other, ty) = (self.part_of(callee), self.type_of(callee));
            if other == part {
                filled.insert(slot, index[&callee]);
            } else if part == COMMON && other > COMMON {
                let stub = stubs.entry((other, ty)).or_insert_with(|| {
                    types.function(ty);
                    code.raw(&prelude::body(|it| {
                        it.i32_const(other as i32).call(MISSING).unreachable();
                    }));
                    imported + code.len() - 1
                });
                filled.insert(slot, *stub);
            }
        }

        let mut wasm = wasm_encoder::Module::new();
        wasm.section(&RawSection { id: SectionId::Type as u8, data: &self.types()? });
        if part == FIRST {
            self.head_of_first(&mut wasm, &types, &index)?;
        } else {
            wasm.section(&self.imports()?).section(&types).section(&prelude::globals());
        }
        wasm.section(&elements(&filled)).section(&code).section(&self.data(part));
        Ok(wasm.finish())
    }

    /// The module's own, and after them those of a guard and of `MISSING`.
    fn types(&self) -> Result<Vec<u8>> {
        let own = self.raw(SectionId::Type)?.data;
        let mut reader = BinaryReader::new(own, 0);
        let mut types = Vec::new();
        (reader.read_var_u32()? + 2).encode(&mut types);
        types.extend(&own[reader.original_position()..]);
        types.extend(prelude::TYPES);
        Ok(types)
    }

    fn raw(&self, section: SectionId) -> Result<RawSection<'a>> {
        let place = self.module.sections.get(&(section as u8)).context("a section is missing")?;
        Ok(RawSection { id: section as u8, data: &self.module.bytes[place.clone()] })
    }

    fn tables(&self) -> impl Iterator<Item = TableType> {
        let slots = self.table.last_key_value().map_or(0, |(&slot, _)| u64::from(slot) + 1);
        self.module.tables.iter().map(move |table| {
            let (element_type, minimum) = match table.element_type.is_func_ref() {
                true => (RefType::FUNCREF, slots),
                false => (RefType::EXTERNREF, table.initial),
            };
            TableType { element_type, minimum, maximum: None, table64: false, shared: false }
        })
    }

    fn head_of_first(
        &self,
        wasm: &mut wasm_encoder::Module,
        types: &FunctionSection,
        index: &HashMap<Callee, u32>,
    ) -> Result<()> {
        let moved = |function: u32| index[&Callee::Function(function as usize)];
        let (mut tables, mut exports) = (TableSection::new(), ExportSection::new());
        self.tables().for_each(|table| _ = tables.table(table));
        for export in &self.module.exports {
            match export.kind {
                ExternalKind::Table => exports.export(export.name, ExportKind::Table, export.index),
                ExternalKind::Memory => exports.export(export.name, ExportKind::Memory, 0),
                ExternalKind::Global => {
                    exports.export(export.name, ExportKind::Global, export.index)
                }
                _ => exports.export(export.name, ExportKind::Func, moved(export.index)),
            };
        }
        wasm.section(&self.raw(SectionId::Import)?).section(types).section(&tables);
        wasm.section(&self.raw(SectionId::Memory)?).section(&self.raw(SectionId::Global)?);
        wasm.section(&exports);
        if let Some(start) = self.module.start {
            wasm.section(&StartSection { function_index: moved(start) });
        }
        Ok(())
    }

    fn imports(&self) -> Result<ImportSection> {
        let mut imports = prelude::imports(self.module.type_count);
        let mut import = |kind, at: usize, ty: EntityType| {
            let mut exports = self.module.exports.iter();
            let export = exports.find(|it| it.kind == kind && it.index as usize == at);
            export.map(|it| _ = imports.import("first", it.name, ty)).context("not exported")
        };
        let memory = MemoryType {
            minimum: 0,
            maximum: None,
            memory64: false,
            shared: false,
            page_size_log2: None,
        };
        import(ExternalKind::Memory, 0, memory.into())?;
        for (at, table) in self.tables().enumerate() {
            import(ExternalKind::Table, at, table.into())?;
        }
        for (at, &mutable) in self.module.is_variable.iter().enumerate() {
            let global = GlobalType { val_type: ValType::I32, mutable, shared: false };
            import(ExternalKind::Global, at, global.into())?;
        }
        Ok(imports)
    }

    /// The first part has all that can change, so a later one never undoes a write.
    fn data(&self, part: usize) -> DataSection {
        let memory = self.module.memory();
        let constants = self.links.writable.min(memory.len());
        let mut is_own: Vec<_> = memory.iter().map(|&byte| part == FIRST && byte != 0).collect();
        let blobs = || self.links.blobs.iter().zip(&self.parts[self.module.functions.len()..]);
        for wanted in [false, true] {
            for (blob, _) in blobs().filter(|(_, own)| (**own == part) == wanted) {
                is_own[blob.place.start.min(constants)..blob.place.end.min(constants)].fill(wanted);
            }
        }
        let mut data = DataSection::new();
        for run in runs((0..memory.len()).filter(|&at| is_own[at]), SHORT_GAP) {
            data.active(0, &ConstExpr::i32_const(run.start as i32), memory[run].iter().copied());
        }
        data
    }
}

fn elements(filled: &BTreeMap<u32, u32>) -> ElementSection {
    let mut elements = ElementSection::new();
    for run in runs(filled.keys().map(|&slot| slot as usize), 0) {
        let offset = ConstExpr::i32_const(run.start as i32);
        let functions = run.map(|slot| filled[&(slot as u32)]).collect();
        elements.active(None, &offset, Elements::Functions(functions));
    }
    elements
}

/// Ranges that cover rising numbers, and skip only gaps that are longer than `gap`.
fn runs(numbers: impl Iterator<Item = usize>, gap: usize) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for number in numbers {
        match runs.last_mut() {
            Some(run) if number <= run.end + gap => run.end = number + 1,
            _ => runs.push(number..number + 1),
        }
    }
    runs
}
