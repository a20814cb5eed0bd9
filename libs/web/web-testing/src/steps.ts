// What a teacher does. Each step waits for its control to appear, and afterwards for the page to settle.
import { expect } from '@jest/globals';
import { fireEvent, screen, waitFor, within, type ByRoleMatcher } from '@testing-library/react/pure';
import { userEvent } from '@testing-library/user-event';
import { settled } from './settled';

type Name = string | RegExp;

/** For what the steps below do not cover, such as keys and double clicks. It does not wait for the page. */
export const user = userEvent;

export function button(name: Name, place = document.body): HTMLElement {
  return within(place).getByRole('button', { name });
}

export function card(name: Name): HTMLElement {
  return screen.getByRole('article', { name });
}

export function region(name: Name): HTMLElement {
  return screen.getByRole('region', { name });
}

export function dialog(name?: Name): Promise<HTMLElement> {
  return screen.findByRole('dialog', { name });
}

export function field(label: string, place = document.body): HTMLElement {
  return within(place).getByLabelText(label, { selector: 'input, select, textarea' });
}

/** The text of everything that has this role. */
export function textsOf(role: ByRoleMatcher, place = document.body): string[] {
  return within(place)
    .queryAllByRole(role)
    .map(({ textContent }) => textContent);
}

export async function choose(role: ByRoleMatcher, name: Name, place = document.body): Promise<void> {
  const control = await within(place).findByRole(role, { name });
  if (control.matches(':disabled')) throw new Error(`The ${role} ${String(name)} is disabled`);
  await user.click(control, { delay: null, pointerEventsCheck: 0 });
  await settled();
}

export function click(name: Name, place?: HTMLElement): Promise<void> {
  return choose('button', name, place);
}

export function follow(name: Name, place?: HTMLElement): Promise<void> {
  return choose('link', name, place);
}

export async function chooseFromMenu(menu: Name, item: Name): Promise<void> {
  await click(menu);
  await choose('menuitem', item);
}

/** Replaces each field's text at once, as pasting would. A select takes the words of an option. */
export async function fill(fields: Record<string, string>, place?: HTMLElement): Promise<void> {
  for (const [label, text] of Object.entries(fields)) {
    const control = await waitFor(() => field(label, place));
    if (control.matches(':disabled, [readonly]')) throw new Error(`The field ${label} cannot be changed`);
    const option =
      control instanceof HTMLSelectElement &&
      within(control).getByRole<HTMLOptionElement>('option', { name: text });
    control.focus();
    fireEvent.change(control, { target: { value: option ? option.value : text } });
  }
  await settled();
}

/** The newest notice says this. */
export async function expectNotice(text: Name): Promise<void> {
  await waitFor(() =>
    expect(screen.getByLabelText('Notices').lastElementChild?.textContent ?? '').toMatch(text),
  );
}
