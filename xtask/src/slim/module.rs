//! The parts of wasm-bindgen's output that splitting it must know.

use anyhow::{Result, bail, ensure};
use std::{collections::BTreeMap, ops::Range};
use wasmparser::{
    Element, ElementItems, ElementKind, Export, FuncType, FunctionBody, GlobalType, KnownCustom,
    MemoryType, Name, Operator, Parser, Payload, RefType, TableType, TypeRef,
};

#[derive(Default)]
pub(super) struct Module<'a> {
    /// Each section's id and contents.
    pub(super) sections: Vec<(u8, &'a [u8])>,
    pub(super) types: Vec<FuncType>,
    /// Each function's place among the types, the imported ones first.
    pub(super) signatures: Vec<u32>,
    imported: u32,
    pub(super) bodies: BTreeMap<u32, FunctionBody<'a>>,
    pub(super) names: BTreeMap<u32, &'a str>,
    pub(super) tables: Vec<TableType>,
    pub(super) memories: Vec<MemoryType>,
    pub(super) globals: Vec<GlobalType>,
    pub(super) exports: Vec<Export<'a>>,
    /// The function in each slot of the first table, which is where Rust's function pointers lead.
    pub(super) slots: BTreeMap<u32, u32>,
}

impl<'a> Module<'a> {
    pub(super) fn parse(wasm: &'a [u8]) -> Result<Self> {
        let mut module = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            let contents = |range: Range<u64>| &wasm[range.start as usize..range.end as usize];
            let section = payload.as_section();
            module
                .sections
                .extend(section.map(|(id, range)| (id, contents(range))));
            module.read(payload)?;
        }
        let first_table = module.tables.first().map(|table| table.element_type);
        ensure!(
            first_table == Some(RefType::FUNCREF),
            "its first table does not hold functions"
        );
        Ok(module)
    }

    fn read(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => self.types = all(types.into_iter_err_on_gc_types())?,
            Payload::ImportSection(imports) => {
                for import in all(imports.into_imports())? {
                    let TypeRef::Func(signature) = import.ty else {
                        bail!("it imports {}, which is no function", import.name);
                    };
                    self.signatures.push(signature);
                    self.imported += 1;
                }
            }
            Payload::FunctionSection(functions) => self.signatures.extend(all(functions)?),
            Payload::TableSection(tables) => self.tables.extend(all(tables)?.iter().map(|t| t.ty)),
            Payload::MemorySection(memories) => self.memories = all(memories)?,
            Payload::GlobalSection(globals) => {
                self.globals.extend(all(globals)?.iter().map(|g| g.ty));
            }
            Payload::ExportSection(exports) => self.exports = all(exports)?,
            Payload::ElementSection(elements) => {
                for element in elements {
                    self.fill_slots(element?)?;
                }
            }
            Payload::CodeSectionEntry(body) => {
                let index = self.imported + self.bodies.len() as u32;
                self.bodies.insert(index, body);
            }
            Payload::CustomSection(section) => {
                if let KnownCustom::Name(subsections) = section.as_known() {
                    for subsection in subsections {
                        if let Name::Function(names) = subsection? {
                            self.names
                                .extend(all(names)?.iter().map(|n| (n.index, n.name)));
                        }
                    }
                }
            }
            Payload::TagSection(_) => bail!("it has exception tags"),
            _ => {}
        }
        Ok(())
    }

    fn fill_slots(&mut self, element: Element) -> Result<()> {
        if let ElementKind::Active {
            table_index: None | Some(0),
            offset_expr,
        } = element.kind
            && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
            && let ElementItems::Functions(functions) = element.items
        {
            self.slots
                .extend((value.cast_unsigned()..).zip(all(functions)?));
            return Ok(());
        }
        bail!("an element segment is not a list of functions at a fixed place in the first table")
    }

    /// The functions that this one names in its code.
    pub(super) fn callees(&self, function: u32) -> Result<Vec<u32>> {
        let operators = all(self.bodies[&function].get_operators_reader()?)?;
        let callee = |operator| match operator {
            Operator::Call { function_index }
            | Operator::ReturnCall { function_index }
            | Operator::RefFunc { function_index } => Some(function_index),
            _ => None,
        };
        Ok(operators.into_iter().filter_map(callee).collect())
    }
}

fn all<T>(items: impl IntoIterator<Item = wasmparser::Result<T>>) -> Result<Vec<T>> {
    Ok(items.into_iter().collect::<Result<_, _>>()?)
}
