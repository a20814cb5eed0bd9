import { renderMarkdown } from './markdown';

it('renders lists, emphasis, tables and links, with headings below the title', () => {
  const html = renderMarkdown('# Read\n\n1. **this**\n7. https://example.org/a\n\n| a |\n|--:|\n| 1 |');
  for (const part of [
    '<h2>Read</h2>',
    '<li><strong>this</strong></li>',
    '<li value="7">',
    '<a href="https://example.org/a" target="_blank" rel="noreferrer">',
    '<td align="right">1</td>',
  ])
    expect(html).toContain(part);
});

it.each(['2*3*4 = 24', 'a*b + c*d', 'The cat ___ on the ___.', 'snake_case_name in notes.md', '5 * 3 * 2'])(
  'leaves "%s" as it is',
  (text) => {
    expect(renderMarkdown(text)).toBe(`<p>${text}</p>\n`);
  },
);

it.each([
  '<img src=x onerror=alert(1)>',
  '<script>alert(1)</script>',
  '[x](javascript:alert(1))',
  '[x](data:text/html,hi)',
  '[x](/api/auth/sign-out)',
])('keeps %s as text', (text) => {
  expect(renderMarkdown(text).replace(/<\/?p>/g, '')).not.toContain('<');
});

it('loads no picture', () => {
  expect(renderMarkdown('![map](https://example.org/map.png)')).not.toContain('<img');
});
