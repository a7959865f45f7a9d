// The check that every state of every page in the tests must pass.

/**
 * Runs in the page. It logs an error, and so fails the test, if the page can scroll sideways, or if
 * something that asks, warns or reports progress appears where it cannot be seen whole.
 */
export function watchLayout() {
  const MUST_BE_SEEN = `[role=alert], [role=status], progress, .aids, .site-notice,
    button:first-child + #resume-note,
    .answers button, .storage-notice, .sheet-foot, dialog:has(> * > .buttons [autofocus]) .buttons`;
  /** Each is judged when it is new or its words change, since a test may then scroll away from it. */
  const judged = new WeakMap();
  let isDue = false;

  function judge() {
    isDue = false;
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) console.error(`The page is ${scrollWidth} px wide`);
    for (const element of document.querySelectorAll(MUST_BE_SEEN)) {
      const words = (element.closest(".dock") ?? element).textContent;
      const box = element.getBoundingClientRect();
      if (!box.height || judged.get(element) === words) continue;
      judged.set(element, words);
      const dialog = element.closest("dialog")?.getBoundingClientRect();
      const { top, bottom } = dialog ?? { top: -scrollY, bottom: innerHeight };
      if (box.top < top - 1 || box.bottom > bottom + 1 || box.right > clientWidth + 1) {
        console.error(`Out of sight, at ${box.top} to ${box.bottom}: ${element.outerHTML}`);
      }
    }
  }

  new MutationObserver(() => {
    if (isDue || !document.documentElement.hasAttribute("data-ready")) return;
    isDue = true;
    // The page may take a frame to scroll a message into sight.
    requestAnimationFrame(() => requestAnimationFrame(judge));
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}
