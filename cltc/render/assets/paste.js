// A text box that analyses a pasted document at once.

export default function ({ data, parentElement, setTriggerValue }) {
  const box = parentElement.querySelector("textarea");
  const label = parentElement.querySelector("label");
  label.textContent = box.ariaLabel = data.label;
  label.hidden = !data.labelled;
  box.placeholder = data.placeholder;
  box.lang = data.language;
  // Only a new document replaces what is being typed.
  if (box.visit !== data.visit) box.value = box.sent = data.text;
  box.visit = data.visit;

  function send(text) {
    if (text !== box.sent) setTriggerValue("text", text);
  }

  box.onfocus = () => box.select();
  // Clicking Analyse leaves the box, and that sends its text.
  parentElement.querySelector("button").onclick = () => box.blur();
  box.onblur = () => {
    send(box.value);
    box.sent = box.value;
    box.scrollTop = 0;
  };
  box.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.blur();
  };
  box.onpaste = (event) => {
    const text = event.clipboardData.getData("text/plain").replaceAll("\r\n", "\n");
    if (!text || box.selectionEnd - box.selectionStart < box.value.length) return;
    // The box never holds the text: laying out a book in it would stall the browser for seconds.
    event.preventDefault();
    box.value = box.sent;
    box.blur();
    send(text);
  };
}
