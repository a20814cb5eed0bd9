import {
  Ban,
  BellOff,
  BellRing,
  CalendarClock,
  CircleCheck,
  FilePlus,
  Info,
  MailCheck,
  MailX,
  Pencil,
  Send,
  Star,
  Trash2,
  UserMinus,
  UserPlus,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { Tone } from '../display/badge';

interface Look {
  icon: LucideIcon;
  tone: Tone;
}

const looks: Record<string, Look> = {
  assignment_created: { icon: FilePlus, tone: 'neutral' },
  assignment_scheduled: { icon: CalendarClock, tone: 'info' },
  assignment_sent: { icon: Send, tone: 'info' },
  assignment_submitted: { icon: CircleCheck, tone: 'success' },
  assignment_graded: { icon: Star, tone: 'success' },
  assignment_canceled: { icon: Ban, tone: 'warning' },
  assignment_email_sent: { icon: MailCheck, tone: 'info' },
  email_sent: { icon: MailCheck, tone: 'info' },
  email_failed: { icon: MailX, tone: 'danger' },
  reminder_sent: { icon: BellRing, tone: 'warning' },
  reminder_email_sent: { icon: BellRing, tone: 'warning' },
  reminder_failed: { icon: BellOff, tone: 'danger' },
  person_added: { icon: UserPlus, tone: 'neutral' },
  person_removed: { icon: UserMinus, tone: 'neutral' },
  member_joined: { icon: UserPlus, tone: 'success' },
  member_left: { icon: UserMinus, tone: 'warning' },
  group_created: { icon: Users, tone: 'success' },
  group_updated: { icon: Pencil, tone: 'neutral' },
  group_deleted: { icon: Trash2, tone: 'danger' },
};

export function activityLook(type: string): Look {
  return looks[type] ?? { icon: Info, tone: 'neutral' };
}
