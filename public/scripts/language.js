// Inlined at the top of every page, so that a reader moves to their language before anything is
// drawn. It runs in the browser because a page opened offline never reaches the server.
{
  const KEY = "tengen-language";
  const PLAIN = "en";
  const tags = [...document.querySelectorAll("link")].map((link) => link.hreflang).filter(Boolean);

  const remembered = () => {
    try {
      return localStorage.getItem(KEY);
    } catch {
      return null;
    }
  };

  // Whoever follows one of our own links is already reading in the language they want.
  const preferred = document.referrer.startsWith(`${location.origin}/`) ? [] : navigator.languages;
  const wanted = [remembered() ?? "", ...preferred]
    .map((tag) => tag.toLowerCase().replace(/-.*/, "").replace(/^tl$/, "fil"))
    .find((tag) => tags.includes(tag));

  // An address that names its language keeps it. Only the plain one adapts.
  if (wanted && wanted !== PLAIN && document.documentElement.lang === PLAIN) {
    const { pathname, search, hash } = location;
    location.replace(`/${wanted}${pathname.replace(/\/$/, "")}${search}${hash}`);
  }

  addEventListener("click", (event) => {
    const target = event.target instanceof Element && event.target.closest(".language");
    if (!(target instanceof HTMLAnchorElement)) return;
    target.search = location.search;
    target.hash = location.hash;
    try {
      localStorage.setItem(KEY, target.hreflang);
    } catch {
      // With storage blocked, the switch lasts for this visit.
    }
  });
}
