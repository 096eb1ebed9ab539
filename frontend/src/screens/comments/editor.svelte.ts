import { call } from '../../api/client';
import { Action } from '../../api/requests.svelte';
import type { Comment, CommentMention, CorrectionUndo, Filter, Label } from '../../api/types.gen';
import { sameMention, type Meaning } from './mentions';
import { Pages, reread } from './pages.svelte';
import type { Span } from './quotes';

/** One change to her labels, with what takes it back. */
export interface Change {
  /** The label or the mention that she gave. None if she took one away. */
  saved?: Meaning;
  /** The mention that she took away. None if she withdrew her label. */
  removed?: Meaning;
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
  /** She is choosing what a mention says: one to change, or else a new one. `words` are those she had selected. */
  picking = $state.raw<{ mention?: CommentMention; words?: Span }>();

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
      if (this.leftList && !hadLeft && !this.picking) await this.#select(this.index);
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

  /** Ends the picking with her choice. Selected words replace the quote that a mention had. */
  chooseMention = (meaning: Meaning) => {
    const { mention, words } = this.picking ?? {};
    const { start, end } = words ?? mention ?? { start: 0, end: 0 };
    this.picking = undefined;
    this.#enqueue(() => this.#replaceMention(mention, { ...meaning, start, end, quote: '' }));
  };

  removeMention = (mention: CommentMention) => this.#enqueue(() => this.#replaceMention(mention));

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
          comments: undo.displaced[0]?.line ? 1 : affectedCount(before),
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
    const saved = { topic, tone, problem: '' };
    return this.#save(before, { saved }, { topic, tone }, (all_equal) =>
      call('corrections/correct', { topic, tone, line: before.line, all_equal }),
    );
  }

  /** With no old mention it adds one, and with no new one it removes. */
  async #replaceMention(old?: CommentMention, saved?: CommentMention) {
    const before = this.current;
    if (!before) return;
    const mentions = [...before.mentions];
    const at = old ? mentions.findIndex((mention) => sameMention(mention, old)) : -1;
    if (at < 0 && !saved) return;
    mentions.splice(at < 0 ? mentions.length : at, 1, ...(saved ? [saved] : []));
    await this.#save(before, { saved, removed: old }, { mentions }, (all_equal) =>
      call('corrections/mentions', {
        line: before.line,
        text_id: before.text_id,
        all_equal,
        mentions: mentions.map(({ topic, tone, problem, start, end }) => ({ topic, tone, problem, start, end })),
      }),
    );
  }

  /** Sends one change to a comment, and reports whether it was saved. */
  async #save(
    before: Comment,
    news: Pick<Change, 'saved' | 'removed'>,
    changed: Partial<Comment>,
    send: (allEqual: boolean) => Promise<CorrectionUndo>,
  ): Promise<boolean> {
    const [forAll, index] = [this.#forAll, this.index];
    const equalAbove = this.pages.positions(({ text_id }) => text_id === before.text_id).filter((at) => at < index);
    await this.saving.run(async () => {
      const undo = await send(forAll);
      [this.current, this.draft] = [
        { ...before, ...changed, labelled_by: 'owner', review: false, contradicts: false },
        {},
      ];
      this.#record({ ...news, before, undo, index, comments: forAll ? affectedCount(before) : 1 });
      await this.#reloadAndFind(this.current, index, forAll ? equalAbove.length : 0);
      if (this.leftList) this.current = await reread(this.current);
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
