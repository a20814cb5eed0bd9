import { Button, Muted, Row } from '@chalkpost/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { homeworkLimit } from './use-gradebook';

interface HomeworkPagerProps {
  page: number;
  count: number;
  onChange: (page: number) => void;
}

export function HomeworkPager({ page, count, onChange }: HomeworkPagerProps): ReactNode {
  if (count <= homeworkLimit) return null;
  const last = Math.min(page * homeworkLimit, count);
  return (
    <Row spread>
      <div role="status">
        <Muted>
          {(page - 1) * homeworkLimit + 1}–{last} of {count}, latest first
        </Muted>
      </div>
      <Row>
        <Button size="small" icon={ChevronLeft} disabled={page === 1} onClick={() => onChange(page - 1)}>
          Later
        </Button>
        <Button size="small" icon={ChevronRight} disabled={last === count} onClick={() => onChange(page + 1)}>
          Earlier
        </Button>
      </Row>
    </Row>
  );
}
