import { Muted, Row } from '@chalkpost/ui';
import { useId, type KeyboardEvent, type ReactNode, type Ref } from 'react';
import styles from './editor.module.css';

interface EditorSectionProps {
  title: string;
  /** Stands opposite the title. */
  summary?: string;
  ref?: Ref<HTMLElement>;
  children: ReactNode;
}

export function EditorSection({ title, summary, ref, children }: EditorSectionProps): ReactNode {
  const heading = useId();
  return (
    <section
      ref={ref}
      className={styles.section}
      aria-labelledby={heading}
      tabIndex={-1}
      onKeyDown={ignoreEnter}
    >
      <Row spread>
        <h2 id={heading}>{title}</h2>
        {summary && <Muted>{summary}</Muted>}
      </Row>
      {children}
    </section>
  );
}

/** Enter in a one-line field submits its form, which here could send half-written homework to a class. */
function ignoreEnter({ key, target, currentTarget, nativeEvent }: KeyboardEvent) {
  // React also passes up the keys of a dialog, which has a form of its own.
  if (key === 'Enter' && target instanceof HTMLInputElement && currentTarget.contains(target))
    nativeEvent.preventDefault();
}
