//! A WebAssembly module, read as far as splitting it needs.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use anyhow::{Result, bail, ensure};
use wasmparser::{
    BinaryReader, ConstExpr, DataKind, ElementItems, ElementKind, Export, FunctionBody,
    KnownCustom, Name, Operator, Parser, Payload, TableType, TypeRef,
};

#[derive(Default)]
pub(super) struct Module<'a> {
    pub(super) bytes: &'a [u8],
    /// Where the contents of each section are, by its id.
    pub(super) sections: HashMap<u8, Range<usize>>,
    pub(super) type_count: u32,
    /// Those that are imported come first, and have no body.
    pub(super) functions: Vec<Function<'a>>,
    pub(super) imported: usize,
    pub(super) tables: Vec<TableType>,
    pub(super) is_variable: Vec<bool>,
    pub(super) exports: Vec<Export<'a>>,
    pub(super) start: Option<u32>,
    /// The function in each slot of the table. A pointer to a function is its slot.
    pub(super) slots: BTreeMap<u32, usize>,
    /// The address of each run of data, and where its bytes are.
    pub(super) segments: Vec<(usize, Range<usize>)>,
}

#[derive(Default)]
pub(super) struct Function<'a> {
    pub(super) name: &'a str,
    pub(super) ty: u32,
    pub(super) body: Range<usize>,
    /// The instructions that may be rewritten, in order.
    pub(super) sites: Vec<(Range<usize>, Site)>,
}

#[derive(Clone, Copy)]
pub(super) enum Site {
    Entry,
    Loop,
    Call(usize),
    /// A constant, or the offset of a load or store. It may be an address.
    Number(u32),
}

impl<'a> Module<'a> {
    pub(super) fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut module = Self { bytes, ..Self::default() };
        let mut bodies = 0;
        for payload in Parser::new(0).parse_all(bytes) {
            let payload = payload?;
            module.sections.extend(payload.as_section());
            if let Payload::CodeSectionEntry(body) = &payload {
                let function = &mut module.functions[module.imported + bodies];
                (function.body, function.sites) = (body.range(), sites(body, bytes)?);
                bodies += 1;
            }
            module.take(payload)?;
        }
        Ok(module)
    }

    fn take(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => self.type_count = types.count(),
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let TypeRef::Func(ty) = import?.ty else { bail!("an import is no function") };
                    self.functions.push(Function { ty, ..Function::default() });
                    self.imported += 1;
                }
            }
            Payload::FunctionSection(types) => {
                for ty in types {
                    self.functions.push(Function { ty: ty?, ..Function::default() });
                }
            }
            Payload::TableSection(tables) => {
                for table in tables {
                    self.tables.push(table?.ty);
                }
                ensure!(self.tables[0].element_type.is_func_ref(), "table 0 has no functions");
            }
            Payload::GlobalSection(globals) => {
                for global in globals {
                    self.is_variable.push(global?.ty.mutable);
                }
            }
            Payload::ExportSection(all) => self.exports = Result::from_iter(all)?,
            Payload::StartSection { func, .. } => self.start = Some(func),
            Payload::ElementSection(elements) => {
                for element in elements {
                    let element = element?;
                    let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(all)) =
                        (element.kind, element.items)
                    else {
                        bail!("the table is filled in an unknown way")
                    };
                    for (slot, function) in (constant(&offset_expr)?..).zip(all) {
                        self.slots.insert(slot, function? as usize);
                    }
                }
            }
            Payload::DataSection(segments) => {
                for segment in segments {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = segment.kind else {
                        bail!("some data has no address")
                    };
                    let place = segment.range.end - segment.data.len()..segment.range.end;
                    self.segments.push((constant(&offset_expr)? as usize, place));
                }
            }
            Payload::CustomSection(custom) => {
                let KnownCustom::Name(names) = custom.as_known() else { return Ok(()) };
                for names in names {
                    let Name::Function(names) = names? else { continue };
                    for naming in names {
                        let naming = naming?;
                        self.functions[naming.index as usize].name = naming.name;
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Its memory at the start, up to the end of its data.
    pub(super) fn memory(&self) -> Vec<u8> {
        let mut memory = Vec::new();
        for (address, place) in &self.segments {
            memory.resize(memory.len().max(address + place.len()), 0);
            memory[*address..][..place.len()].copy_from_slice(&self.bytes[place.clone()]);
        }
        memory
    }
}

fn constant(expression: &ConstExpr) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value.cast_unsigned()),
        other => bail!("{other:?} is no constant"),
    }
}

fn sites(body: &FunctionBody, bytes: &[u8]) -> Result<Vec<(Range<usize>, Site)>> {
    const LOADS_AND_STORES: Range<u8> = 0x28..0x3f;
    let mut code = body.get_operators_reader()?;
    let entry = code.original_position();
    let mut sites = vec![(entry..entry, Site::Entry)];
    while !code.eof() {
        let (operator, start) = code.read_with_offset()?;
        let site = match operator {
            Operator::Loop { .. } => Site::Loop,
            Operator::Call { function_index } => Site::Call(function_index as usize),
            Operator::I32Const { value } => Site::Number(value.cast_unsigned()),
            Operator::RefFunc { .. } | Operator::ReturnCall { .. } => {
                bail!("{operator:?} cannot be split")
            }
            // After the opcode comes a byte for the alignment.
            _ if LOADS_AND_STORES.contains(&bytes[start]) => {
                Site::Number(BinaryReader::new(&bytes[start + 2..], 0).read_var_u32()?)
            }
            _ => continue,
        };
        sites.push((start..code.original_position(), site));
    }
    Ok(sites)
}
