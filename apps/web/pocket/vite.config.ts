// The rulebook as a site of its own, which works from any folder of any static host.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { computedModules } from '../build-steps/computed-modules.ts';
import { oneFileRulebook } from './plugins.ts';

export default defineConfig({
  base: './',
  plugins: [computedModules(), svelte({ configFile: false }), oneFileRulebook()],
  build: { outDir: '../dist/rulebook', emptyOutDir: true },
});
