use proc_macro2::TokenStream;
use quote::quote;
use syn::ItemFn;

pub(crate) fn expand(function: ItemFn) -> TokenStream {
    let ItemFn { attrs, vis, sig, block, .. } = &function;
    let name = &sig.ident;
    quote! {
        #[cfg(not(feature = "ssr"))]
        #[::leptos::wasm_split::wasm_split(later, fallible, wasm_split_path = leptos::wasm_split)]
        #function

        #[cfg(feature = "ssr")]
        #[allow(unused_variables)]
        #(#attrs)*
        #vis async #sig {
            unreachable!("only the browser loads a later part")
        }

        // The server's build checks the code and counts it as used, but makes no machine code of it.
        #[cfg(feature = "ssr")]
        const _: () = {
            #sig #block
            let _ = #name;
        };
    }
}
