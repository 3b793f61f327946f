<!-- Which of a skill's tasks, or its plain check. -->
<script lang="ts">
  import { findSkill, type Rulebook } from '@take-ten/rules';
  import Choice from '../ui/Choice.svelte';

  let {
    book,
    task = $bindable(),
    label = 'Task',
  }: { book: Rulebook; task: string; label?: string } = $props();
  const [key = ''] = $derived(task.split('/'));
  const tasks = $derived(findSkill(book, key)?.skill.tasks ?? []);
  const options = $derived([
    { id: key, label: 'Plain check' },
    ...tasks.map(({ id, name }) => ({ id: `${key}/${id}`, label: name })),
  ]);
</script>

{#if tasks.length}<Choice {label} {options} bind:value={task} />{/if}
