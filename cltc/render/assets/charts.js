// Streamlit names every saved chart after the time. Name it after the chart's description instead.

window.cltcNameChart ??= ({ target }) => {
  const label = target.closest("button")?.ariaLabel?.match(/^Download as PNG: (.+)/)?.[1];
  if (label) window.cltcChartName = label.match(/[\p{L}\p{M}\p{N}]+/gu).join("-");
  if (target.download?.endsWith("_chart.png")) target.download = `${window.cltcChartName}.png`;
};
addEventListener("click", window.cltcNameChart, { capture: true });
