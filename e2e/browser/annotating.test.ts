import { readFileSync } from 'node:fs';
import { create, createClass, homework, inDays, read, students } from './support/classroom';
import { test } from './support/deploying';
import { expect } from './support/fixtures';
import { handIn, heicPhoto, linksOf, markup } from './support/hand-ins';
import { checkScreen, savePicture } from './support/screen-check';
import { button, dialog } from './support/teacher-steps';

const [, , mia] = students;

// Each upright page has a block in its top left corner. The JPEG lies on its side, and its EXIF data says so.
// The scan's pages are JPEG 2000 and fax coding, which need WebAssembly.
const samples = Object.fromEntries(
  ['sideways.jpg', 'photo.heic', 'scan.pdf'].map((name) => [
    name,
    readFileSync(`e2e/browser/fixtures/${name}`),
  ]),
);

async function openDesk(page, files) {
  const { groupId } = await createClass(page);
  const id = await create(page, '/instances', { quick: homework, groupId, dueDate: inDays(7) });
  const link = (await linksOf(page, id))[mia.fullName];
  await handIn(page, link, { answer: 'See my pages' }, files);
  await expect.poll(async () => (await read(page, '/submissions')).items.length).toBe(1);
  const [{ personId, files: stored }] = (await read(page, '/submissions')).items;
  await page.goto(`/inbox/${id}?person=${personId}`);
  const path = `/instances/${id}/recipients/${personId}`;
  const ink = async () => (await read(page, `${path}/annotations`)).pages.flatMap((each) => each.ink);
  return { link, path, stored, ink };
}

const pageNamed = (page, name) => page.getByRole('group', { name, exact: true });

/** Scrolls to a spot, given as parts of the page's width and height, and returns where it then is. */
async function spot(sheet, x, y) {
  await sheet.scrollIntoViewIfNeeded();
  const layer = sheet.locator('svg[data-tool]');
  await layer.evaluate(
    (svg, top) => {
      const marker = document.createElement('div');
      Object.assign(marker.style, { position: 'absolute', top });
      svg.after(marker);
      marker.scrollIntoView({ block: 'center' });
      marker.remove();
    },
    `${y * 100}%`,
  );
  const box = await layer.boundingBox();
  return { x: box.x + box.width * x, y: box.y + box.height * y, width: box.width };
}

async function drawAcross(page, sheet, x, y) {
  const from = await spot(sheet, x - 0.05, y);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + from.width * 0.1, from.y, { steps: 5 });
  await page.mouse.up();
}

/** The colour at each spot of a picture, as a word. */
function coloursAt(image, spots) {
  return image.evaluate(async (element, spots) => {
    await element.decode?.();
    const context = new OffscreenCanvas(1000, 1000).getContext('2d');
    context.drawImage(element, 0, 0, 1000, 1000);
    return spots.map(([x, y]) => {
      const [red, green] = context.getImageData(x * 1000, y * 1000, 1, 1).data;
      return red < 80 ? 'block' : green < 130 ? 'red' : 'paper';
    });
  }, spots);
}

test('a teacher draws, writes and speaks, and the student gets it on the same spot', async ({
  teacherPage: page,
}) => {
  const { link, path, stored, ink } = await openDesk(page, samples);
  const photo = pageNamed(page, 'sideways.jpg');
  await button(photo, 'Rotate right').click();
  await button(page, 'Pen').click();
  await drawAcross(page, photo, 0.3, 0.7);
  await drawAcross(page, photo, 0.3, 0.9);
  await page.keyboard.press('Control+z');
  await drawAcross(page, photo, 0.6, 0.8);
  await button(page, 'Eraser').click();
  await drawAcross(page, photo, 0.6, 0.8);
  await button(page, 'Text').click();
  const { x, y } = await spot(photo, 0.1, 0.1);
  await page.mouse.click(x, y);
  await page.getByLabel('Note', { exact: true }).fill(`Eighths! ${markup}`);
  await page.keyboard.press('Enter');

  await button(page, 'Pen').click();
  await button(page, 'Zoom in').click();
  await page.getByRole('link', { name: 'photo.heic' }).scrollIntoViewIfNeeded();
  await drawAcross(page, pageNamed(page, 'photo.heic'), 0.4, 0.8);
  await button(page, '150%').click();
  await page.getByRole('link', { name: 'scan.pdf' }).scrollIntoViewIfNeeded();
  for (const number of [1, 2]) await drawAcross(page, pageNamed(page, `scan.pdf, page ${number}`), 0.5, 0.8);
  await expect(page.getByText('Ink saved')).toBeVisible();
  expect((await ink()).map(({ kind }) => kind)).toEqual(['pen', 'note', 'pen', 'pen', 'pen']);

  await button(page, 'Record a Comment').click();
  await page.getByRole('button', { name: /Stop and Save \(0:0[1-9]\)/ }).click();
  await expect(page.getByRole('link', { name: /^Spoken comment/ })).toBeVisible();
  for (const name of ['wrong.txt', 'model.txt'])
    await page
      .getByLabel('Files for the student')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(name) });
  await button(page, 'Remove wrong.txt').click();
  await button(dialog(page, 'Remove from Feedback'), 'Remove').click();
  await expect(button(page, 'Remove wrong.txt')).toBeHidden();
  await page.reload();
  await expect(photo.getByRole('listitem')).toHaveText(`Eighths! ${markup}`);
  await checkScreen(page, 'desk-ink');

  await create(page, `${path}/review`, { notify: true });
  await page.goto(link);
  const card = page.locator('#marked');
  for (const [name, block, stroke] of [
    ['sideways.jpg', [0.9, 0.1], [0.3, 0.7]],
    ['photo.heic', [0.1, 0.1], [0.4, 0.8]],
    ['scan.pdf, page 1', [0.1, 0.1], [0.5, 0.8]],
    ['scan.pdf, page 2', [0.1, 0.1], [0.5, 0.8]],
  ]) {
    const image = card.getByRole('img', { name });
    await image.scrollIntoViewIfNeeded();
    expect(await coloursAt(image, [block, stroke, [0.3, 0.9], [0.6, 0.8]]), name).toEqual([
      'block',
      'red',
      'paper',
      'paper',
    ]);
  }
  await expect(card.getByRole('blockquote')).toHaveText(`Eighths! ${markup}`);
  await expect(card.getByRole('link', { name: /\.txt/ })).toHaveText(['model.txt']);
  const player = card.getByLabel('Spoken comment');
  await player.evaluate((audio) => Object.assign(audio, { muted: true }).play());
  await expect.poll(() => player.evaluate((audio) => audio.currentTime)).toBeGreaterThan(0);
  await checkScreen(page, 'student-ink');
  for (const { id, name } of stored)
    expect(await (await page.request.get(`${link}/files/${id}`)).body(), name).toEqual(samples[name]);
});

