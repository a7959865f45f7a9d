// Loads the page's bundle and hydrates its islands.

/** @param {string} id */
const preloaded = (id) => document.getElementById(id)?.getAttribute("href");

async function hydrate() {
  const glue = preloaded("bundle-glue");
  if (!glue) return;
  const bundle = await import(glue);
  await bundle.default({ module_or_path: preloaded("bundle-wasm") });
  bundle.hydrate();
  for (const island of document.querySelectorAll("leptos-island")) {
    bundle[island.getAttribute("data-component") ?? ""](island);
  }
}

hydrate();
