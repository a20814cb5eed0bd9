import { isSameAddress } from './address-key';

it.each([
  ['ines@bücherei.example', 'ines@xn--bcherei-n2a.example'],
  ['Ines@BÜCHEREI.example', 'ines@XN--BCHEREI-N2A.EXAMPLE'],
  ['ines@bu\u0308cherei.example', 'ines@bücherei.example'],
  ['ine\u0300s@school.example', 'inès@school.example'],
  ['ivan@пример.рф', 'ivan@xn--e1afmkfd.xn--p1ai'],
  ['yui@例え。テスト', 'yui@xn--r8jz45g.xn--zckzah'],
  ['jo@straße.example', 'jo@xn--strae-oqa.example'],
  ['Jo@xn--ü.example', 'jo@xn--ü.example'],
])('takes %s for %s', (one, other) => {
  expect(isSameAddress(one, other)).toBe(true);
});

it.each([
  ['ines@bücherei.example', 'ines@bucherei.example'],
  ['inès@school.example', 'ines@school.example'],
  ['bücherei@school.example', 'xn--bcherei-n2a@school.example'],
  ['jo@straße.example', 'jo@strasse.example'],
  ['jo@sch\u043Eol.example', 'jo@school.example'],
  ...['/x', ':25', '#x', '?x', '\\x', '\t'].map((end) => [`a@ü.example${end}`, 'a@ü.example']),
  ['a@ü%2Eexample', 'a@ü.example'],
  ['', undefined],
])('tells %s from %s', (one, other) => {
  expect(isSameAddress(one, other)).toBe(false);
});
