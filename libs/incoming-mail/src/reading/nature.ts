/** A `report` comes from a mail server and may be a bounce. Only its body can tell. */
export type Nature = 'human' | 'automatic' | 'report';

const robotFields = ['x-autoreply', 'x-autorespond', 'x-autoresponder', 'x-autoreply-from', 'x-vacation'];

export const natureFields = [
  ...['auto-submitted', 'precedence', 'x-precedence', 'return-path', 'content-type', 'x-failed-recipients'],
  ...robotFields,
];

/** How responders that set no header begin their subject. A person's reply begins with "Re:" or the like. */
const ROBOT_SUBJECT = new RegExp(
  `^(${[
    'auto(matic)?[ -]?(reply|response)',
    'auto',
    'out of (the )?office( auto-?reply| reply)?',
    'automatische antwort',
    'abwesenheitsnotiz',
    'réponse automatique',
    'respuesta automática',
    'resposta automática',
    'risposta automatica',
    'automatisch antwoord',
    'automatiskt? svar',
    'autosvar',
    'automaattinen vastaus',
    'odpowiedź automatyczna',
  ].join('|')}) ?:`,
  'i',
);

export function natureOf(field: (name: string) => string | undefined, from: string, subject: string): Nature {
  const isReport = /^multipart\/report/i.test(field('content-type') ?? '');
  if (isReport && /delivery-status/i.test(field('content-type') ?? '')) return 'report';
  if (field('x-failed-recipients') || /^(mailer-daemon|postmaster)(@|$)/i.test(from)) return 'report';
  const hasNoSender = /^(< ?>)?$/.test(field('return-path') ?? 'unknown');
  if (hasNoSender && !from.includes('@')) return 'report';

  const isAutomatic =
    isReport ||
    hasNoSender ||
    !/^no\b/i.test(field('auto-submitted') ?? 'no') ||
    /^(bulk|junk|auto[_-]?reply)/i.test(field('precedence') ?? field('x-precedence') ?? '') ||
    robotFields.some((name) => !/^(no|false)$/i.test(field(name) ?? 'no')) ||
    ROBOT_SUBJECT.test(subject);
  return isAutomatic ? 'automatic' : 'human';
}
