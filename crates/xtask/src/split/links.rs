//! What points to what, as the linker wrote down for `--emit-relocs`.
//!
//! wasm-bindgen rewrites the code after that. It keeps names, addresses and slots, so those are the keys.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use anyhow::{Result, ensure};
use wasm_encoder::SectionId;
use wasmparser::RelocationType::{
    MemoryAddrI32, MemoryAddrLeb, MemoryAddrSleb, TableIndexI32, TableIndexSleb,
};
use wasmparser::{
    BinaryReader, KnownCustom, Linking, Parser, Payload, RelocationEntry, SymbolInfo,
};

use super::module::Module;

#[derive(Default)]
pub(super) struct Links {
    /// One for each symbol. Those that are not data are empty.
    pub(super) blobs: Vec<Blob>,
    /// The blobs that the code means by a number. It need not lie inside them.
    pub(super) addresses: HashMap<u32, Vec<usize>>,
    /// The pointers to functions that each function makes, by its name.
    pub(super) slots: HashMap<String, Vec<u32>>,
    /// Where constants end, and the data that may change begins.
    pub(super) writable: usize,
}

/// A static, a string or a table.
#[derive(Default)]
pub(super) struct Blob {
    pub(super) name: String,
    pub(super) place: Range<usize>,
    pub(super) blobs: Vec<usize>,
    pub(super) slots: Vec<u32>,
}

impl Links {
    pub(super) fn read(linked: &[u8]) -> Result<Self> {
        let module = Module::read(linked)?;
        let (start, constants) = &module.segments[0];
        let mut links = Self { writable: start + constants.len(), ..Self::default() };
        for payload in Parser::new(0).parse_all(linked) {
            let Payload::CustomSection(custom) = payload? else { continue };
            match (custom.name(), custom.as_known()) {
                (_, KnownCustom::Linking(linking)) => {
                    for subsection in linking.subsections() {
                        let Linking::SymbolTable(symbols) = subsection? else { continue };
                        for symbol in symbols {
                            links.blobs.push(blob(symbol?, &module));
                        }
                    }
                }
                ("reloc.CODE", KnownCustom::Reloc(all)) => {
                    links.take_code(Result::from_iter(all.entries())?, &module)?;
                }
                ("reloc.DATA", KnownCustom::Reloc(all)) => {
                    links.take_data(Result::from_iter(all.entries())?, &module)?;
                }
                _ => {}
            }
        }
        let has_pointers = links.blobs.iter().any(|blob| !blob.blobs.is_empty());
        ensure!(has_pointers && !links.addresses.is_empty(), "the linker left no relocations");
        Ok(links)
    }

    fn take_code(&mut self, entries: Vec<RelocationEntry>, module: &Module) -> Result<()> {
        let section = module.sections[&(SectionId::Code as u8)].start;
        for entry in entries {
            let at = section + entry.offset as usize;
            let mut reader = BinaryReader::new(&module.bytes[at..], 0);
            let number = match entry.ty {
                MemoryAddrLeb => reader.read_var_u32()?,
                MemoryAddrSleb | TableIndexSleb => reader.read_var_i32()?.cast_unsigned(),
                _ => continue,
            };
            if entry.ty == TableIndexSleb {
                let function = module.functions.partition_point(|it| it.body.end <= at);
                self.slots.entry(module.functions[function].name.into()).or_default().push(number);
            } else {
                let meant = self.addresses.entry(number).or_default();
                if !meant.contains(&(entry.index as usize)) {
                    meant.push(entry.index as usize);
                }
            }
        }
        Ok(())
    }

    fn take_data(&mut self, entries: Vec<RelocationEntry>, module: &Module) -> Result<()> {
        let section = module.sections[&(SectionId::Data as u8)].start;
        let mut by_address = BTreeMap::new();
        for entry in entries {
            let at = section + entry.offset as usize;
            let segment = module.segments.iter().find(|(_, place)| place.contains(&at));
            let pointer = BinaryReader::new(&module.bytes[at..], 0).read_u32()?;
            let address = segment.map(|(address, place)| address + at - place.start);
            by_address.extend(address.map(|address| (address, (entry, pointer))));
        }
        for blob in &mut self.blobs {
            for (_, (entry, pointer)) in by_address.range(blob.place.clone()) {
                match entry.ty {
                    MemoryAddrI32 => blob.blobs.push(entry.index as usize),
                    TableIndexI32 => blob.slots.push(*pointer),
                    _ => {}
                }
            }
        }
        Ok(())
    }
}

fn blob(symbol: SymbolInfo, module: &Module) -> Blob {
    let SymbolInfo::Data { name, symbol: Some(data), .. } = symbol else { return Blob::default() };
    // Data that starts as zeros may have no segment.
    let Some((segment, _)) = module.segments.get(data.index as usize) else {
        return Blob::default();
    };
    let start = segment + data.offset as usize;
    Blob { name: name.into(), place: start..start + data.size as usize, ..Blob::default() }
}
