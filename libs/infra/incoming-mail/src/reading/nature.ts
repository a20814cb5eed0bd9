/** A `report` comes from a mail server and may be a bounce. Only its body can tell. */
export type Nature = 'human' | 'automatic' | 'report';

const reportFields = ['x-failed-recipients', 'x-ms-exchange-message-is-ndr'];
const robotFields = ['x-autoreply', 'x-autorespond', 'x-autoresponder', 'x-autoreply-from', 'x-vacation'];

export const natureFields = [
  ...['auto-submitted', 'precedence', 'x-precedence', 'return-path', 'content-type'],
  ...reportFields,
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

/**
 * The name alone is only a reason to read the body. It matters where the receiving server has written no
 * Return-Path.
 */
const DAEMON = /^<?mail(er)?[._-]?daemon(@|>|$)/i;
const POSTMASTER = /^post[._-]?master(@|$)/i;

type Field = (name: string) => string | undefined;

export function natureOf(field: Field, from: string, subject: string): Nature {
  const reportType = /^multipart\/report\b.*report-type="?([\w-]+)/i.exec(field('content-type') ?? '')?.[1];
  if (isRejection(field)) return 'report';
  // A read receipt or a complaint.
  if (reportType && !/delivery-status/i.test(reportType)) return 'automatic';
  if (isFromServer(field, from)) return 'report';

  const isResponder =
    /^auto[_-]?reply/i.test(precedenceOf(field)) ||
    robotFields.some((name) => !/^(no|false)$/i.test(field(name) ?? 'no')) ||
    ROBOT_SUBJECT.test(subject);
  if (isResponder) return 'automatic';
  // Out-of-office replies have the null sender too. A message with In-Reply-To can be classified without
  // reading its body.
  if (hasNullSender(field)) return field('in-reply-to') ? 'automatic' : 'report';

  const isAutomatic =
    !/^no\b/i.test(field('auto-submitted') ?? 'no') || /^(bulk|junk)/i.test(precedenceOf(field));
  return isAutomatic ? 'automatic' : 'human';
}

/** Whether the headers are those of a mail server's own message, whatever it has to say. */
export function isFromServer(field: Field, from: string): boolean {
  if (/^multipart\/report/i.test(field('content-type') ?? '')) return true;
  if (reportFields.some((name) => field(name) !== undefined)) return true;
  const returnPath = field('return-path');
  if (!from.includes('@') && (hasNullSender(field) || /<\s?>/.test(field('from') ?? ''))) return true;
  if (DAEMON.test(from) || DAEMON.test(returnPath ?? '')) return true;
  // A postmaster can be a person, who then uses a mail client and has a return path.
  const isPerson = returnPath !== undefined && !hasNullSender(field) && field('references') !== undefined;
  return POSTMASTER.test(from) && !isPerson;
}

/** Dovecot refuses mail, as for a full mailbox, in the form of a read receipt. Only this comment tells the two apart. */
export function isRejection(field: Field): boolean {
  return /\(rejected\)/i.test(field('auto-submitted') ?? '');
}

function hasNullSender(field: Field): boolean {
  return /^(< ?>)?$/.test(field('return-path') ?? 'unknown');
}

function precedenceOf(field: Field): string {
  return field('precedence') ?? field('x-precedence') ?? '';
}
