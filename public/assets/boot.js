// Loads the page's bundle and hydrates its islands.

/** @param {string} id */
const preloaded = (id) => document.getElementById(id)?.getAttribute("href") ?? "";

try {
  const bundle = await import(preloaded("bundle-glue"));
  await bundle.default({ module_or_path: preloaded("bundle-wasm") });
  bundle.hydrate();
  for (const island of document.querySelectorAll("leptos-island")) {
    bundle[island.getAttribute("data-component") ?? ""](island);
  }
} catch (error) {
  // The server's HTML shows a board, so without this a failure would look like a frozen game.
  document.getElementById("broken")?.removeAttribute("hidden");
  document.getElementById("reload")?.addEventListener("click", () => location.reload());
  throw error;
}
