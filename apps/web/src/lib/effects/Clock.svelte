<!-- Game time, and the effects that it wears away. -->
<script lang="ts">
  import { makeDuration, SECONDS } from '@take-ten/rules';
  import type { DmTable } from '@take-ten/table';
  import { dmTable } from '../seat/table.svelte.ts';
  import Secret from '../ui/Secret.svelte';
  import EffectDialog from './EffectDialog.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import StandingDialog from './StandingDialog.svelte';

  const STEPS = {
    Round: SECONDS.round,
    Minute: SECONDS.minute,
    '10 min': 10 * SECONDS.minute,
    Hour: SECONDS.hour,
    Day: SECONDS.day,
  };
  const table = dmTable();
  const { clock } = $derived(table.info);
  let adding = $state(false);
  let testing = $state.raw<DmTable['effects'][number]>();
  let sharing = $state.raw<DmTable['effects'][number]>();
  const nameOf = (characterId: string) => table.view.characters.find(({ id }) => id === characterId)?.name;
  const roomIn = ({ id, allies }: DmTable['effects'][number]) =>
    allies - table.view.effects.filter(({ sharedFrom }) => sharedFrom === id).length;
</script>

<section class="card stack" aria-label="Clock and effects">
  <div class="row">
    <h2 class="grow">Clock</h2>
    <p class="quiet"><Secret>{clock ? `${makeDuration(clock)} gone` : 'Not started'}</Secret></p>
  </div>
  <div class="steps">
    {#each Object.entries(STEPS) as [label, seconds] (label)}
      <button
        class="button"
        aria-label="Advance: {label}"
        onclick={() => table.send('advanceClock', { seconds }, 'Advancing the clock')}
      >
        {label}
      </button>
    {/each}
  </div>
  {#each table.view.effects as effect (effect.id)}
    {const { standing, endsAt } = $derived(effect)}
    {const due = $derived((standing?.dueAt ?? Infinity) <= clock)}
    {const whose = $derived(`${nameOf(effect.characterId)}: ${effect.name}`)}
    <div class="row wrap effect">
      <div class="grow">
        <p class="row whose">
          <b class="clip">{nameOf(effect.characterId)}:</b>
          <b>
            {#if effect.secret}<Secret>{effect.name}</Secret>{:else}{effect.name}{/if}
          </b>
        </p>
        <p class={due ? 'fault' : 'quiet'}>
          {effect.text}
          {standing ? `Stands at ${standing.total}.` : ''}
          {due
            ? 'A test is due.'
            : standing?.dueAt
              ? `Next test in ${makeDuration(standing.dueAt - clock)}.`
              : ''}
          {endsAt === null ? '' : `${makeDuration(endsAt - clock)} left.`}
        </p>
      </div>
      {#if standing}<button class="button" aria-label="Test {whose}" onclick={() => (testing = effect)}>
          Test
        </button>{:else if roomIn(effect) > 0}
        <button class="button plain" aria-label="Share {whose}" onclick={() => (sharing = effect)}>
          Share
        </button>
      {/if}
      <button
        class="button plain"
        aria-label="End {whose}"
        onclick={() => table.send('endEffect', { effectId: effect.id }, `Ending ${effect.name}`)}
      >
        End
      </button>
    </div>
  {/each}
  <div class="row">
    <button class="button grow" onclick={() => table.send('newScene', {}, 'Starting a new scene')}>
      New scene
    </button>
    <button class="button grow" onclick={() => (adding = true)}>Add effect</button>
  </div>
</section>
{#if adding}<EffectDialog onclose={() => (adding = false)} />{/if}
{#if sharing}<ShareDialog
    effect={sharing}
    room={roomIn(sharing)}
    onclose={() => (sharing = undefined)}
  />{/if}
{#if testing}<StandingDialog effect={testing} onclose={() => (testing = undefined)} />{/if}

<style>
  .steps {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: var(--s1);
  }
  .button {
    flex-shrink: 0;
    font-size: var(--small);
  }
  .effect {
    justify-content: end;
  }
  .effect > .grow {
    flex-basis: 8rem;
  }
  .whose {
    flex-wrap: wrap;
    gap: 0 var(--s1);
  }
  .steps .button {
    padding: 0;
    font-size: 0.8rem;
  }
</style>
