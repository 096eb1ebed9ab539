import AxeBuilder from '@axe-core/playwright';
import { expect, type Page, type TestInfo } from '@playwright/test';
import { Screen } from './screen';

/** The least room that the window leaves for the screens. */
export const smallestWindow = { width: 900, height: 540 };

export class Shell extends Screen {
  constructor(
    page: Page,
    private readonly info: TestInfo,
  ) {
    super(page);
  }

  async open(section: string) {
    await this.page.getByRole('navigation').getByRole('link', { name: section }).click();
  }

  /** Checks what is on show with axe in both themes, and in the smallest window. Its pictures go to test-results. */
  async inspect(name: string) {
    const picture = (variant: string) => this.page.screenshot({ path: this.info.outputPath(`${name}-${variant}.png`) });
    for (const colorScheme of ['dark', 'light'] as const) {
      await this.page.emulateMedia({ colorScheme });
      await picture(colorScheme);
      const axe = new AxeBuilder({ page: this.page }).setLegacyMode();
      const rules =
        colorScheme === 'dark'
          ? axe.withRules('color-contrast')
          : axe.withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa']);
      const faults = async () => {
        const { violations } = await rules.analyze();
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      };
      // Figures fade while they reload slowly, which axe takes for poor contrast.
      await expect.configure({ soft: true }).poll(faults, `${name}, ${colorScheme}`).toEqual([]);
    }

    const usual = this.page.viewportSize();
    await this.page.setViewportSize(smallestWindow);
    await this.expectToFit(name);
    if (usual) await this.page.setViewportSize(usual);
  }

  /** Checks that what is on show does not scroll sideways. Its picture goes to test-results. */
  async expectToFit(name: string) {
    await this.page.screenshot({ path: this.info.outputPath(`${name}-small.png`) });
    const overflow = await this.page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth);
    expect.soft(overflow, `${name} scrolls sideways`).toBe(0);
  }
}
