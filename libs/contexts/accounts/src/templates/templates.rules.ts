import { placeholders } from '@chalkpost/contract';
import { Invalid, isSame, withChanges } from '@chalkpost/rules';

export const templateKinds = ['homework', 'reminder'] as const;
export type TemplateKind = (typeof templateKinds)[number];

/** A teacher's own wording for one kind of mail. Null means the default wording. */
export interface Template {
  subject: string | null;
  greeting: string | null;
  signOff: string | null;
}

export interface TemplateSaved {
  type: 'TemplateSaved';
  data: { kind: TemplateKind };
  text: Template;
}

export interface Templates extends Record<TemplateKind, Template> {
  /** The latest that were saved, oldest first. A reply may quote one that has since been replaced. */
  used: Template[];
}

export type Placeholder = (typeof placeholders)[number];

export const blankTemplate: Template = { subject: null, greeting: null, signOff: null };
export const noTemplates: Templates = { homework: blankTemplate, reminder: blankTemplate, used: [] };

const MOST_REMEMBERED = 100;
const PLACEHOLDER = new RegExp(`\\{(${placeholders.join('|')})\\}`, 'g');
/** Also what was meant as a placeholder, such as "{{name}}" or "{name", which must not reach a whole class. */
const IN_BRACES = /\{+[^{}]*\}+|\{\w*|\w*\}/g;
const LABELS: Record<keyof Template, string> = {
  subject: 'subject',
  greeting: 'greeting',
  signOff: 'sign-off',
};

export function afterTemplateSaved(templates: Templates, { data, text }: TemplateSaved): Templates {
  const used = [...templates.used.filter((older) => !isSame(older, text)), text].slice(-MOST_REMEMBERED);
  return { ...templates, [data.kind]: text, used };
}

export function saveTemplates(
  templates: Templates,
  changes: Partial<Record<TemplateKind, Partial<Template>>>,
): TemplateSaved[] {
  return templateKinds.flatMap((kind): TemplateSaved[] => {
    const text = withChanges(templates[kind], changes[kind] ?? {});
    return text ? [{ type: 'TemplateSaved', data: { kind }, text: checkedTemplate(kind, text) }] : [];
  });
}

export function checkedTemplate(kind: TemplateKind, given: Partial<Template>): Template {
  const { subject = null, greeting = null, signOff = null } = given;
  const template = { subject, greeting, signOff };
  if (/[\n\r]/.test(subject ?? '')) throw new Invalid(`The ${kind} subject must be one line`);
  const known = placeholders.map((name) => `{${name}}`);
  for (const field of Object.keys(LABELS) as (keyof Template)[]) {
    const unknown = template[field]?.match(IN_BRACES)?.find((found) => !known.includes(found));
    if (unknown)
      throw new Invalid(
        `“${unknown}” in the ${kind} ${LABELS[field]} is not a placeholder. There are ${known.join(', ')}.`,
      );
  }
  return template;
}

/** In one pass, so that a value which looks like a placeholder stays as it is. */
export function fillIn(text: string, values: Record<Placeholder, string>): string {
  return text.replace(PLACEHOLDER, (_, name: Placeholder) => values[name]);
}
