// Inlined at the top of every page, so that a reader moves to their language before anything is
// drawn. It runs in the browser because an offline page never reaches the server.
{
  const KEY = "tengen.language";
  const alternates = [...document.querySelectorAll("link")].filter((link) => link.hreflang);
  const addressIn = (/** @type {string} */ tag) =>
    alternates.find((link) => link.hreflang === tag)?.href;

  const remembered = () => {
    try {
      return localStorage.getItem(KEY);
    } catch {
      return null;
    }
  };

  const preferred = () =>
    // Whoever follows one of our own links is already reading in the language they want.
    document.referrer.startsWith(`${location.origin}/`)
      ? undefined
      : navigator.languages
          .map((tag) => tag.toLowerCase().replace(/-.*/, "").replace(/^tl$/, "fil"))
          .find(addressIn);

  // An address that names its language keeps it. Only the plain one adapts.
  const current = document.documentElement.lang;
  const wanted = remembered() ?? preferred() ?? current;
  const address = addressIn(wanted);
  if (address && wanted !== current && addressIn(current) === addressIn("x-default")) {
    location.replace(new URL(address).pathname + location.search + location.hash);
  }

  addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLAnchorElement && target.matches(".language"))) return;
    target.search = location.search;
    target.hash = location.hash;
    try {
      localStorage.setItem(KEY, target.hreflang);
    } catch {
      // With storage blocked, the switch lasts for this visit.
    }
  });
}
