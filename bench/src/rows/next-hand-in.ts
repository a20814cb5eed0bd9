import { setTimeout } from 'node:timers/promises';
import { findChromium, findHeadlessShell } from '@chalkpost/testing';
import { chromium, type Page } from '@playwright/test';
import type { Figure } from '../figure';
import { percentile } from '../percentile';
import { addYearGroup, handedInWorksheet } from '../rig/handed-in-worksheet';
import type { Rig } from '../rig/rig';
import { openSchool, type School } from '../rig/school-years';

/** Less than anybody needs to read a hand-in. */
const GLANCE = 250;

/** Every press counts, also the first after the desk has opened. */
export async function nextHandIn(rig: Rig): Promise<Figure[]> {
  const school = await openSchool(rig, 'embedded');
  const { id, ownAnswers } = await handedInWorksheet(school, await addYearGroup(school));
  const { students } = (await school.teacher.get(`/instances/${id}/marking`)) as {
    students: { personId: string }[];
  };
  const [first = '', ...others] = students.slice(0, 1 + rig.amount(100)).map(({ personId }) => personId);
  const page = await signedInPage(rig, school);
  await page.goto(`/inbox/${id}?person=${first}`);
  await page.getByText(ownAnswers[first] ?? '').waitFor();

  const times: number[] = [];
  for (const personId of others) {
    await setTimeout(GLANCE);
    await page.evaluate(stopwatch(ownAnswers[personId] ?? ''));
    await page.keyboard.press('j');
    times.push(await page.evaluate<number>('window.untilPainted'));
  }
  return [
    {
      work: 'From the desk’s "next" key until the next hand-in is painted, embedded, p95',
      chalkpost: `median ${Math.round(percentile(times, 50))} ms, worst ${Math.round(percentile(times, 100))} ms`,
      value: percentile(times, 95),
      unit: ' ms',
      goal: { atMost: 100 },
    },
  ];
}

async function signedInPage(rig: Rig, { product, teacher }: School): Promise<Page> {
  const executablePath = findHeadlessShell() ?? findChromium();
  if (!executablePath) throw new Error('This row needs Chromium. Install it, or set CHROMIUM_PATH.');
  const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
  rig.atEnd(() => browser.close());
  const context = await browser.newContext({ baseURL: product.url, viewport: { width: 1280, height: 800 } });
  await context.addCookies(
    teacher.cookie.split('; ').map((cookie) => {
      const [, name = '', value = ''] = /^([^=]+)=(.*)/.exec(cookie) ?? [];
      return { name, value, url: product.url };
    }),
  );
  return context.newPage();
}

/**
 * A script for the page, so that the time excludes Playwright's round trips. A frame's callbacks run just before it
 * is painted, and a message that one of them posts arrives just after.
 */
function stopwatch(text: string): string {
  return `void (window.untilPainted = new Promise((resolve, reject) => {
    const text = ${JSON.stringify(text)};
    const isShown = () => document.body.innerText.includes(text);
    if (isShown()) reject(new Error(text + ' shows before the key is pressed'));
    setTimeout(() => reject(new Error(text + ' does not show')), 10000);
    addEventListener('keydown', ({ timeStamp }) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - timeStamp);
      const look = () => (isShown() ? port2.postMessage(0) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    }, { capture: true, once: true });
  }))`;
}
