import { call, upload } from '../../api/client';
import { Action } from '../../api/requests.svelte';
import type { ImportProgress, Options } from '../../api/types.gen';
import { app, appState } from '../../shell/app';
import { go } from '../../shell/route';

const pollMilliseconds = 150;

type Launch = (password?: string) => Promise<ImportProgress>;

/** The way from a file to its receipt. It outlives the screen, so an import goes on while she looks elsewhere. */
class Flow {
  /** Getting hold of a file. */
  readonly picking = new Action();
  /** Starting an import and following it. */
  readonly running = new Action();
  /** The run on show: under way, or ended and not yet put away. */
  progress = $state.raw<ImportProgress>();

  #launch: Launch = (password) => call('import/resume', { password });

  /** Asks for a file, and previews it. */
  choose = () => this.#pick(this.review);

  /** Asks for the file of the unfinished import, and carries on with it. */
  chooseAgain = () =>
    this.#pick(async () => {
      await appState.reload();
      const [file] = app().files;
      if (file) void this.start(file.id, {});
    });

  upload = (file: File, next = this.review) => {
    go('import');
    return this.picking.run(() => upload(file).then(next));
  };

  enterSample = () => this.picking.run(() => call('sample/enter', {}).then(this.review));
  leaveSample = () => this.picking.run(() => call('sample/leave', {}).then(this.review));
  dismiss = (file: number) => this.picking.run(() => call('file/dismiss', { file }).then(this.review));

  /** Shows whatever now waits for her. */
  review = async () => {
    await appState.reload();
    this.putAway();
    go('import');
    void this.rejoin();
  };

  start = (file: number, options: Options) =>
    this.#run((password = options.password) => call('import/start', { file, options: { ...options, password } }));

  resume = () => this.#run((password) => call('import/resume', { password }));

  /** Tries the last start or resume again, with a password. */
  unlock = (password: string) => this.#run(this.#launch, password);

  /** Follows an import that was running before this page looked. */
  rejoin = async () => {
    if (appState.value?.importing && !this.running.busy) await this.#follow(() => call('import/progress', {}));
  };

  putAway = () => {
    if (!this.running.busy) this.progress = undefined;
  };

  async #pick(next: () => Promise<void>) {
    if (app().window) {
      return this.picking.run(async () => {
        const { files } = await call('file/choose', {});
        if (files.length > 0) await next();
      });
    }
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    input.onchange = () => input.files?.[0] && this.upload(input.files[0], next);
    input.click();
  }

  #run(launch: Launch, password?: string) {
    this.#launch = launch;
    return this.#follow(() => launch(password));
  }

  #follow(first: () => Promise<ImportProgress>) {
    return this.running.run(async () => {
      let progress;
      try {
        for (progress = await first(); progress.running; progress = await call('import/progress', {})) {
          this.progress = progress;
          await new Promise((rested) => setTimeout(rested, pollMilliseconds));
        }
      } finally {
        await appState.reload();
        this.progress = progress?.running ? undefined : progress;
      }
    });
  }
}

export const flow = new Flow();
