import { call, uploadBackup } from '../../../api/client';
import { Action } from '../../../api/requests.svelte';
import type { PickedBackup, RestoreDone } from '../../../api/types.gen';
import { t } from '../../../i18n/backup';
import { app } from '../../../shell/app';

/** The way from a backup, or from a fresh start, to new data. It outlives the screen, which a restore can take away. */
class Restoring {
  readonly picking = new Action();
  readonly running = new Action();
  readonly startingOver = new Action();
  picked = $state.raw<PickedBackup>();
  done = $state.raw<RestoreDone & { title: string }>();

  choose = () => {
    if (app().window) return this.#pick(call('backup/choose', {}));
    const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.tanda,.db' });
    input.onchange = () => input.files?.[0] && this.#pick(uploadBackup(input.files[0]));
    input.click();
  };

  dismiss = () => {
    this.picked = undefined;
    if (!this.running.busy) return this.picking.run(() => call('backup/dismiss', {}));
  };

  restore = () =>
    this.running.run(async () => {
      this.done = { ...(await call('backup/restore', {})), title: t.done };
      this.picked = undefined;
    });

  startOver = () =>
    this.startingOver.run(async () => {
      this.done = { ...(await call('backup/start-over', {})), title: t.startedOver };
    });

  #pick(checking: Promise<PickedBackup>) {
    this.running.error = undefined;
    return this.picking.run(async () => {
      const picked = await checking;
      if (picked.name) this.picked = picked;
    });
  }
}

export const restoring = new Restoring();
