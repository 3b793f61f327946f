<script lang="ts">
  import { EDITION_NAMES, type Edition } from '@take-ten/rules';
  import type { Hit } from './search.ts';

  interface Props {
    hits: Hit[];
    /** False while its rows only wait out of sight, and are the results of nothing. */
    asked: boolean;
    edition: Edition;
    hrefFor: (hit: Hit) => string;
    onchoose: () => void;
  }
  let { hits, asked, edition, hrefFor, onchoose }: Props = $props();
</script>

{#if asked}<h1 class="unseen">Search results</h1>{/if}
<ol aria-label={asked ? 'Results' : undefined}>
  <!-- Keyed by place, so that a keystroke rewrites the rows' text and builds nothing. -->
  {#each hits as hit, index (index)}
    <li>
      <a href={hrefFor(hit)} onclick={onchoose}>
        <b class="clip">{hit.title}{hit.edition === edition ? '' : ` (${EDITION_NAMES[hit.edition]})`}</b>
        <span class="quiet clip">{hit.detail.slice(0, 100)}</span>
      </a>
    </li>
  {:else}
    <li class="empty">Nothing matches. Try a skill’s name, or what the character is doing.</li>
  {/each}
</ol>

<style>
  a {
    display: flex;
    flex-direction: column;
    justify-content: center;
    height: 3.75rem;
    /* A row whose words have not changed is then not laid out again. */
    contain: strict;
    padding: var(--s2) var(--s3);
    border-bottom: 1px solid var(--line);
    color: inherit;
    text-decoration: none;
  }
  li:first-child a {
    border: 0;
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
