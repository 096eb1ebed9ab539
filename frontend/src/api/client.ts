import { t } from '../i18n/common';
import type { Failure, Routes, Saved } from './types.gen';

/** The part of a request that asks for a stretch of a list. */
export type Page = Pick<Routes['results/comments']['request'], 'offset' | 'limit'>;

/** A failure whose message is in the app's language, ready to be shown. */
export class Refusal extends Error {
  readonly code: Failure['code'];

  constructor({ code, message }: Failure) {
    super(message);
    this.code = code;
  }
}

/** A file that came in place of JSON. Its name is plain ASCII. */
async function attachment(response: Response): Promise<File | undefined> {
  const name = response.headers.get('Content-Disposition')?.match(/filename="?([^"]+)/)?.[1];
  return name ? new File([await response.blob()], name) : undefined;
}

async function post<Reply>(address: string, body: BodyInit, type: string): Promise<Reply> {
  let response, reply;
  try {
    response = await fetch(`/api/${address}`, { method: 'POST', headers: { 'Content-Type': type }, body });
    reply = (await attachment(response)) ?? (await response.json());
  } catch {
    throw new Refusal({ code: 'internal', message: t.unreachable });
  }
  if (!response.ok) throw new Refusal(reply.error);
  return reply;
}

/** Calls a route of the Go side. It fails with a Refusal. */
export function call<Route extends Exclude<keyof Routes, `${string}/upload`>>(
  route: Route,
  request: Routes[Route]['request'],
) {
  return post<Routes[Route]['response']>(route, JSON.stringify(request), 'application/json');
}

/** Sends a file's bytes, with `more` to join those sent before. Only for a browser: on Linux it would crash the window. */
export function upload(file: File, more: boolean) {
  const address = `file/upload?name=${encodeURIComponent(file.name)}&saved=${file.lastModified}${more ? '&more' : ''}`;
  return post<Routes['file/upload']['response']>(address, file, 'application/octet-stream');
}

/** Sends a backup to be checked. Only for a browser, too. */
export function uploadBackup(file: File) {
  const address = `backup/upload?name=${encodeURIComponent(file.name)}`;
  return post<Routes['backup/upload']['response']>(address, file, 'application/octet-stream');
}

/** The routes that make a file for her to keep. */
export type SavingRoute = {
  [Route in keyof Routes]: keyof Saved extends keyof Routes[Route]['response']
    ? string extends keyof Routes[Route]['response']
      ? never
      : Route
    : never;
}[keyof Routes];

/** Asks for a file. The window saves it and says where; a browser is handed the file. */
export function fetchFile<Route extends SavingRoute>(route: Route, request: Routes[Route]['request']) {
  return post<Saved | File>(route, JSON.stringify(request), 'application/json');
}

/** A library or font that is built into the app. One that ships no text of its licence only names it. */
interface Licence {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

/** Reads the licences that the build gathered. */
export async function fetchLicences(): Promise<Licence[]> {
  const read = async (part: string): Promise<Licence[]> => (await fetch(`/licences/${part}.json`)).json();
  try {
    return (await Promise.all(['screens', 'fonts', 'go'].map(read))).flat();
  } catch {
    throw new Refusal({ code: 'internal', message: t.unreachable });
  }
}
