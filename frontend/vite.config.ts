import { svelte } from '@sveltejs/vite-plugin-svelte';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import manifest from './package.json' with { type: 'json' };

const here = import.meta.dirname;

/** Adds the licences that Vite does not gather: those of the Go modules and the fonts. */
const otherLicences: Plugin = {
  name: 'other-licences',
  generateBundle() {
    const modules = execFileSync('go', ['run', './build/licences'], { cwd: join(here, '..'), maxBuffer: Infinity });
    const fonts = Object.entries(manifest.devDependencies)
      .filter(([name]) => name.startsWith('@fontsource'))
      .map(([name, version]) => ({
        name,
        version,
        text: readFileSync(join(here, 'node_modules', name, 'LICENSE'), 'utf8'),
      }));
    this.emitFile({ type: 'asset', fileName: 'licences/go.json', source: modules });
    this.emitFile({ type: 'asset', fileName: 'licences/fonts.json', source: JSON.stringify(fonts) });
  },
};

export default defineConfig({
  plugins: [svelte(), otherLicences],
  build: {
    assetsInlineLimit: 0, // the content security policy allows no data: addresses
    chunkSizeWarningLimit: Infinity, // nothing is downloaded
    rolldownOptions: { checks: { pluginTimings: false } },
    license: { fileName: 'licences/screens.json' },
  },
});
