import { mount } from 'svelte';
import '../src/lib/look/base.css';
import Pocket from './Pocket.svelte';

mount(Pocket, { target: document.body });
