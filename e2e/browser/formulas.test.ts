import { samplePicture } from '@chalkpost/testing';
import type { Page } from '@playwright/test';
import { expect } from './support/fixtures';
import { checkScreen, phone, savePicture } from './support/screen-check';
import { test } from './support/students';

const instructions = String.raw`Pens cost $5, or $7. Solve $x^2 + 2\frac12 x = \sqrt{x+1}$, where $f'(x) = \vec v \cdot \overline{AB}$ and $0.\overline{3} < 30^\circ$.

$$x = \frac{-b \pm \sqrt{\dfrac{b^2}{4} - ac}}{2a}$$

$$\left[\begin{array}{cc|c} 1 & 2 & 3 \\ 4 & 5 & 6 \\ 7 & 8 & 9 \end{array}\right] \quad |x| = \begin{cases} x & \text{if } x > 0 \\ -x & \text{otherwise} \end{cases} \quad \sum_{i=1}^{n} i = \int_0^1 \hat y\,dx$$

$$\begin{aligned} 2x + \boxed{\phantom{0}} &= \frac{\cancel{2} \cdot 6}{\cancel{2}} \\ x &= \textcolor{red}{3} \end{aligned}$$

1. $\ce{^{14}_{6}C + 2H2O ->[heat] SO4^2-}$
2. $\sqrt{a + b + c + d + e + f + g + h + i + j + k + l + m + n}$ is wide, and $\longdiv{125}$ is not.
3. $1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9 + 10 + 11 + 12 + 13 + 14$ wraps.

![A map](<Map 1.png>)`;

/** In a font that is not made for mathematics, a bracket keeps the height of a letter. */
async function expectToStretch(page: Page) {
  const heightOf = async (selector) => (await page.locator(selector).first().boundingBox()).height;
  await expect.poll(() => heightOf('mo:text-is("[")')).toBeGreaterThan(0.8 * (await heightOf('mtable')));
}

/** The lines and strokes of each part of each formula. The app and the page have a style sheet each. */
function drawingOf(page: Page) {
  return page.locator('math *').evaluateAll((parts) =>
    parts.slice(0, 200).map((part) => {
      const { borderStyle, backgroundImage, position } = getComputedStyle(part);
      return `${borderStyle.replaceAll('none', '')} ${position} ${backgroundImage.includes('gradient')}`;
    }),
  );
}

test('formulas fit the student’s page and the teacher’s', async ({ assign, openPhone, teacherPage }) => {
  const upload = await teacherPage.request.post('/api/v1/files?name=Map 1.png', { data: samplePicture });
  const { id, mail } = await assign('Mia Lee', { instructions, attachmentIds: [(await upload.json()).id] });
  const page = await openPhone();
  await page.goto(mail.link);
  await expectToStretch(page);
  await checkScreen(page, 'student-formulas');

  const { assignmentId } = await (await teacherPage.request.get(`/api/v1/instances/${id}`)).json();
  await teacherPage.goto(`/homework/assignment/${assignmentId}`);
  await expectToStretch(teacherPage);
  await checkScreen(teacherPage, 'details-formulas');

  expect(await drawingOf(teacherPage)).toEqual(await drawingOf(page));
  for (const each of [page, teacherPage]) {
    const picture = each.getByRole('img', { name: 'A map' }).first();
    await picture.scrollIntoViewIfNeeded();
    await expect(picture).not.toHaveJSProperty('naturalWidth', 0);
    await expect(each.locator('.tml-overline').first()).toHaveCSS('border-top-style', 'solid');
  }

  // As on a device that has none of the other fonts.
  for (const each of [page, teacherPage]) {
    await each.setViewportSize(phone);
    await each
      .locator('math')
      .evaluateAll((all) => all.forEach(({ style }) => (style.fontFamily = 'Chalkpost Math')));
    expect(await each.evaluate(async () => (await document.fonts.load('1em "Chalkpost Math"')).length)).toBe(
      1,
    );
    await expectToStretch(each);
  }
  await savePicture(page, 'student-formulas-own-font', true);
});
