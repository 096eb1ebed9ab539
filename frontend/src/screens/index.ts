import ChartBarStacked from '@lucide/svelte/icons/chart-bar-stacked';
import CopyIcon from '@lucide/svelte/icons/copy';
import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import MessagesSquare from '@lucide/svelte/icons/messages-square';
import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
import Tags from '@lucide/svelte/icons/tags';
import type { Component } from 'svelte';
import { t as comments } from '../i18n/comments';
import { t as cost } from '../i18n/cost';
import { t as history } from '../i18n/history';
import { t as repeats } from '../i18n/repeats';
import { t as results } from '../i18n/results';
import { t as settings } from '../i18n/settings';
import { t as start } from '../i18n/start';
import { appState } from '../shell/app';
import type { Icon } from '../ui/icon';
import Classify from './classify/Classify.svelte';
import Comments from './comments/Comments.svelte';
import History from './history/History.svelte';
import Import from './import/Import.svelte';
import Repeats from './repeats/Repeats.svelte';
import Results from './results/Results.svelte';
import Settings from './settings/Settings.svelte';

/** An entry of the side navigation, reached at `#name`. */
export interface Section {
  name: string;
  icon: Icon;
  label: () => string;
  screen: Component;
  /** Keeps it out of the navigation while it has nothing to show. */
  empty?: () => boolean;
}

/** The sections, in order. The last sits at the foot of the navigation. */
export const sections: [Section, ...Section[]] = [
  { name: 'import', icon: FileSpreadsheet, label: () => start.section, screen: Import },
  { name: 'classify', icon: Tags, label: () => cost.section, screen: Classify },
  { name: 'results', icon: ChartBarStacked, label: () => results.section, screen: Results },
  { name: 'comments', icon: MessagesSquare, label: () => comments.title, screen: Comments },
  {
    name: 'repeats',
    icon: CopyIcon,
    label: () => repeats.section,
    screen: Repeats,
    empty: () => !appState.value?.repeats,
  },
  { name: 'history', icon: ScrollText, label: () => history.title, screen: History },
  { name: 'settings', icon: SlidersHorizontal, label: () => settings.section, screen: Settings },
];
