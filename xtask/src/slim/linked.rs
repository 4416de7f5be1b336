//! What refers to what in a linked module.
//!
//! The linker's relocations name every call, function pointer and address, in code and in data. So
//! following them is exact even through vtables, where a call graph would have to guess.

use anyhow::{Context, Result};
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};
use wasmparser::{
    DataKind, ExternalKind, KnownCustom, Linking, Operator, Parser, Payload, RelocationType,
    SymbolInfo, TypeRef,
};

/// How the path of a function in a module named `deferred` is mangled.
const CUT: &str = "8deferred";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Item {
    Function(u32),
    /// By its symbol's number.
    Data(u32),
}

/// A named piece of data.
pub(super) struct Datum<'a> {
    pub(super) name: &'a str,
    pub(super) address: usize,
    pub(super) size: usize,
}

#[derive(Default)]
pub(super) struct Linked<'a> {
    pub(super) data: Vec<Datum<'a>>,
    names: BTreeMap<u32, &'a str>,
    exports: Vec<u32>,
    /// Each item's bytes in the file.
    extents: BTreeMap<Item, Range<usize>>,
    /// What each place in the file refers to.
    references: BTreeMap<usize, Item>,
}

impl<'a> Linked<'a> {
    pub(super) fn parse(wasm: &'a [u8]) -> Result<Self> {
        let mut linked = Self::default();
        let (mut functions, mut section_starts) = (0, Vec::new());
        let (mut segments, mut symbols) = (Vec::new(), Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            section_starts.extend(payload.as_section().map(|(_, range)| range.start as usize));
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        functions += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        // wasm-bindgen runs its descriptors at build time, and then removes them.
                        let stays = !export.name.starts_with("__wbindgen_describe");
                        linked.exports.extend(
                            (export.kind == ExternalKind::Func && stays).then_some(export.index),
                        );
                    }
                }
                Payload::CodeSectionEntry(body) => {
                    let range = body.range();
                    linked.extents.insert(
                        Item::Function(functions),
                        range.start as usize..range.end as usize,
                    );
                    functions += 1;
                }
                Payload::DataSection(data) => segments = Segment::read_all(data)?,
                Payload::CustomSection(section) => match section.as_known() {
                    KnownCustom::Linking(linking) => {
                        for subsection in linking {
                            if let Linking::SymbolTable(table) = subsection? {
                                for symbol in table {
                                    symbols.push(linked.add_symbol(
                                        symbol?,
                                        symbols.len() as u32,
                                        &segments,
                                    ));
                                }
                            }
                        }
                    }
                    KnownCustom::Reloc(relocations) => {
                        let start = section_starts
                            .get(relocations.section_index() as usize)
                            .context("no such section")?;
                        for entry in relocations.entries() {
                            let entry = entry?;
                            let symbol = symbols
                                .get(entry.index as usize)
                                .filter(|_| entry.ty != RelocationType::TypeIndexLeb);
                            linked.references.extend(
                                symbol
                                    .copied()
                                    .flatten()
                                    .map(|item| (start + entry.offset as usize, item)),
                            );
                        }
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        anyhow::ensure!(
            !linked.references.is_empty(),
            "it has no relocations; see build.rs"
        );
        Ok(linked)
    }

    fn add_symbol(
        &mut self,
        symbol: SymbolInfo<'a>,
        number: u32,
        segments: &[Segment],
    ) -> Option<Item> {
        match symbol {
            SymbolInfo::Func { index, name, .. } => {
                self.names.entry(index).or_insert(name?);
                Some(Item::Function(index))
            }
            SymbolInfo::Data {
                name,
                symbol: Some(defined),
                ..
            } => {
                // Zeroed data has no segment, and refers to nothing.
                let segment = segments.get(defined.index as usize)?;
                let (offset, size) = (defined.offset as usize, defined.size as usize);
                let start = segment.in_file.start + offset;
                self.extents.insert(Item::Data(number), start..start + size);
                self.data.push(Datum {
                    name,
                    address: segment.address + offset,
                    size,
                });
                Some(Item::Data(number))
            }
            _ => None,
        }
    }

    /// The functions that are reached only by way of a `deferred` one.
    pub(super) fn deferred_functions(&self) -> BTreeSet<&'a str> {
        let named = |items: BTreeSet<Item>| {
            items
                .into_iter()
                .filter_map(|item| self.name(item))
                .collect::<BTreeSet<_>>()
        };
        let needed = named(self.reached(|name| !name.contains(CUT)));
        &named(self.reached(|_| true)) - &needed
    }

    fn reached(&self, may_enter: impl Fn(&str) -> bool) -> BTreeSet<Item> {
        let mut reached = BTreeSet::new();
        let mut waiting: Vec<_> = self.exports.iter().copied().map(Item::Function).collect();
        while let Some(item) = waiting.pop() {
            if self.name(item).is_none_or(&may_enter) && reached.insert(item) {
                let extent = self.extents.get(&item).cloned().unwrap_or_default();
                waiting.extend(self.references.range(extent).map(|(_, item)| *item));
            }
        }
        reached
    }

    fn name(&self, item: Item) -> Option<&'a str> {
        match item {
            Item::Function(index) => self.names.get(&index).copied(),
            Item::Data(_) => None,
        }
    }
}

/// Bytes that are copied to memory as a module starts.
pub(super) struct Segment {
    pub(super) address: usize,
    pub(super) in_file: Range<usize>,
}

impl Segment {
    pub(super) fn read_all(section: wasmparser::DataSectionReader) -> Result<Vec<Self>> {
        let read = |data: wasmparser::Result<wasmparser::Data>| {
            let data = data?;
            let DataKind::Active { offset_expr, .. } = data.kind else {
                anyhow::bail!("a data segment is passive");
            };
            let Operator::I32Const { value } = offset_expr.get_operators_reader().read()? else {
                anyhow::bail!("a data segment has no fixed address");
            };
            let end = data.range.end as usize;
            Ok(Self {
                address: value.try_into()?,
                in_file: end - data.data.len()..end,
            })
        };
        section.into_iter().map(read).collect()
    }
}
