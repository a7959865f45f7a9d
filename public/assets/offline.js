// The service worker shows the offline page under the address that could not be reached. This
// loads the real page as soon as the server answers again.

const RETRY_MS = 2000;

async function retry() {
  const response = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(
    () => {},
  );
  if (response && response.status < 500) location.reload();
  else setTimeout(retry, RETRY_MS);
}

// Under its own address there is no other page to wait for.
if (!location.pathname.endsWith("/offline")) setTimeout(retry, RETRY_MS);
