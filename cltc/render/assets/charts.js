// Streamlit names every saved chart after the time. Name it after the chart's description instead.

document.onclick = ({ target }) => {
  if (target.download?.endsWith("_chart.png")) {
    target.download = `${document.cltcChart.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "")}.png`;
    return;
  }
  const label = target.closest("button")?.ariaLabel ?? "";
  if (label.startsWith("Download as PNG")) document.cltcChart = label.slice("Download as PNG".length) || "chart";
};
