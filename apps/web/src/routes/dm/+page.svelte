<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Gem from '@lucide/svelte/icons/gem';
  import CheckCard from '#lib/dm/CheckCard.svelte';
  import CheckForm from '#lib/dm/CheckForm.svelte';
  import Claims from '#lib/dm/Claims.svelte';
  import Company from '#lib/dm/Company.svelte';
  import HoardDialog from '#lib/dm/HoardDialog.svelte';
  import Inbox from '#lib/dm/Inbox.svelte';
  import QuickChecks from '#lib/dm/QuickChecks.svelte';
  import Clock from '#lib/effects/Clock.svelte';
  import { dmTable } from '#lib/seat/table.svelte.ts';
  import Dialog from '#lib/ui/Dialog.svelte';

  const RECENT = 6;
  const table = dmTable();
  let dialog = $state<'ask' | 'hoard'>();
  const close = () => (dialog = undefined);
  const gathering = $derived(!table.view.checks.length);
  const recent = $derived(
    table.view.checks
      .filter(({ open }) => !open)
      .slice(-RECENT)
      .reverse(),
  );
</script>

<main class={['page wide', { gathering }]}>
  <h1 class="unseen">The DM’s screen</h1>
  <div class="stack acts">
    <button class="button primary ask" aria-keyshortcuts="a" onclick={() => (dialog = 'ask')}>
      <Dices /> Ask for a check
    </button>
    <QuickChecks />
    <div class="row wrap">
      {#if table.book.skills.has('appraise')}
        <button class="button grow" aria-keyshortcuts="h" onclick={() => (dialog = 'hoard')}>
          <Gem /> Hoard
        </button>
      {/if}
    </div>
  </div>
  <div class="stack loose work">
    <Claims />
    <Inbox />
    {#if recent.length}
      <section class="stack" aria-label="Recent">
        <h2>Recent</h2>
        {#each recent as check (check.id)}<CheckCard {check} />{/each}
      </section>
    {/if}
  </div>
  <div class="company"><Company {gathering} /></div>
  <div class="clock"><Clock /></div>
</main>

{#if dialog === 'ask'}
  <Dialog title="Ask for a check" onclose={close}>
    <CheckForm
      onsubmit={(request, skillName) => {
        void table.send('requestCheck', request, `Asking for ${skillName}`);
        close();
      }}
    />
  </Dialog>
{:else if dialog === 'hoard'}
  <HoardDialog onclose={close} />
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: 100%;
    align-items: start;
    gap: var(--s4);
  }
  @media (max-width: 47.99rem) {
    .ask {
      position: fixed;
      inset: auto var(--s4) calc(var(--nav) + var(--s2)) auto;
      z-index: 1;
      border-radius: 2rem;
      box-shadow: var(--shadow);
    }
    /* One column: the inbox, then the clock and the company, and only then what is over. */
    .work {
      display: contents;
    }
    .work > [aria-label='Recent'] {
      order: 1;
    }
    .gathering .company {
      order: -1;
    }
  }
  @media (min-width: 48rem) {
    main {
      grid-template: 'acts work' auto 'clock work' auto 'company work' 1fr / 20rem 1fr;
      gap: var(--s4) var(--s5);
    }
    .acts {
      grid-area: acts;
    }
    .work {
      grid-area: work;
    }
    .company {
      grid-area: company;
    }
    .clock {
      grid-area: clock;
    }
  }
  @media (min-width: 72rem) {
    main {
      grid-template: 'acts work company' auto 'acts work clock' 1fr / 21rem 1fr 20rem;
    }
  }
</style>
