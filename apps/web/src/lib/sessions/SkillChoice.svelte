<!-- Which of the skills that a complex check allows. With only one, there is nothing to ask. -->
<script lang="ts">
  import Choice from '../ui/Choice.svelte';

  interface Props {
    label: string;
    skills: { skill: string; name: string }[];
    value: string;
  }
  let { label, skills, value = $bindable() }: Props = $props();
</script>

{#if skills.length > 1}
  <Choice {label} options={skills.map(({ skill, name }) => ({ id: skill, label: name }))} bind:value />
{/if}
