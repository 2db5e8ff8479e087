// Single-key shortcuts for the whole page, except while someone types.

export default function ({ data, setTriggerValue }) {
  function press(event) {
    const key = event.key.toLowerCase();
    const typing = event.composedPath()[0].closest?.("input, textarea, [role=listbox]");
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (data.keys.includes(key) && !typing && !modified && !event.repeat) setTriggerValue("key", key);
  }
  document.removeEventListener("keydown", document.cltcKeys);
  document.addEventListener("keydown", (document.cltcKeys = press));
  return () => document.removeEventListener("keydown", press);
}
