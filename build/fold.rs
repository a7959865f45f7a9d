//! Makes a module compress better: equal functions become one, and like ones become neighbours.
//!
//! The compiler merges equal functions too, but not those that `snip` and the split leave equal.

use std::collections::HashMap;
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, Encode, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionBody, FunctionSectionReader, Parser};

use crate::Result;

type Reencoded<T> = std::result::Result<T, Error<Infallible>>;

pub(crate) fn fold(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut survey = Survey::default();
    survey.parse_core_module(&mut Module::new(), Parser::new(0), wasm)?;
    let imports = survey.imports;
    let stand_ins = survey.stand_ins();

    let mut kept: Vec<_> = (imports..stand_ins.len()).filter(|&at| stand_ins[at] == at).collect();
    kept.sort_by_key(|&at| &survey.functions[at - imports].shape);
    let mut places: Vec<_> = (0..stand_ins.len()).collect();
    for (place, &at) in (imports..).zip(&kept) {
        places[at] = place;
    }
    let mut rewrite = Rewrite {
        kept: kept.iter().map(|at| at - imports).collect(),
        indices: stand_ins.iter().map(|&at| places[at] as u32).collect(),
    };
    let mut module = Module::new();
    rewrite.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

struct Function {
    /// Its code, with every call going to function 0.
    shape: Vec<u8>,
    calls: Vec<usize>,
}

#[derive(Default)]
struct Survey {
    imports: usize,
    types: Vec<u32>,
    functions: Vec<Function>,
    calls: Vec<usize>,
}

impl Survey {
    /// For each function, the first that equals it. Merging two can make their callers equal.
    fn stand_ins(&self) -> Vec<usize> {
        let mut stand_ins: Vec<_> = (0..self.imports + self.functions.len()).collect();
        loop {
            let mut seen = HashMap::new();
            let own = (self.imports..).zip(self.functions.iter().zip(&self.types));
            let merged = own.map(|(at, (function, signature))| {
                let calls: Vec<_> = function.calls.iter().map(|&call| stand_ins[call]).collect();
                *seen.entry((signature, &function.shape, calls)).or_insert(at)
            });
            let next: Vec<_> = (0..self.imports).chain(merged).collect();
            if next == stand_ins {
                return next;
            }
            stand_ins = next;
        }
    }
}

impl Reencode for Survey {
    type Error = Infallible;

    fn entity_type(&mut self, import: wasmparser::TypeRef) -> Reencoded<wasm_encoder::EntityType> {
        self.imports += usize::from(matches!(import, wasmparser::TypeRef::Func(_)));
        wasm_encoder::reencode::utils::entity_type(self, import)
    }

    fn function_index(&mut self, index: u32) -> Reencoded<u32> {
        self.calls.push(index as usize);
        Ok(0)
    }

    fn parse_function_section(
        &mut self,
        _: &mut FunctionSection,
        types: FunctionSectionReader,
    ) -> Reencoded<()> {
        self.types = types.into_iter().collect::<wasmparser::Result<_>>()?;
        Ok(())
    }

    fn parse_function_body(&mut self, _: &mut CodeSection, body: FunctionBody) -> Reencoded<()> {
        self.calls.clear();
        let (mut code, mut shape) = (body.get_operators_reader()?, Vec::new());
        while !code.eof() {
            self.parse_instruction(&mut code)?.encode(&mut shape);
        }
        shape.extend(self.new_function_with_parsed_locals(&body)?.into_raw_body());
        self.functions.push(Function { shape, calls: self.calls.clone() });
        Ok(())
    }
}

struct Rewrite {
    /// The bodies to write, in order.
    kept: Vec<usize>,
    /// The new index for each old one.
    indices: Vec<u32>,
}

impl Reencode for Rewrite {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Reencoded<u32> {
        Ok(self.indices[index as usize])
    }

    fn parse_function_section(
        &mut self,
        section: &mut FunctionSection,
        types: FunctionSectionReader,
    ) -> Reencoded<()> {
        let types: Vec<_> = types.into_iter().collect::<wasmparser::Result<_>>()?;
        for &at in &self.kept {
            section.function(types[at]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        section: &mut CodeSection,
        bodies: CodeSectionReader,
    ) -> Reencoded<()> {
        let bodies: Vec<_> = bodies.into_iter().collect::<wasmparser::Result<_>>()?;
        self.kept
            .clone()
            .into_iter()
            .try_for_each(|at| self.parse_function_body(section, bodies[at].clone()))
    }
}
