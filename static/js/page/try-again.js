// Reloads a waiting page once its address has something better to show.

/** The waiting page is the only one that asks for this script. */
async function isStillWaiting() {
  const response = await fetch(location.href, { headers: { Accept: "text/html" } });
  return response.status >= 500 || (await response.text()).includes("try-again.js");
}

async function check() {
  if (await isStillWaiting().catch(() => true)) setTimeout(check, 1500 + Math.random() * 1000);
  else location.reload();
}

setTimeout(check, 1000);
