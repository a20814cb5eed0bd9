import type { Templates } from '@chalkpost/api-client';
import type { EditFields } from '@chalkpost/ui';

export type Kind = keyof Templates;
export type Template = Record<keyof Templates[Kind], string>;

/** Both templates as their form holds them: side by side, so that each text is saved and compared alone. */
export type TemplateTexts = Record<`${Kind}-${keyof Template}`, string>;

export const templateEditFields: EditFields<TemplateTexts> = {
  'homework-subject': { label: 'Homework subject' },
  'homework-greeting': { label: 'Homework greeting' },
  'homework-signOff': { label: 'Homework sign-off' },
  'reminder-subject': { label: 'Reminder subject' },
  'reminder-greeting': { label: 'Reminder greeting' },
  'reminder-signOff': { label: 'Reminder sign-off' },
};

export function templateTexts({ homework, reminder }: Templates): TemplateTexts {
  return {
    'homework-subject': homework.subject ?? '',
    'homework-greeting': homework.greeting ?? '',
    'homework-signOff': homework.signOff ?? '',
    'reminder-subject': reminder.subject ?? '',
    'reminder-greeting': reminder.greeting ?? '',
    'reminder-signOff': reminder.signOff ?? '',
  };
}

export function templateIn(texts: Partial<TemplateTexts>, kind: Kind): Partial<Template> {
  return {
    subject: texts[`${kind}-subject`],
    greeting: texts[`${kind}-greeting`],
    signOff: texts[`${kind}-signOff`],
  };
}
