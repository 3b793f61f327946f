<script lang="ts">
  import { hrefOf } from './address.ts';
  import type { Bookmarks } from './bookmarks.svelte.ts';
  import { contentsOf } from './pages/contents.ts';
  import { DICE, LICENCE, TRACKER } from './pages/other-pages.ts';
  import type { Page } from './pages/page.ts';

  interface Props {
    pages: Map<string, Page>;
    prefix: string;
    bookmarks: Bookmarks;
    /** The address of the one-file rulebook. */
    oneFile: string;
  }
  let { pages, prefix, bookmarks, oneFile }: Props = $props();
  const named = (anchors: string[]) => anchors.flatMap((anchor) => pages.get(anchor) ?? []);
  const groups = $derived([
    { title: 'Pinned', pages: named(bookmarks.pinned) },
    { title: 'Recent', pages: named(bookmarks.recent.filter((page) => !bookmarks.pinned.includes(page))) },
    { title: 'Tools', pages: named([DICE, TRACKER]) },
    ...contentsOf(pages),
  ]);
</script>

{#each groups.filter((group) => group.pages.length) as { title, pages } (title)}
  <nav class="stack" aria-label={title}>
    <h2>{title}</h2>
    <div class="tiles">
      {#each pages as { anchor, name, mark } (anchor)}
        <a class="button tile" href={hrefOf(prefix, anchor)}>
          <span>{name}</span>
          {#if mark}<span class="mark" role="img" aria-label={mark}>◆</span>{/if}
        </a>
      {/each}
    </div>
    {#if title === 'Skills' && pages.some(({ mark }) => mark)}
      <p class="quiet"><span class="mark">◆</span> Added or changed by a pack.</p>
    {/if}
  </nav>
{/each}
<section class="stack">
  <h2>Take it with you</h2>
  <p class="row wrap">
    <a class="button" href={oneFile} download="take-ten-rulebook.html">Download as one file</a>
    <a class="button plain" href={hrefOf(prefix, LICENCE)}>Licence and credits</a>
  </p>
</section>

<style>
  .mark {
    flex: none;
    color: var(--accent-ink);
    font-size: 0.7rem;
  }
</style>
