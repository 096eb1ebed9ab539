import { call } from '../api/client';
import { Query } from '../api/requests.svelte';
import type { Problem } from '../api/types.gen';
import { app } from './app';

/** The problems of the data on show. A screen that names them reloads it, and Settings changes it. */
export const catalog = new Query(() => call('problems/list', {}));

/** Whether new mentions may name a problem. */
export const inUse = ({ retired, merged_into }: Problem) => !retired && !merged_into;

/** The problems: the built-in ones, and then hers. */
export const problems = {
  /** With the retired and merged ones. */
  get all(): Problem[] {
    return catalog.value?.problems.map(({ problem }) => problem) ?? [];
  },
  get active(): Problem[] {
    return this.all.filter(inUse);
  },
};

const entry = (key: string) => catalog.value?.problems.find(({ problem }) => problem.key === key);

/** The name that a built-in problem has until she gives it one. */
export const builtInProblemName = (key: string) => entry(key)?.built_in_names[app().preferences.language];

/** A problem's name: hers, or else the built-in one. */
export const problemName = (key: string) => entry(key)?.problem.name || (builtInProblemName(key) ?? key);
