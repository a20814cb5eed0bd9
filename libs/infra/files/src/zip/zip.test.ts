import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import { writeZip } from './write-zip';
import { ZipPaths } from './zip-paths';

const time = new Date('2027-03-01T10:00Z');

it('unpacks to what was put in', async () => {
  const picture = randomBytes(300_000);
  const zip = await buffer(
    writeZip(
      [
        { path: 'Léo/名.txt', content: ['one ', '', 'two'] },
        { path: 'picture.png', content: [picture], asItIs: true },
        { path: 'empty', content: [] },
      ],
      time,
    ),
  );
  const files = Object.entries(unzipSync(zip)).map(([path, bytes]) => [
    path,
    Buffer.from(bytes).toString('hex'),
  ]);
  expect(files).toEqual([
    ['Léo/名.txt', Buffer.from('one two').toString('hex')],
    ['picture.png', picture.toString('hex')],
    ['empty', ''],
  ]);
});

it('fails with an entry that fails', async () => {
  async function* failing() {
    yield 'half';
    throw new Error('The store went away');
  }
  await expect(buffer(writeZip([{ path: 'a', content: failing() }], time))).rejects.toThrow('went away');
});

it('makes paths that are safe to unpack, and never one twice', () => {
  const paths = new ZipPaths();
  const names = [
    '../../up.txt',
    'C:\\a?.txt',
    'CON.txt',
    '.bashrc',
    'end.',
    'a.jpg',
    'A.JPG',
    'a (2).jpg',
    'a.jpg',
  ];
  expect(names.map((name) => paths.for(['files', '..'], name))).toEqual(
    [
      '_._.._up.txt',
      'C__a_.txt',
      '_CON.txt',
      '_bashrc',
      'end_',
      'a.jpg',
      'A (2).JPG',
      'a (2) (2).jpg',
      'a (3).jpg',
    ].map((name) => `files/file/${name}`),
  );
  expect(paths.for([], `${'名'.repeat(200)}.pdf`)).toBe(`${'名'.repeat(26)}.pdf`);
});
