// Streamlit adds a history entry whenever the query string changes, so Back would seem to do nothing.

history.pushState = (state, title, url) => {
  const samePage = new URL(url, location).pathname === location.pathname;
  History.prototype[samePage ? "replaceState" : "pushState"].call(history, state, title, url);
};
