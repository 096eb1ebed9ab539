import { mount } from 'svelte';
import './ui/base.css';
import App from './shell/App.svelte';

mount(App, { target: document.body });
