import { filesOfPage } from './page-files';

const files = {
  entry: 'entry.js',
  always: ['remote.js'],
  routes: { '/books': ['list.js'], '/books/:id': ['book.js'] },
  widgets: { 'dashboard/side': ['pick.js'], 'person/main': ['loans.js'] },
};

it.each([
  ['/books', ['entry.js', 'remote.js', 'list.js']],
  ['/books/7/', ['entry.js', 'remote.js', 'book.js']],
  ['/', ['entry.js', 'remote.js', 'pick.js']],
  ['/people', []],
  ['/people/import', []],
  ['/people/3f0c1a52-7c1e-4b7a-9d55-0a1b2c3d4e5f', ['entry.js', 'remote.js', 'loans.js']],
])('%s needs %j', (pathname, needed) => {
  expect(filesOfPage(files, pathname)).toEqual(needed);
});

it('a widget of the frame is needed wherever there is a frame', () => {
  const inFrame = { ...files, widgets: { 'frame/banner': ['overdue.js'] } };
  expect(filesOfPage(inFrame, '/people')).toContain('overdue.js');
  expect(filesOfPage(inFrame, '/auth')).toEqual([]);
});
