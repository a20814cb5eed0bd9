import type { QuestionKind } from '@chalkpost/contract';
import type { Icon } from '@chalkpost/ui';
import { CircleDot, Gauge, Hash, SquareCheck, Text, TextCursorInput, Upload } from 'lucide-react';

export const kindsOfQuestion: Record<QuestionKind, { name: string; icon: Icon }> = {
  choice: { name: 'Single choice', icon: CircleDot },
  multiple: { name: 'Multiple choice', icon: SquareCheck },
  number: { name: 'Number', icon: Hash },
  short: { name: 'Short text', icon: TextCursorInput },
  long: { name: 'Long text', icon: Text },
  scale: { name: 'Scale', icon: Gauge },
  upload: { name: 'Upload', icon: Upload },
};
