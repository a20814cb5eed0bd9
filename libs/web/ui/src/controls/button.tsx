import { LoaderCircle } from 'lucide-react';
import type { ComponentProps, ComponentType, MouseEvent, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';
import styles from './button.module.css';

export type Icon = ComponentType<{ size?: number; className?: string }>;

interface Look {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  size?: 'small' | 'medium';
  icon?: Icon;
}

type ButtonProps = Look & ComponentProps<'button'> & { busy?: boolean };

/** A busy button ignores clicks without being `disabled`, which would drop the keyboard's focus. */
export function Button({ variant, size, icon, busy, onClick, children, ...props }: ButtonProps): ReactNode {
  const Icon = busy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      {...props}
      {...appearance({ variant, size })}
      aria-disabled={busy || undefined}
      onClick={(event) =>
        busy || isRepeat(event, busy !== undefined) ? event.preventDefault() : onClick?.(event)
      }
    >
      {Icon && <Icon size={16} className={busy ? styles.spinning : undefined} />}
      {children}
    </button>
  );
}

export function ButtonLink({ variant, size, icon: Icon, children, ...props }: Look & LinkProps): ReactNode {
  return (
    <Link {...props} {...appearance({ variant, size })}>
      {Icon && <Icon size={16} />}
      {children}
    </Link>
  );
}

export function IconButton({ label, ...props }: ButtonProps & { icon: Icon; label: string }): ReactNode {
  return <Button variant="ghost" size="small" aria-label={label} title={label} data-square {...props} />;
}

function appearance({ variant = 'secondary', size = 'medium' }: Look) {
  return { className: styles.button, 'data-variant': variant, 'data-size': size };
}

/**
 * A fast server responds between the two clicks of a double click. The second click would then be a new
 * command, perhaps on the card that has moved into that place. Any button that can be busy sends a command.
 */
function isRepeat({ detail }: MouseEvent, sends: boolean) {
  return sends && detail > 1;
}
