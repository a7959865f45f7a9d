// Loads the page's bundle and hydrates its islands.

const link = /** @type {HTMLLinkElement} */ (document.getElementById("bundle"));

async function start() {
  // The board is drawn first, so that on a slow connection the wasm cannot hold up the HTML and the
  // styles. A tab in the background draws no frames, hence the timer.
  await new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 1000);
  });
  const bundle = await import(link.href);
  await bundle.default({ module_or_path: link.dataset.wasm });
  bundle.hydrate();
  for (const island of document.querySelectorAll("leptos-island")) {
    bundle[island.getAttribute("data-component") ?? ""](island);
  }
}

if (!document.documentElement.hasAttribute("data-unsupported")) {
  start().catch((error) => {
    // The server's HTML shows a board, so without this a failure would look like a frozen game.
    document.getElementById("broken")?.removeAttribute("hidden");
    document.getElementById("reload")?.addEventListener("click", () => location.reload());
    throw error;
  });
}
