import { call } from '../../api/client';
import { Action } from '../../api/requests.svelte';
import type { Comment, Filter } from '../../api/types.gen';

const pageSize = 100;
/** Pages further than this from the rows in view are forgotten. */
const nearby = 10;

const pageOf = (index: number) => Math.floor(index / pageSize);

/** The comments that match a filter, of which only the pages near the rows in view are held. */
export class Pages {
  /** What the pages answer. It trails the screen's filter until a first page arrives, so the list never blinks. */
  filter = $state.raw<Filter>();
  total = $state(0);
  /** An import is running, and its latest rows are missing. */
  stale = $state(false);
  readonly loading = new Action();

  #held = $state.raw<Record<number, Comment[]>>({});
  #inView: [number, number] = [0, 0];
  #generation = 0;
  #lastRequest = 0;
  #filling = false;

  at(index: number): Comment | undefined {
    return this.#held[pageOf(index)]?.[index % pageSize];
  }

  /** The positions of the held comments that pass a test. */
  positions(test: (comment: Comment) => boolean): number[] {
    return Object.entries(this.#held).flatMap(([page, comments]) =>
      comments.flatMap((comment, row) => (test(comment) ? [Number(page) * pageSize + row] : [])),
    );
  }

  /** Starts over with another filter. */
  open = (filter: Filter) => this.#replace(filter, [0]);

  /** Reads again the rows in view and those around one more, after the data has changed. */
  async refresh(around: number) {
    const pages = [...this.#inView, pageOf(around), pageOf(around + 1)];
    if (this.filter)
      await this.#replace(
        this.filter,
        pages.filter((page, at) => pages.indexOf(page) === at),
      );
  }

  /** Fetches a row's page, if it is missing. */
  async load(index: number) {
    const [filter, generation, page] = [this.filter, this.#generation, pageOf(index)];
    if (!filter || this.#held[page]) return;
    await this.loading.run(async () => {
      const { total, comments } = await fetchPage(filter, page);
      if (generation !== this.#generation) return;
      // Another total means that labels or orders arrived meanwhile, and the other pages no longer line up.
      const kept = Object.entries(this.#held).filter(([at]) => total === this.total && Math.abs(+at - page) <= nearby);
      [this.total, this.#held] = [total, { ...Object.fromEntries(kept), [page]: comments }];
    });
  }

  /** Says which rows are in view. */
  view(first: number, last: number) {
    this.#inView = [pageOf(first), pageOf(last)];
    void this.#fill();
  }

  /** Fetches what the rows in view lack, one page at a time, so that dragging the scroll bar asks for few. */
  async #fill() {
    if (this.#filling) return;
    this.#filling = true;
    while (this.filter && !this.loading.error) {
      const missing = this.#inView.find((page) => !this.#held[page] && page * pageSize < this.total);
      if (missing === undefined) break;
      await this.load(missing * pageSize);
    }
    this.#filling = false;
  }

  async #replace(filter: Filter, pages: number[]) {
    const request = ++this.#lastRequest;
    await this.loading.run(async () => {
      const answers = await Promise.all(pages.map(async (page) => ({ page, ...(await fetchPage(filter, page)) })));
      if (request !== this.#lastRequest) return;
      this.#generation++;
      this.#held = Object.fromEntries(answers.map(({ page, comments }) => [page, comments]));
      this.total = answers[0]?.total ?? 0;
      this.stale = answers.some(({ stale }) => stale);
      this.filter = filter;
    });
    void this.#fill(); // she may have scrolled meanwhile
  }
}

function fetchPage(filter: Filter, page: number) {
  return call('results/comments', { ...filter, offset: page * pageSize, limit: pageSize });
}

/** A comment as it is stored now, whatever list it is in. Among very many equal ones of its day it stays as it was. */
export async function reread(comment: Comment): Promise<Comment> {
  const { comments } = await fetchPage({ text: comment.text_id, from: comment.date, to: comment.date }, 0);
  return comments.find(({ line }) => line === comment.line) ?? comment;
}
