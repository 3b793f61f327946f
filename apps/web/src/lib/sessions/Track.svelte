<!-- Successes racing failures. Everything is sized in em, so a larger font makes it a track for a TV. -->
<script lang="ts">
  import { trackWords } from './words.ts';

  interface Props {
    successes: number;
    failures: number;
    /** The successes that win it, and the failures that lose it. Null where the viewer may not know. */
    needed: number | null;
    allowed: number | null;
  }
  let { successes, failures, needed, allowed }: Props = $props();

  /** More than these would be too small to count at a glance. */
  const MOST_MARKS = 12;
  const lanes = $derived([
    {
      kind: 'successes',
      made: successes,
      of: needed,
      outline: 'M24 2 43 13v22L24 46 5 35V13z',
      sign: 'm15 24.500 6.500 6.500L33.500 18',
    },
    {
      kind: 'failures',
      made: failures,
      of: allowed,
      outline: 'M24 2 46 24 24 46 2 24z',
      sign: 'm18 18 12 12m0-12L18 30',
    },
  ]);
</script>

<div class="track" role="img" aria-label={trackWords({ successes, failures, needed, allowed })}>
  {#each lanes as { kind, made, of, outline, sign } (kind)}
    {const length = $derived(of ?? made + 1)}
    <div class={['lane', kind, { full: made === of }]}>
      <p class="count">
        <span><b class="display">{made}</b>{of === null ? '' : `/${of}`}</span>
        <small>{kind}</small>
      </p>
      {#if length <= MOST_MARKS}
        <div class="marks">
          {#each { length }, index}
            {#if index}<i class={{ made: index < made }}></i>{/if}
            <svg viewBox="0 0 48 48" class={{ made: index < made }} style:--place={index}>
              <path class={['socket', { unknown: of === null }]} d={outline} />
              <g><path d={outline} /><path class="sign" d={sign} /></g>
            </svg>
          {/each}
        </div>
      {:else if of !== null}
        <div class="bar"><div style:width="{(100 * made) / of}%"></div></div>
      {/if}
    </div>
  {/each}
</div>

<style>
  .track {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.5em 0.75em;
  }
  .lane {
    --tone: var(--success);
    --mark: 3em;
    display: contents;
  }
  .failures {
    --tone: var(--failure);
    --mark: 2.4em;
  }
  .count {
    display: grid;
    grid-column: 1;
    color: var(--quiet);
    line-height: 1;
    white-space: nowrap;
  }
  b {
    margin-right: 0.06em;
    color: var(--tone);
    font-size: 2em;
    line-height: 0.95;
  }
  .failures b {
    font-size: 1.5em;
  }
  small {
    font-size: 0.75em;
  }
  .marks {
    display: flex;
    align-items: center;
  }
  svg {
    flex: 0 1 var(--mark);
    width: var(--mark);
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  i {
    flex: 1 1 0;
    max-width: 1.5em;
    height: 0.15em;
    background: var(--line);
    transition: background var(--quick);
  }
  i.made {
    background: var(--tone);
  }
  .socket {
    fill: var(--page);
    stroke: var(--edge);
    stroke-width: 2;
  }
  .unknown {
    stroke-dasharray: 2 6;
  }
  g {
    fill: var(--tone);
    stroke: var(--tone);
    stroke-width: 2.5;
    opacity: 0;
    scale: 1.8;
    transform-origin: center;
  }
  .made g {
    opacity: 1;
    scale: 1;
    transition:
      opacity 120ms,
      scale 320ms cubic-bezier(0.3, 1.5, 0.6, 1);
  }
  svg.made {
    filter: drop-shadow(0 0 0.3em color-mix(in srgb, var(--tone) 35%, transparent));
  }
  .sign {
    fill: none;
    stroke: var(--page);
    stroke-width: 5;
  }
  .bar {
    height: calc(var(--mark) / 2);
    overflow: hidden;
    border: 0.1em solid var(--edge);
    border-radius: 1em;
    background: var(--page);
  }
  .bar div {
    height: 100%;
    background: var(--tone);
    transition: width 320ms ease-out;
  }
  .failures .bar div {
    background: repeating-linear-gradient(135deg, var(--tone) 0 0.4em, var(--page) 0.4em 0.55em);
  }
  .successes.full svg {
    animation: leap 420ms calc(200ms + var(--place) * 55ms) ease-in-out;
  }
  .failures.full .marks {
    animation: shudder 360ms 200ms;
  }
  @keyframes leap {
    45% {
      translate: 0 -22%;
      scale: 1.15;
    }
  }
  @keyframes shudder {
    20%,
    60% {
      translate: -0.25em;
    }
    40%,
    80% {
      translate: 0.25em;
    }
  }
</style>
