//! Takes out code that the linker must keep, but that islands never run.

use std::ops::Range;

use wasm_encoder::{Encode, RawSection};
use wasmparser::{KnownCustom, Name, Parser, Payload, TypeRef};

use crate::Result;

const CUSTOM_SECTION: u8 = 0;
const UNREACHABLE: u8 = 0x00;

/// Whether a function of this mangled name is a way in to such code. The compiler merges equal
/// functions under one of their names, so none may be listed that could equal a needed one.
fn is_never_run(name: &str) -> bool {
    // Every type-erased view points to a way of hydrating that only `hydrate_lazy` calls.
    name.contains("IntoAny$GT$8into_any13hydrate_async")
        // How serde words a float in an error. serde_json has its own way, and postcard no words.
        || name.contains("serde_core..de..WithDecimalPoint")
        // The exports of wasm-streams, for server functions that stream.
        || name.starts_with("intounderlying")
}

/// Makes those functions trap, and drops their relocations. The splitter follows relocations, so it
/// leaves out all that only they lead to. No byte moves, since the other relocations are offsets.
pub(crate) fn snip(wasm: &[u8], is_unwanted: impl Fn(&str) -> bool) -> Result<Vec<u8>> {
    let payloads: Vec<_> = Parser::new(0).parse_all(wasm).collect::<wasmparser::Result<_>>()?;
    let bodies = bodies_to_snip(&payloads, is_unwanted)?;
    let mut snipped = wasm.to_vec();
    for body in &bodies {
        // The first zero says that there are no locals, and the last byte ends the function.
        snipped[body.start..body.end - 1].fill(UNREACHABLE);
    }

    let (mut module, mut code_start) = (wasm_encoder::Module::new(), 0);
    for payload in &payloads {
        let Some((id, range)) = payload.as_section() else { continue };
        if let Payload::CodeSectionStart { .. } = payload {
            code_start = range.start;
        }
        if let Payload::CustomSection(section) = payload
            && let (KnownCustom::Reloc(relocations), "reloc.CODE") =
                (section.as_known(), section.name())
        {
            let entries: Vec<_> = relocations
                .entries()
                .into_iter_with_offsets()
                .collect::<wasmparser::Result<_>>()?;
            let ends = entries.iter().skip(1).map(|&(start, _)| start).chain([range.end]);
            let mut kept = Vec::new();
            for (&(start, entry), end) in entries.iter().zip(ends) {
                let at = code_start + entry.offset as usize;
                if !bodies.iter().any(|body| body.contains(&at)) {
                    kept.push(&wasm[start..end]);
                }
            }
            let mut data = Vec::new();
            section.name().encode(&mut data);
            relocations.section_index().encode(&mut data);
            kept.len().encode(&mut data);
            data.extend(kept.concat());
            module.section(&RawSection { id: CUSTOM_SECTION, data: &data });
        } else {
            module.section(&RawSection { id, data: &snipped[range] });
        }
    }
    Ok(module.finish())
}

fn bodies_to_snip(
    payloads: &[Payload],
    is_unwanted: impl Fn(&str) -> bool,
) -> Result<Vec<Range<usize>>> {
    // By function index, in which imports come first.
    let mut bodies = Vec::new();
    let mut chosen = Vec::new();
    for payload in payloads {
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports.clone().into_imports() {
                    bodies.extend(matches!(import?.ty, TypeRef::Func(_)).then_some(0..0));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.range()),
            Payload::CustomSection(section) => {
                let KnownCustom::Name(names) = section.as_known() else { continue };
                for names in names {
                    let Name::Function(functions) = names? else { continue };
                    for function in functions {
                        let function = function?;
                        if is_never_run(function.name) || is_unwanted(function.name) {
                            chosen.push(bodies[function.index as usize].clone());
                        }
                    }
                }
            }
            _ => {}
        }
    }
    Ok(chosen)
}
