import type { LucideProps } from '@lucide/svelte';
import type { Component } from 'svelte';

/** An icon from `@lucide/svelte/icons`. Importing each by its own path keeps builds quick. */
export type Icon = Component<LucideProps>;

/** What a colour says. Icons and words say it too, so nothing rests on colour alone. */
export type Mood = 'plain' | 'good' | 'caution' | 'bad';
