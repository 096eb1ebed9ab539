import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';

/** The top of the repository. */
export const root = join(import.meta.dirname, '../../..');

/** Where the programs under test are built. */
export const programs = join(root, 'build/bin/e2e');

/** Builds the screens, the program that embeds them and the fake Claude, once for the whole run. */
export default async function buildPrograms() {
  await build({ root: join(root, 'frontend'), logLevel: 'warn' });
  execFileSync('go', ['build', '-o', `${programs}/`, '.', './backend/claude/claudetest/cmd/fakeclaude'], {
    cwd: root,
    stdio: 'inherit',
  });
}
