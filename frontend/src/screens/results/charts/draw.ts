import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type ActiveElement,
  type ChartDataset,
  type Scale,
} from 'chart.js';
import type { Axis, Plot, Series } from './series';

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);

const labelPixels = 84;

/** Keeps the labels that fit, counting back so that the latest step is always named. */
function thinFromTheEnd(axis: Scale) {
  const last = axis.ticks.length - 1;
  const step = Math.ceil((axis.ticks.length * labelPixels) / axis.chart.width);
  axis.ticks = axis.ticks.filter((_, index) => (last - index) % step === 0);
}

/** Draws a plot in the colours of the theme on show. It returns what erases it. */
export function draw<Step>(canvas: HTMLCanvasElement, plot: Plot<Step>, axis: Axis<Step>) {
  const { kind, steps, series, format, tick = format, open } = plot;

  // A canvas cannot read a token, so the page resolves it.
  function colour(token: string) {
    canvas.style.color = `var(${token})`;
    return getComputedStyle(canvas).color;
  }

  function dataset({ name, token, point, value }: Series<Step>): ChartDataset<Plot['kind'], number[]> {
    const shared = { label: name, data: steps.map(value), backgroundColor: colour(token), borderColor: colour(token) };
    return kind === 'bar'
      ? { ...shared, borderRadius: 2, maxBarThickness: 44, categoryPercentage: 0.86 }
      : { ...shared, borderWidth: 2, pointStyle: point, pointRadius: 2.5, pointHoverRadius: 6, clip: 8 };
  }

  function press([pressed]: ActiveElement[]) {
    const step = pressed && steps[pressed.index];
    if (step) open?.({ ...axis.filter?.(step), ...series[pressed.datasetIndex]?.narrowing });
  }

  const font = { family: getComputedStyle(canvas).fontFamily, size: 12 };
  const ticks = { font, color: colour('--ink-soft') };
  const stacked = kind === 'bar';
  const chart = new Chart(canvas, {
    type: kind,
    data: { labels: steps.map((step) => axis.label(step, 'short')), datasets: series.map(dataset) },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'nearest', intersect: stacked },
      onClick: (_, elements) => press(elements),
      onHover: (_, elements) => (canvas.style.cursor = open && elements.length > 0 ? 'pointer' : ''),
      scales: {
        x: {
          stacked,
          grid: { display: false },
          border: { color: colour('--line-strong') },
          ticks: { ...ticks, maxRotation: 0, autoSkip: false },
          afterBuildTicks: thinFromTheEnd,
        },
        y: {
          stacked,
          beginAtZero: true,
          ...plot.range,
          grid: { color: colour('--line'), drawTicks: false },
          border: { display: false },
          ticks: { ...ticks, padding: 8, precision: 0, maxTicksLimit: 6, callback: (value) => tick(Number(value)) },
        },
      },
      plugins: {
        tooltip: {
          backgroundColor: colour('--ink'),
          titleColor: colour('--page'),
          bodyColor: colour('--page'),
          titleFont: font,
          bodyFont: font,
          padding: 10,
          displayColors: false,
          callbacks: { label: ({ dataset, raw }) => `${dataset.label}: ${format(Number(raw))}` },
        },
      },
    },
  });
  return () => chart.destroy();
}
