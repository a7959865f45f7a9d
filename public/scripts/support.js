// Inlined after the notices of a page with a board. It is ES5, for the browsers that it turns away.
(function () {
  // A module with one reference type, which the oldest supported browsers can just compile.
  var PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];
  try {
    // This also throws where the page's policy cannot allow WebAssembly, as on iOS 15.
    new WebAssembly.Module(new Uint8Array(PROBE));
    if ("HTMLDialogElement" in window) return;
  } catch (error) {
    // The notice says all that there is to say.
  }
  var switchedOff = "reportError" in window && typeof WebAssembly === "undefined";
  var notice = document.getElementById(switchedOff ? "no-wasm" : "too-old");
  if (notice) notice.removeAttribute("hidden");
  document.body.classList.remove("with-board");
  document.documentElement.setAttribute("data-unsupported", "");
})();
