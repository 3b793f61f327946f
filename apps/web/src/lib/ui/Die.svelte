<!-- A d20: showing its face, yet to be rolled, or dropping behind the DM's screen. -->
<script lang="ts">
  let { face = null, sealed = false }: { face?: number | null; sealed?: boolean } = $props();
</script>

<svg
  viewBox="0 0 48 48"
  class={{ sealed, cast: sealed || face !== null }}
  role="img"
  aria-label={sealed ? 'Rolled behind the screen' : face === null ? 'Not yet rolled' : `Die: ${face}`}
>
  <g>
    <path d="M24 3 42 13.500v21L24 45 6 34.500v-21z" />
    {#if face !== null}<text x="24" y="30.500">{face}</text>{/if}
  </g>
  {#if sealed}<path class="screen" d="M2 28l12-4h20l12 4v18l-12-4H14L2 46zM14 24v18M34 24v18" />{/if}
</svg>

<style>
  svg {
    width: var(--die, 2.75rem);
    height: var(--die, 2.75rem);
    overflow: visible;
  }
  path {
    fill: none;
    stroke: var(--edge);
    stroke-width: 2;
    stroke-linejoin: round;
    stroke-dasharray: 3 4;
  }
  .cast path {
    fill: var(--raised);
    stroke: var(--accent-ink);
    stroke-dasharray: none;
  }
  text {
    fill: var(--ink);
    font: 700 18px var(--text);
    text-anchor: middle;
  }
  g {
    transform-origin: center;
  }
  .cast g {
    animation: land 280ms ease-out;
  }
  .sealed g {
    scale: 0.66;
    translate: 0 -7px;
    rotate: 18deg;
    animation: drop 420ms ease-in;
  }
  .sealed .screen {
    stroke: var(--secret);
    fill: var(--secret-wash);
  }
  @keyframes land {
    from {
      rotate: -60deg;
      scale: 1.2;
    }
  }
  @keyframes drop {
    from {
      translate: 0 -26px;
      rotate: -120deg;
    }
  }
</style>
