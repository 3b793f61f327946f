<script lang="ts">
  import { anyTable, type Connection } from './table.svelte.ts';

  const table = anyTable();
  const WORDS: Record<Connection, string> = {
    connecting: 'Connecting',
    live: 'Live',
    offline: 'Offline',
    outdated: 'Out of date',
    gone: 'Left',
  };
</script>

<span role="status" class={['row', table.connection]}>
  {WORDS[table.connection]}
  {#if table.connection === 'outdated'}<button class="button" onclick={() => location.reload()}>
      Reload
    </button>{/if}
</span>

<style>
  span {
    flex: none;
    color: var(--failure);
    font-size: var(--small);
  }
  span::before {
    content: '';
    width: 0.6rem;
    height: 0.6rem;
    border: 2px solid;
    border-radius: 50%;
  }
  .live,
  .connecting {
    color: var(--quiet);
  }
  .live::before {
    border: 0;
    background: var(--success);
  }
</style>
