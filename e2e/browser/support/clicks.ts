import type { Page } from '@playwright/test';

/**
 * Starts counting the teacher's clicks, and returns a function that reads the count. It counts in the page, from
 * real events, and outlives a reload. Typing into the field that has the focus is free, and so is one Tab from a
 * title. Any other key that moves or chooses counts as a click, and a native select or date picker as two.
 */
export async function countClicks(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(listen);
  await page.evaluate(listen);
  await page.evaluate(() => sessionStorage.setItem('clicks', '0'));
  return () => page.evaluate(() => Number(sessionStorage.getItem('clicks')));
}

/** Runs in the page, so it can use nothing outside itself. */
function listen(): void {
  if ('countsClicks' in window) return;
  Object.assign(window, { countsClicks: true });

  const pickers = 'select, input[type=date], input[type=time]';
  const textFields = 'textarea, input:not([type=checkbox], [type=radio])';
  const add = (clicks: number): void =>
    sessionStorage.setItem('clicks', String(Number(sessionStorage.getItem('clicks')) + clicks));
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    count: (target: Element, event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, (event) => count(event.target as Element, event), { capture: true });

  let lastPressed: Element | undefined;
  let leftByKey = false;
  let focused: Element | undefined;

  // A click on a label makes a second click on its control, but only one press.
  on('pointerdown', (target) => {
    lastPressed = target;
    leftByKey = false;
    if (!target.matches(pickers)) add(1);
  });
  on('change', (target) => target.matches(pickers) && add(2));

  on('keydown', (target, { key, ctrlKey, metaKey, shiftKey }) => {
    if (['Shift', 'Control', 'Meta', 'Alt'].includes(key)) return;
    const inText = target.matches(textFields);
    const edits = key.length === 1 || ['Backspace', 'Delete'].includes(key);
    const types = inText && (ctrlKey || metaKey ? key === 'a' : edits);
    const breaksLine = key === 'Enter' && target.matches('textarea') && !ctrlKey && !metaKey;
    const leavesTitle = key === 'Tab' && !shiftKey && target.matches('input[name=title]');
    leftByKey = !types;
    if (!types && !breaksLine && !leavesTitle) add(1);
  });

  // Playwright's `fill` moves the focus without a click, which no teacher can. It sends no key, unlike typing.
  let typed = false;
  on('keydown', () => (typed = true));
  on('keyup', () => (typed = false));
  on('input', (target) => {
    if (!target.matches(textFields) || target.matches(pickers) || focused === target) return;
    focused = target;
    if (!typed && !leftByKey && lastPressed !== target) add(1);
  });
}
