import { Alert, Row } from '@chalkpost/ui';
import { useEffect, useRef, type ReactNode } from 'react';

interface DuplicateQuestionProps {
  question: string;
  /** The buttons that answer it. */
  children: ReactNode;
}

/** It appears at the foot of a form that may be taller than the screen, so it brings itself into view. */
export function DuplicateQuestion({ question, children }: DuplicateQuestionProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: 'center' }), []);
  return (
    <div ref={box}>
      <Alert tone="warning" action={<Row>{children}</Row>}>
        {question}
      </Alert>
    </div>
  );
}
