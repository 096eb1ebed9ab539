import { call, Refusal, upload } from '../../api/client';
import { Action } from '../../api/requests.svelte';
import type { Import, ImportProgress, Options } from '../../api/types.gen';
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
  /** The run on show: under way, or ended and not yet cleared. */
  progress = $state.raw<ImportProgress>();

  /** What she has changed in a preview. It is kept here so that she can visit another screen and come back. */
  #answers = $state.raw<{ file: number; options: Options }>();
  #launch: Launch = (password) => call('import/resume', { password });

  /** Asks for files, and previews the first. */
  choose = () => this.#pick(this.review, { multiple: true });

  /** Asks for the file of the unfinished import, and carries on with it. Any other file is refused. */
  chooseAgain = () =>
    this.#pick(async () => {
      await appState.reload();
      const [file] = app().files;
      if (file) void this.#run((password) => call('import/resume', { file: file.id, password }));
    });

  /** A file that is refused does not stop the others. */
  upload = (files: File[], next = this.review) => {
    go('import');
    return this.picking.run(async () => {
      const refusals: Refusal[] = [];
      let sent = false;
      for (const file of files) {
        try {
          await upload(file, sent);
          sent = true;
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          refusals.push(new Refusal({ code: error.code, message: `${file.name}: ${error.message}` }));
        }
      }
      if (sent) await next();
      const [first] = refusals;
      if (first) throw new Refusal({ code: first.code, message: refusals.map(({ message }) => message).join(' ') });
    });
  };

  enterSample = () => this.picking.run(() => call('sample/enter', {}).then(this.review));
  leaveSample = () => this.picking.run(() => call('sample/leave', {}).then(this.review));
  dismiss = (...files: number[]) =>
    this.picking.run(() => Promise.all(files.map((file) => call('file/dismiss', { file }))).then(this.review));

  /** Shows whatever now waits for her. */
  review = async () => {
    await appState.reload();
    this.clearProgress();
    go('import');
    void this.rejoin();
  };

  optionsFor = (file: number): Options => (this.#answers?.file === file ? this.#answers.options : {});

  setOptions = (file: number, options: Options) => {
    this.#answers = { file, options };
  };

  answer = (file: number, changes: Options) => this.setOptions(file, { ...this.optionsFor(file), ...changes });

  start = (file: number, options: Options) =>
    this.#run((password = options.password) => call('import/start', { file, options: { ...options, password } }));

  resume = () => this.#run((password) => call('import/resume', { password }));

  /** Tries the last start or resume again, with a password. */
  unlock = (password: string) => this.#run(this.#launch, password);

  /** Follows an import that was running before this page loaded. */
  rejoin = async () => {
    if (appState.value?.importing && !this.running.busy) await this.#follow(() => call('import/progress', {}));
  };

  /** Keeps the receipt on show up to date with what she decided on it. */
  amend = (record: Import) => {
    if (this.progress) this.progress = { ...this.progress, import: record };
  };

  clearProgress = () => {
    if (!this.running.busy) this.progress = undefined;
  };

  async #pick(next: () => Promise<void>, { multiple = false } = {}) {
    if (app().window) {
      return this.picking.run(async () => {
        const { files } = await call('file/choose', {});
        if (files.length > 0) await next();
      });
    }
    const input = Object.assign(document.createElement('input'), { type: 'file', multiple });
    input.onchange = () => this.upload([...(input.files ?? [])], next);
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
        progress = await first();
        while (progress.running) {
          this.progress = progress;
          await new Promise((resolve) => setTimeout(resolve, pollMilliseconds));
          progress = await call('import/progress', {});
        }
      } finally {
        await appState.reload();
        this.progress = progress?.running ? undefined : progress;
      }
    });
  }
}

export const flow = new Flow();
