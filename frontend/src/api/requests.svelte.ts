import { Refusal } from './client';

/** Something that the owner sets off: whether it is under way, and how it failed. */
export class Action {
  busy = $state(false);
  error = $state.raw<Refusal>();

  /** Runs the work and keeps its refusal, if any. Other errors are bugs, and are thrown on. */
  async run(work: () => Promise<unknown>): Promise<void> {
    this.busy = true;
    this.error = undefined;
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.error = error;
    } finally {
      this.busy = false;
    }
  }
}

/** Something that a screen shows. It keeps its last value while it reloads, and drops answers that were overtaken. */
export class Query<Value> {
  value = $state.raw<Value>();
  error = $state.raw<Refusal>();
  busy = $state(false);

  readonly #ask: () => Promise<Value>;
  #latest = 0;

  constructor(ask: () => Promise<Value>) {
    this.#ask = ask;
  }

  /** Takes a value that came by another way, such as the answer to a change. */
  set = (value: Value) => {
    this.#latest++;
    [this.value, this.error, this.busy] = [value, undefined, false];
  };

  reload = async (): Promise<void> => {
    const request = ++this.#latest;
    this.busy = true;
    try {
      const value = await this.#ask();
      if (request === this.#latest) this.set(value);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (request === this.#latest) this.error = error;
    } finally {
      if (request === this.#latest) this.busy = false;
    }
  };
}

/** A Query for a component: it loads now, and again whenever the state that `ask` reads changes. */
export function query<Value>(ask: () => Promise<Value>): Query<Value> {
  const made = new Query(ask);
  $effect(() => void made.reload());
  return made;
}

/** Repeats some work while the component is mounted, resting after each time. */
export function poll(work: () => Promise<unknown>, restMilliseconds: number) {
  $effect(() => {
    let mounted = true;
    let timer = setTimeout(async function repeat() {
      await work();
      if (mounted) timer = setTimeout(repeat, restMilliseconds);
    }, restMilliseconds);
    return () => {
      mounted = false;
      clearTimeout(timer);
    };
  });
}
