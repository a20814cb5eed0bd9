import { hasOptions } from '@chalkpost/contract';
import {
  answerIn,
  describePoints,
  fieldOf,
  numberedQuestions,
  ownFilesIn,
  type NumberedQuestion,
  type Work,
} from '@chalkpost/homework';
import { formulasAsText } from '@chalkpost/mail';
import type { ReactNode } from 'react';
import { FileFields, type PartProps } from '../file-fields';
import { OptionText, Prompt } from './question';

/** A question that has been taken out stays in the form for as long as it has an answer. */
export function QuestionFields({ homework, path, work }: PartProps): ReactNode {
  const questions = numberedQuestions(homework.content);
  return questions.map((question, place) => {
    const { id, kind, number, points } = question;
    const [name, label] = [fieldOf(id), `p${place}`];
    const values = kind === 'upload' ? [] : writtenIn(work, id);
    const files = kind === 'upload' ? ownFilesIn(name, homework.recipient, questions) : [];
    if (!number && values.length + files.length === 0) return null;
    const aside = [describePoints(points), kind === 'multiple' && 'Choose all that apply']
      .filter(Boolean)
      .join(' · ');
    return (
      <div key={id} className="q">
        <Prompt question={question} aside={aside} id={label} />
        {kind === 'upload' ? (
          <fieldset aria-labelledby={label}>
            <FileFields {...{ homework, path, work, files, name }} describedBy={label} />
          </fieldset>
        ) : (
          <Control {...{ question, name, label, values }} />
        )}
      </div>
    );
  });
}

interface ControlProps {
  question: NumberedQuestion;
  name: string;
  /** The id of the prompt. */
  label: string;
  values: string[];
}

function Control(props: ControlProps): ReactNode {
  const { question, name, label, values } = props;
  if (hasOptions(question.kind)) return <Options {...props} />;
  const text = values.join(', ');
  const shared = { name, 'aria-labelledby': label, defaultValue: text || undefined };
  if (question.kind === 'long') return <textarea {...shared} rows={5} dir="auto" />;
  // A field for numbers would refuse "3 1/2", and a phone's keypad for them has no slash or minus.
  if (question.kind === 'number') return <input type="text" {...shared} />;
  return (
    <input
      type="text"
      {...shared}
      defaultValue={text.replace(/\s*\n\s*/g, ' ') || undefined}
      dir="auto"
      spellCheck={false}
    />
  );
}

function Options({ question: { kind, options }, name, label, values }: ControlProps): ReactNode {
  const type = kind === 'multiple' ? 'checkbox' : 'radio';
  return (
    <fieldset aria-labelledby={label} className={kind === 'scale' ? 'scale' : undefined}>
      {[...new Set([...(options ?? []), ...values])].map((option) => (
        <label key={option}>
          <input
            type={type}
            name={name}
            value={option}
            defaultChecked={values.includes(option)}
            aria-label={spokenForm(option)}
          />
          {options?.includes(option) === false ? (
            `${option} (not an option now)`
          ) : (
            <OptionText text={option} />
          )}
        </label>
      ))}
    </fieldset>
  );
}

/** MathML gives a control no name. */
function spokenForm(option: string): string | undefined {
  const text = formulasAsText(option);
  return text === option ? undefined : text;
}

function writtenIn(work: Work, id: string): string[] {
  return answerIn(work, id).filter((value) => !work.files.some((file) => file.id === value));
}
