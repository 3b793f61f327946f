<!-- Which of a skill's tasks, or its plain check. -->
<script lang="ts">
  import { findSkill, type Rulebook } from '@take-ten/rules';
  import Choice from '../ui/Choice.svelte';

  interface Props {
    book: Rulebook;
    task: string;
    label?: string;
    compact?: boolean;
  }
  let { book, task = $bindable(), label = 'Task', compact }: Props = $props();
  const [key = ''] = $derived(task.split('/'));
  const tasks = $derived(findSkill(book, key)?.skill.tasks ?? []);
  const options = $derived([
    ...tasks.map(({ id, name }) => ({ id: `${key}/${id}`, label: name })),
    { id: key, label: 'Plain check' },
  ]);
</script>

{#if tasks.length}<Choice {label} {options} {compact} bind:value={task} />{/if}
