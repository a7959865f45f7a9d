// Marks the navigation of a page that has no island to do it.

if (document.cookie.includes("tengen_seated=1") && navigator.onLine) {
  fetch("/api/v1/matches", { method: "POST" })
    .then((response) => response.json())
    .then(({ waiting }) => {
      if (waiting)
        document.querySelector("header.site nav a")?.setAttribute("data-waiting", waiting);
    })
    .catch(() => {});
}
