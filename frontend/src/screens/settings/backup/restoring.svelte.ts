import { call, uploadBackup } from '../../../api/client';
import { Action } from '../../../api/requests.svelte';
import type { PickedBackup, RestoreDone } from '../../../api/types.gen';
import { app } from '../../../shell/app';

/** The way from a backup to its data. It outlives the screen, which a restore can take away. */
class Restoring {
  readonly picking = new Action();
  readonly running = new Action();
  picked = $state.raw<PickedBackup>();
  done = $state.raw<RestoreDone>();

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
      this.done = await call('backup/restore', {});
      this.picked = undefined;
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
