import { nameOfQuestion, type NumberedQuestion } from '@chalkpost/homework';
import { renderInline, renderMarkdown, type Media } from '@chalkpost/mail';
import { createContext, use, type ReactNode } from 'react';

/** The homework's attachments, which a prompt or an option can show. */
export const Attachments = createContext<Media[]>([]);

interface Props {
  question: NumberedQuestion;
  /** Beside its number: what it is worth, or what it got. */
  aside?: ReactNode;
  /** For the controls that it labels. */
  id?: string;
}

export function Prompt({ question, aside, id }: Props): ReactNode {
  const html = renderMarkdown(question.prompt, { media: use(Attachments) });
  const content = (
    <>
      <Heading question={question} aside={aside} />
      <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />
    </>
  );
  return id ? <div id={id}>{content}</div> : content;
}

export function Heading({ question, aside }: Props): ReactNode {
  return (
    <h3>
      {nameOfQuestion(question)}
      {aside && <small> {aside}</small>}
    </h3>
  );
}

/** Most options are plain words, and a worksheet can have thousands, so those get no element. */
export function OptionText({ text }: { text: string }): ReactNode {
  const html = renderInline(text, { media: use(Attachments) });
  return html === text ? text : <span dangerouslySetInnerHTML={{ __html: html }} />;
}
