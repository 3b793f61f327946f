<!-- What a page and each of its tasks open with. -->
<script lang="ts">
  import type { Page, Section } from './page.ts';

  let { part, facts = part.facts }: { part: Page | Section; facts?: Page['facts'] } = $props();
</script>

{#if part.mark}<p class="mark">{part.mark}</p>{/if}
{#if part.summary}<p>{part.summary}</p>{/if}
{#if part.caveat}<p class="quiet caveat">{part.caveat}</p>{/if}
{#if facts.length}
  <dl>
    {#each facts as [label, text] (label)}
      <div>
        <dt class="quiet">{label}</dt>
        <dd>{text}</dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
  .mark {
    width: fit-content;
    padding: 2px var(--s2);
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    color: var(--accent-ink);
    font-size: var(--small);
  }
  .caveat {
    padding-left: var(--s3);
    border-left: 3px solid var(--edge);
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1) var(--s4);
    font-size: var(--small);
  }
  dt,
  dd {
    display: inline;
  }
  dd {
    font-weight: 600;
  }
</style>
