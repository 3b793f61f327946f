<!-- The chance of winning at each DC around the question's own, beside that of a single roll. -->
<script lang="ts">
  import { oddsAcrossDcs, type ComplexQuestion } from '@take-ten/rules';
  import { percent } from './words.ts';

  let { question }: { question: ComplexQuestion } = $props();
  const SPREAD = 10;
  const points = $derived(oddsAcrossDcs(question, SPREAD));
  const ticks = $derived(points.filter((_, index) => index % 5 === 0));
  const here = $derived(points[SPREAD]);
  const line = (of: 'chance' | 'simple') =>
    points.map((point, index) => `${(50 * index) / SPREAD},${(100 - 100 * point[of]).toFixed(2)}`).join(' ');
  const told = $derived(
    ticks.map(({ dc, chance, simple }) => `DC ${dc}: ${percent(chance)}, or ${percent(simple)} in one roll.`),
  );
</script>

<div class="chart quiet" role="img" aria-label="Chance against DC. {told.join(' ')}">
  <div class="levels"><span>100%</span><span>50%</span><span>0%</span></div>
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
      <polygon points="0,100 {line('chance')} 100,100" />
      <path class="now" d="M50 0v100" />
      <polyline class="simple" points={line('simple')} />
      <polyline points={line('chance')} />
    </svg>
    {#if here}<i style:bottom="{100 * here.chance}%"></i>{/if}
  </div>
  <div class="dcs">
    {#each ticks as tick, index (index)}
      {#if tick === here}<b>DC {tick.dc}</b>{:else}<span>{tick.dc}</span>{/if}
    {/each}
  </div>
  <div class="key"><span>Complex check</span><span class="simple">One roll</span></div>
</div>

<style>
  .chart {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--s1) var(--s2);
    padding: var(--s2) var(--s2) 0 0;
    font-size: 0.75rem;
  }
  .levels {
    display: grid;
    align-content: space-between;
    line-height: 0;
    text-align: right;
  }
  .plot {
    position: relative;
    height: 5.5rem;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
  }
  svg * {
    vector-effect: non-scaling-stroke;
  }
  .grid {
    stroke: var(--line);
  }
  .now {
    stroke: var(--edge);
  }
  polygon {
    fill: color-mix(in srgb, var(--accent) 16%, transparent);
  }
  polyline {
    stroke: var(--accent-ink);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  polyline.simple {
    stroke: var(--quiet);
    stroke-width: 1.5;
    stroke-dasharray: 4 4;
  }
  i {
    position: absolute;
    left: 50%;
    padding: 0.3rem;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--accent-ink);
    translate: -50% 50%;
  }
  .dcs,
  .key {
    display: flex;
    grid-column: 2;
    justify-content: space-between;
  }
  .dcs > * {
    display: flex;
    justify-content: center;
    width: 0;
    white-space: nowrap;
  }
  b {
    color: var(--ink);
  }
  .key {
    justify-content: center;
    gap: var(--s3);
  }
  .key span::before {
    content: '';
    display: inline-block;
    width: 1rem;
    margin-right: var(--s1);
    border-top: 2.5px solid var(--accent-ink);
    vertical-align: middle;
  }
  .key .simple::before {
    border-top: 2px dashed var(--quiet);
  }
</style>
