import type { Batch, Event, History, Import, SaidAlert } from '../../api/types.gen';

/** One thing that happened. */
export type Happening = { at: string } & (
  | { kind: 'event'; record: Event & { id: number } }
  | { kind: 'alert'; record: SaidAlert }
  | { kind: 'batch'; record: Batch }
  | { kind: 'import'; record: Import }
);

/** Everything, newest first. Within one second, what an import led to stands above it. */
export function timeline({ alerts, batches, events, imports }: History): Happening[] {
  const newestFirst = <Record extends { id: number }>(records: Record[]) => [...records].sort((a, b) => b.id - a.id);
  const all: Happening[] = [
    // Events come newest first, and with no id.
    ...events.map((record, i) => ({
      kind: 'event' as const,
      at: record.at,
      record: { ...record, id: events.length - i },
    })),
    ...newestFirst(alerts).map((record) => ({ kind: 'alert' as const, at: record.raised_at, record })),
    ...newestFirst(batches).map((record) => ({ kind: 'batch' as const, at: record.sent_at, record })),
    ...newestFirst(imports).map((record) => ({ kind: 'import' as const, at: record.started_at, record })),
  ];
  return all.sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
}
