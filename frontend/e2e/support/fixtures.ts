import { test as base, expect } from '@playwright/test';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ClassifyPage } from '../pages/classify';
import { ImportPage } from '../pages/import';
import { ResultsPage } from '../pages/results';
import { SettingsPage } from '../pages/settings';
import { Shell } from '../pages/shell';
import { root } from './build';
import { FakeGoogle } from './google';
import { run, serve } from './program';

/** The one key that the fake Claude accepts. */
export const goodKey = 'claudetest-key';

/** The only programs that Tanda finds. The `crontab` there keeps its table in the scratch home. */
const standIns = join(root, 'backend/runner/schedule/testdata/bin');

interface Fixtures {
  /** Flags of the fake Claude, such as `-fail create=no_credit`. */
  claudeFlags: string;
  /** The fake Claude. Its bill says how many times each text was paid for. */
  claude: { address: string; bill: () => Promise<Record<string, number>> };
  google: FakeGoogle;
  /** The real `tanda serve` on a scratch data folder, with the page open on it. */
  tanda: { home: string; killAndReopen: () => Promise<void>; tick: () => Promise<unknown> };
  shell: Shell;
  importing: ImportPage;
  classify: ClassifyPage;
  results: ResultsPage;
  settings: SettingsPage;
}

export const test = base.extend<Fixtures>({
  claudeFlags: ['', { option: true }],

  claude: async ({ claudeFlags }, use) => {
    const { address, kill } = await serve('fakeclaude', claudeFlags.split(' ').filter(Boolean), {});
    await use({ address, bill: async () => (await fetch(`${address}/bill`)).json() });
    await kill();
  },

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  google: async ({}, use) => {
    const google = new FakeGoogle();
    await google.start();
    await use(google);
    google.stop();
  },

  tanda: [
    async ({ page, google, claude }, use) => {
      const home = await mkdtemp(join(tmpdir(), 'tanda-e2e-'));
      const flags = ['--json', '--lang', 'es', '--data', join(home, 'data')];
      const env = {
        HOME: home,
        PATH: standIns,
        ANTHROPIC_BASE_URL: claude.address,
        TANDA_GOOGLE_URL: google.address,
        // Left unset, the library would look for the desktop's bus, and so find a real keychain.
        DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(home, 'no-bus')}`,
      };
      const open = async () => {
        const program = await serve('tanda', ['serve', ...flags], env);
        await page.goto(program.address);
        return program;
      };

      const faults: string[] = [];
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));

      let program = await open();
      await use({
        home,
        tick: () => run('tanda', ['tick', '--scheduled', ...flags], env),
        async killAndReopen() {
          await program.kill();
          program = await open();
        },
      });
      await program.kill();
      await rm(home, { recursive: true });
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  shell: ({ page }, use, info) => use(new Shell(page, info)),
  importing: ({ page }, use) => use(new ImportPage(page)),
  classify: ({ page }, use) => use(new ClassifyPage(page)),
  results: ({ page }, use) => use(new ResultsPage(page)),
  settings: ({ page }, use) => use(new SettingsPage(page)),
});

export { expect };
