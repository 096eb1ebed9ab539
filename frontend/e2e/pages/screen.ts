import type { Page } from '@playwright/test';

/** What all screens have. Things are found as a person finds them: by role and by their Spanish name. */
export class Screen {
  constructor(protected readonly page: Page) {}

  get title() {
    return this.page.getByRole('heading', { level: 1 });
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  get alert() {
    return this.page.getByRole('alert');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name }).or(this.page.getByRole('main').getByRole('link', { name }));
  }

  /** The value of a headline number. */
  stat(label: string) {
    return this.page.locator('.stat', { has: this.page.getByText(label, { exact: true }) }).locator('.value');
  }
}
