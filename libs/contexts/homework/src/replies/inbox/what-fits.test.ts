import { filesThatFit, whatFits } from './what-fits';

const logo = { name: 'logo.png', mayBeLogo: true };
const pages = (count) => Array.from({ length: count }, (_, page) => ({ name: `${page}.jpg` }));
const body = (text, files) => ({ text, files, isWhole: true });
const room = { forFiles: true, forOriginal: true };

it('keeps what may be a logo, but takes it for no work, and drops it before a page', () => {
  expect(filesThatFit(body('', [logo, ...pages(1)]))).toEqual([logo, ...pages(1)]);
  expect(filesThatFit(body('', [logo, ...pages(10)]))).toEqual(pages(10));
  expect(
    [body('', [logo]), body('Thanks', [logo]), body('', [logo, ...pages(1)])].map(
      (reply) => whatFits(reply, room).brings,
    ),
  ).toEqual(['nothing', 'text', 'files']);
});

it('needs room for the original only where that alone has part of the work', () => {
  const tight = { ...room, forOriginal: false };
  expect(whatFits(body('Here', pages(10)), tight)).toEqual({ text: 'Here', brings: 'files' });
  expect(whatFits(body('Here', pages(11)), room).brings).toBe('files');
  expect(whatFits(body('Here', pages(11)), tight)).toEqual({
    text: expect.stringMatching(/^Here\n\n.*10 of its 11 files.*still in the inbox/),
    brings: 'nothing',
  });
});
