//! Takes out code that the linker must keep, but that islands never run.

use std::path::Path;

use crate::Result;

/// Every type-erased view has a pointer to a second, asynchronous way of hydrating, which only
/// `leptos::mount::hydrate_lazy` calls. This is the mangled name of its body.
const LAZY_HYDRATION: &str = "IntoAny$GT$8into_any13hydrate_async";

pub(crate) fn without_lazy_hydration(wasm: &Path) -> Result<Vec<u8>> {
    let mut module = walrus::Module::from_file(wasm)?;
    for function in module.funcs.iter_mut() {
        if function.name.as_ref().is_some_and(|name| name.contains(LAZY_HYDRATION))
            && let walrus::FunctionKind::Local(local) = &mut function.kind
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    Ok(module.emit_wasm())
}
