import { call } from '../../api/client';
import { Action } from '../../api/requests.svelte';
import type { Comment, CorrectionUndo, Filter, Label } from '../../api/types.gen';
import { Pages } from './pages.svelte';

/** One change to her labels, with what takes it back. */
export interface Change {
  /** None if she withdrew hers. */
  label?: Label;
  comments: number;
  before: Comment;
  index: number;
  undo: CorrectionUndo;
}

/** How many comments a label for every equal one changes, this one included. */
export const affectedCount = ({ equal, kept = 0 }: Comment) => equal - kept;

/** The selected comment and the commands on it. They run in the order given, however fast she types. */
export class CommentEditor {
  readonly pages = new Pages();
  readonly saving = new Action();
  index = $state(0);
  /** Whether a correction is for every equal comment. It holds for the selected comment only. */
  allEqual = $state(false);
  /** A topic or a tone that waits for the other, on a comment with no label. */
  draft = $state.raw<Partial<Label>>({});
  changes = $state.raw<Change[]>([]);
  /** Whether the last thing she did to her labels was an undo. */
  undone = $state(false);
  /** The selected comment has left the list by her correction. It stays, or her next key would land on another. */
  leftList = $state(false);
  /** The selected comment. */
  current = $state.raw<Comment>();

  readonly #changed: () => unknown;
  #queue: Promise<unknown> = Promise.resolve();
  #wanted?: Filter;

  constructor(changed: () => unknown) {
    this.#changed = changed;
  }

  open(filter: Filter) {
    this.#wanted = filter;
    this.#enqueue(async () => {
      if (filter !== this.#wanted) return;
      await this.pages.open(filter);
      await this.#select(0);
    });
  }

  /** Takes in the rows that an import has added. If they push the selected comment far down, its place is kept. */
  refresh = () =>
    this.#enqueue(async () => {
      const hadLeft = this.leftList;
      await this.#reloadAndFind(this.current, this.index);
      if (this.leftList && !hadLeft) await this.#select(this.index);
    });

  select = (index: number) => this.#enqueue(() => this.#select(index));

  move = (rows: number) => this.#enqueue(() => this.#move(rows));

  /** Sets the topic or the tone, and keeps the other. */
  correct = (change: Partial<Label>) => this.#enqueue(() => this.#correct(change));

  /** Makes the label hers unchanged, and goes on to the next comment. */
  confirm = () =>
    this.#enqueue(async () => {
      const confirmed = this.current?.labelled_by === 'owner' && !this.#forAll;
      if (confirmed || (await this.#correct({}))) await this.#move(1);
    });

  toggleAllEqual = () =>
    this.#enqueue(async () => {
      this.allEqual = !this.allEqual;
    });

  withdraw = () =>
    this.#enqueue(async () => {
      const before = this.current;
      if (before?.labelled_by !== 'owner') return;
      await this.saving.run(async () => {
        const undo = await call('corrections/withdraw', { line: before.line });
        this.#record({
          before,
          undo,
          index: this.index,
          comments: undo.displaced[0]?.text_id ? affectedCount(before) : 1,
        });
        await this.#reloadAndFind(before, this.index);
        if (this.leftList) await this.#select(this.index);
      });
    });

  undo = () =>
    this.#enqueue(async () => {
      const last = this.changes.at(-1);
      if (!last) return;
      await this.saving.run(async () => {
        await call('corrections/undo', last.undo);
        [this.changes, this.undone] = [this.changes.slice(0, -1), true];
        this.#changed();
        await this.#reloadAndFind(last.before, last.index);
      });
    });

  get #forAll() {
    return this.allEqual && this.current !== undefined && affectedCount(this.current) > 1;
  }

  #enqueue(command: () => Promise<unknown>) {
    this.#queue = this.#queue.then(command).catch(reportError);
  }

  async #select(wanted: number) {
    const index = Math.max(0, Math.min(wanted, this.pages.total - 1));
    await this.pages.load(index);
    if (this.pages.at(index)?.line !== this.current?.line) this.allEqual = false;
    [this.index, this.current, this.leftList, this.draft] = [index, this.pages.at(index), false, {}];
  }

  /** The row that follows a comment that has left the list already has its place. */
  #move(rows: number) {
    return this.#select(this.index + rows - (this.leftList && rows > 0 ? 1 : 0));
  }

  async #correct(change: Partial<Label>): Promise<boolean> {
    const before = this.current;
    if (!before) return false;
    const { topic, tone } = { topic: before.topic, tone: before.tone, ...this.draft, ...change };
    if (!topic || !tone) {
      this.draft = { ...this.draft, ...change };
      return false;
    }
    const [label, all_equal, index] = [{ topic, tone }, this.#forAll, this.index];
    const equalAbove = this.pages.positions(({ text_id }) => text_id === before.text_id).filter((at) => at < index);
    await this.saving.run(async () => {
      const undo = await call('corrections/correct', { ...label, line: before.line, all_equal });
      [this.current, this.draft] = [{ ...before, ...label, labelled_by: 'owner', review: false }, {}];
      this.#record({ label, before, undo, index, comments: all_equal ? affectedCount(before) : 1 });
      await this.#reloadAndFind(this.current, index, all_equal ? equalAbove.length : 0);
    });
    return !this.saving.error;
  }

  #record(change: Change) {
    [this.changes, this.undone] = [[...this.changes, change], false];
    this.#changed();
  }

  /** Reads the list again, and finds a comment in it. If it has left, `leftAbove` rows before it left too. */
  async #reloadAndFind(comment: Comment | undefined, index: number, leftAbove = 0) {
    await this.pages.refresh(index);
    const [found] = this.pages.positions(({ line }) => line === comment?.line);
    if (found !== undefined || !comment) return this.#select(found ?? 0);
    [this.index, this.current, this.leftList] = [Math.min(index - leftAbove, this.pages.total), comment, true];
  }
}
