//! The macro of `src/view.rs`, which says what it is for and has the functions that it calls, and the
//! attribute of `src/islands/shared/later.rs`.

mod later;

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use rstml::node::{KeyedAttribute, Node, NodeAttribute, NodeBlock, NodeElement};
use syn::spanned::Spanned;
use syn::{Error, Expr, Result, Stmt};

type Element = NodeElement<rstml::Infallible>;

const SVG_TAGS: &[&str] = &[
    "svg", "circle", "defs", "ellipse", "g", "line", "path", "polygon", "polyline", "rect", "text",
];

/// Takes the syntax of Leptos's `view!`, and gives an `AnyView`.
#[proc_macro]
pub fn view(markup: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let view = rstml::parse2(markup.into()).and_then(|nodes| siblings(&nodes));
    view.unwrap_or_else(Error::into_compile_error).into()
}

/// Makes a function async, and puts its code in the later part of the bundle. It must return a
/// `Result<_, SplitLoaderError>`, and is never to be called on the server.
#[proc_macro_attribute]
pub fn later_part(
    _: proc_macro::TokenStream,
    item: proc_macro::TokenStream,
) -> proc_macro::TokenStream {
    syn::parse(item).map_or_else(Error::into_compile_error, later::expand).into()
}

fn siblings(nodes: &[Node]) -> Result<TokenStream> {
    let views: Vec<_> = nodes.iter().map(node).collect::<Result<_>>()?;
    Ok(match &views[..] {
        [only] => only.clone(),
        _ => quote!(crate::view::siblings(vec![#(#views),*])),
    })
}

fn node(node: &Node) -> Result<TokenStream> {
    let child = match node {
        Node::Element(it) if it.name().to_string().starts_with(char::is_uppercase) => {
            return component(it);
        }
        Node::Element(it) => return element(it),
        Node::Block(NodeBlock::ValidBlock(block)) => without_braces(block),
        Node::Text(text) => text.to_token_stream(),
        Node::Doctype(doctype) => quote!(::leptos::view! { #doctype }),
        other => return Err(Error::new(other.span(), "expected a tag, a block or a quoted text")),
    };
    Ok(quote!({
        #[allow(unused_imports)]
        use crate::view::Plain as _;
        crate::view::Child(#child).erase()
    }))
}

fn element(element: &Element) -> Result<TokenStream> {
    let name = element.name();
    let is_svg = SVG_TAGS.contains(&name.to_string().as_str());
    let tag = if is_svg { quote!(::leptos::svg::#name) } else { quote!(::leptos::html::#name) };
    let written = attributes_of(element)?;
    let has_toggles = written.iter().any(|it| it.key.to_string().starts_with("class:"));
    let attributes = written.iter().map(|it| {
        let (name, value) = (it.key.to_string(), value_of(it));
        let typed = match name.split_once(':') {
            // Leptos does not list this one.
            Some(("on", "cancel")) => {
                return quote!(crate::view::listener(::leptos::ev::Custom::new("cancel"), #value));
            }
            Some(("on", event)) => {
                let event = Ident::new(event, it.key.span());
                return quote!(crate::view::listener(::leptos::ev::#event, #value));
            }
            Some(("prop", name)) => quote!(property::prop(#name, #value)),
            Some(("class", name)) => quote!(class::class((#name, #value))),
            Some(_) => return Error::new(it.span(), "unknown prefix").into_compile_error(),
            None if name == "node_ref" => return quote!(crate::view::node_ref(#tag, #value)),
            None if name == "inner_html" => quote!(element::inner_html(#value)),
            // Only Leptos's own `class` makes room for the others.
            None if name == "class" && has_toggles => quote!(class::class(#value)),
            None => return plain_attribute(&name, it, is_svg),
        };
        quote!(crate::view::typed(::leptos::tachys::html::#typed))
    });
    let mut view = quote!(crate::view::element(#tag, vec![#(#attributes),*]));
    if !element.children.is_empty() {
        let children = siblings(&element.children)?;
        view = quote!(::leptos::prelude::ElementChild::child(#view, #children));
    }
    Ok(quote!(::leptos::prelude::IntoAny::into_any(#view)))
}

fn plain_attribute(name: &str, written: &KeyedAttribute, is_svg: bool) -> TokenStream {
    let (value, span) = (value_of(written), written.key.span());
    // A misspelt name fails to compile, where Leptos has a list of the right ones.
    let is_listed = !is_svg && name != "class" && !name.starts_with("data-");
    let check = is_listed.then(|| {
        let function = Ident::new_raw(&name.replace('-', "_"), span);
        quote_spanned!(span=> #[allow(unused_imports)] use ::leptos::attr::#function as _;)
    });
    quote!({ #check crate::view::Attribute::named(#value, #name) })
}

/// Leptos passes the props, and the `attr:` among them go on the component's outermost elements.
fn component(component: &Element) -> Result<TokenStream> {
    let (mut props, mut passed_on) = (Vec::new(), Vec::new());
    for written in attributes_of(component)? {
        match written.key.to_string().strip_prefix("attr:") {
            Some(name) => passed_on.push(plain_attribute(name, written, false)),
            None => props.push(written),
        }
    }
    let name = component.name();
    let view = if component.children.is_empty() {
        quote!(::leptos::view! { <#name #(#props)* /> })
    } else {
        let children = siblings(&component.children)?;
        quote!(::leptos::view! { <#name #(#props)*>{#children}</#name> })
    };
    let view = quote!(::leptos::prelude::IntoAny::into_any(#view));
    Ok(match &passed_on[..] {
        [] => view,
        _ => quote!(crate::view::with_attributes(#view, vec![#(#passed_on),*])),
    })
}

fn attributes_of(element: &Element) -> Result<Vec<&KeyedAttribute>> {
    let keyed = element.attributes().iter().map(|attribute| match attribute {
        NodeAttribute::Attribute(keyed) => Ok(keyed),
        NodeAttribute::Block(block) => Err(Error::new(block.span(), "expected a name")),
    });
    keyed.collect()
}

fn value_of(attribute: &KeyedAttribute) -> TokenStream {
    match attribute.value() {
        Some(Expr::Block(value)) => without_braces(&value.block),
        Some(value) => value.to_token_stream(),
        None => quote!(true),
    }
}

fn without_braces(block: &syn::Block) -> TokenStream {
    match &block.stmts[..] {
        [Stmt::Expr(only, None)] => only.to_token_stream(),
        _ => block.to_token_stream(),
    }
}