test('files open from a remote on another host, and a bad one says why', async ({
  teacherPage: page,
  host,
  deploy,
}) => {
  await deploy({ homework: host.upload('1', 'dist/web/homework') });
  await expect.poll(async () => (await page.request.get('/homework')).text()).toContain(host.origin);
  const locked = samples['scan.pdf']
    .toString('latin1')
    .replace(
      '/Root',
      `/Encrypt << /Filter /Standard /V 1 /R 2 /P -1 /O <${'1'.repeat(64)}> /U <${'2'.repeat(64)}> >> /Root`,
    );
  await openDesk(page, {
    'cut.pdf': Buffer.from('%PDF-1.7\nand no more'),
    'locked.pdf': Buffer.from(locked, 'latin1'),
    'cut.heic': heicPhoto(),
    'photo.heic': samples['photo.heic'],
    'scan.pdf': samples['scan.pdf'],
  });
  for (const reason of ['PDF is damaged', 'PDF is protected by a password', 'HEIC picture is damaged'])
    await expect(page.getByText(`This ${reason}. Download it to open it.`)).toBeVisible();
  for (const name of ['photo.heic', 'scan.pdf, page 2']) {
    await page.getByRole('link', { name: name.split(',')[0] }).scrollIntoViewIfNeeded();
    await pageNamed(page, name).scrollIntoViewIfNeeded();
    expect(
      await coloursAt(page.getByRole('img', { name }), [
        [0.1, 0.1],
        [0.9, 0.9],
      ]),
    ).toEqual(['block', 'paper']);
  }
  expect(host.served.join()).toContain('libheif');
});

test('a long PDF paints only the pages that are near the screen', async ({ teacherPage: page }) => {
  const printer = await page.context().newPage();
  await printer.setContent('<h1 style="break-after: page">Is this a dagger? ½ × π</h1>'.repeat(45));
  const pdf = await printer.pdf();
  await printer.close();
  await openDesk(page, { 'essay.pdf': pdf });
  await expect(page.getByRole('img', { name: 'essay.pdf, page 1', exact: true })).toBeVisible();
  await savePicture(page, 'desk-text-pdf');
  await button(page, 'Show More Pages (25 left)').click();
  await pageNamed(page, 'essay.pdf, page 40').scrollIntoViewIfNeeded();
  await expect(page.getByRole('img', { name: 'essay.pdf, page 40' })).toBeVisible();
  await expect.poll(() => page.locator('canvas').count()).toBeLessThan(6);
  await expect(button(page, 'Zoom in')).toBeInViewport();
  await savePicture(page, 'desk-long-pdf');
});

test('one finger draws and two scroll, and ink that failed to save is kept', async ({
  teacherPage: page,
  consoleWatch,
}) => {
  const { ink } = await openDesk(page, { 'sideways.jpg': samples['sideways.jpg'] });
  const photo = pageNamed(page, 'sideways.jpg');
  await button(page, 'Highlighter').click();
  const screen = await page.context().newCDPSession(page);
  async function swipe(fingers) {
    const { x, y } = await spot(photo, 0.5, 0.5);
    const before = (await photo.boundingBox()).y;
    for (const [type, up] of [
      ['touchStart', 0],
      ['touchMove', 40],
      ['touchMove', 80],
    ]) {
      const touchPoints = Array.from({ length: fingers }, (_, id) => ({ id, x: x + id * 40, y: y - up }));
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    return Math.round(before - (await photo.boundingBox()).y);
  }
  expect(await swipe(2)).toBe(80);

  consoleWatch.allow(/ERR_FAILED/);
  await page.route('**/ink/*', (route) => route.abort(), { times: 1 });
  await swipe(1);
  await expect(page.getByRole('alert')).toContainText('The newest ink is not saved.');
  await button(page, 'Try Again').click();
  await expect(page.getByText('Ink saved')).toBeVisible();
  expect(await ink()).toMatchObject([{ kind: 'highlighter' }]);
});
