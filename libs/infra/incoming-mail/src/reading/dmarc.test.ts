import { failsDmarc } from './dmarc';

const FROM = 'From: mia@home.example';
const results = (value) => `Authentication-Results: ${value}`;
const [pass, fail] = ['pass', 'fail'].map((word) => results(`mx.school.example; dmarc=${word}`));
const verdictOn = (lines, newline = '\r\n') => failsDmarc(Buffer.from([...lines, '', 'Hi'].join(newline)));

it.each([
  [
    'in Gmail’s form',
    [
      results('mx.google.com;'),
      '       spf=softfail (google.com: domain of transitioning x@else.example) smtp.mailfrom=x@else.example;',
      '       dmarc=fail (p=NONE sp=NONE dis=NONE) header.from=home.example',
    ],
  ],
  [
    'in Microsoft 365’s form',
    [
      results('spf=none (sender IP is 192.0.2.1)'),
      ' smtp.mailfrom=else.example; dkim=none (message not signed)',
      ' header.d=none;dmarc=fail action=oreject',
      ' header.from=home.example;compauth=fail reason=000',
    ],
  ],
  ['with no server’s name before it', [results('dmarc=fail action=none')]],
  ['in a header for each method', [results('mx; spf=pass'), results('mx; dkim=none'), fail]],
  ['with comments, a version and capitals', ['AUTHENTICATION-RESULTS : mx 1; (a) DMARC (b) / 1 = (c) Fail']],
  ['above the sender’s own pass', [fail, 'Received: from else.example', pass]],
  ['appended under the sender’s own pass', [pass, FROM, 'Subject: Hi', fail]],
  ['beside a pass that the sender slipped in', [results('mx; spf=none smtp.helo=a;dmarc=pass; dmarc=fail')]],
  ['after a bracket left open', [results('mx; spf=none (of a(b@else.example); dmarc=fail (p=none)')]],
  ['after a quotation mark left open', [results('mx; spf=none smtp.helo=a"b; dmarc=fail')]],
  ['after a quoted bracket', [results('mx; spf=none smtp.mailfrom="a("@b; dmarc=fail reason=")"')]],
  ['above a flood of headers', [fail, ...Array(50_000).fill(pass)]],
])('finds a failure %s', (_, lines) => {
  expect([verdictOn([...lines, FROM]), verdictOn([...lines, FROM], '\n')]).toEqual([true, true]);
});

it.each([
  ['no header', [FROM]],
  ...['pass', 'none', 'bestguesspass', 'temperror', 'permerror'].map((word) => [
    word,
    [results(`mx; spf=fail; dkim=fail; dmarc=${word}`)],
  ]),
  ['a comment', [results('mx; arc=pass (i=1 (nested \\) ); dmarc=fail); dmarc=pass')]],
  ['a quoted reason', [results('mx; dkim=none reason="no \\"; dmarc=fail"; dmarc=pass')]],
  ['a property', [results('mx; spf=pass smtp.mailfrom=dmarc=fail@home.example policy.dmarc=fail')]],
  ['an earlier server’s failure', [pass, 'Received: from relay.home.example', fail, FROM]],
  [
    'headers of other names',
    [`ARC-${fail}`, 'Authentication-Results-Original: dmarc=fail', `X: y\r\n ${fail}`],
  ],
  ['the body', [FROM, '', fail]],
  ['a header of nothing but spaces and brackets', [results(`${' '.repeat(500_000)}${'('.repeat(500_000)}`)]],
])('finds none in %s', (_, lines) => {
  expect(verdictOn(lines)).toBe(false);
});
