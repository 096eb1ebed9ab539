import { fetchFile, type SavingRoute } from './client';
import { Action } from './requests.svelte';
import type { Routes } from './types.gen';

/** Saves a file: by the system's dialog in the window, as a download in a browser. `<SavedFile>` tells how it went. */
export class Saving extends Action {
  /** Where the last file went. Cancelling the dialog leaves it unset. */
  outcome = $state.raw<{ path: string } | { downloaded: string }>();

  save<Route extends SavingRoute>(route: Route, request: Routes[Route]['request']) {
    this.outcome = undefined;
    return this.run(async () => {
      const reply = await fetchFile(route, request);
      if (reply instanceof File) {
        download(reply);
        this.outcome = { downloaded: reply.name };
      } else if (reply.saved_path) {
        this.outcome = { path: reply.saved_path };
      }
    });
  }
}

function download(file: File) {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  // Nothing tells when the browser has finished reading it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
