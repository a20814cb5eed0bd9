import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { createContext, use, useState, type ReactNode } from 'react';
import { IconButton } from '../controls/button';
import styles from './dialog.module.css';

interface DialogProps {
  title: string;
  description?: string;
  /** `split` has room for two columns. */
  wide?: boolean | 'split';
  /** It opens at its top, with no control focused, since it is first of all to be read. */
  forReading?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/**
 * Two dialogs that mount at once would stack in the wrong order, so a nested one waits until its parent is
 * shown.
 */
const MayAppear = createContext(true);

/** Open for as long as it is rendered, so closing it resets whatever it holds. */
export function Dialog({ wide, ...props }: DialogProps): ReactNode {
  return <Modal {...props} shape={wide === true ? 'wide' : wide || 'normal'} />;
}

export function Drawer(props: Omit<DialogProps, 'wide'>): ReactNode {
  return <Modal {...props} shape="drawer" />;
}

function Modal({
  title,
  description,
  shape,
  forReading,
  onClose,
  children,
}: DialogProps & { shape: string }) {
  const [opener] = useState(() => document.activeElement);
  const [isUp, setIsUp] = useState(false);
  if (!use(MayAppear)) return null;

  function opened(event: Event) {
    setIsUp(true);
    if (forReading) focusPanel(event);
  }

  // The backdrop is custom: Radix's injects a <style>, which the content security policy refuses.
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <div className={styles.backdrop} data-shape={shape}>
          <Primitive.Content
            className={styles.panel}
            aria-modal
            // A stray click must not throw away a half-filled form.
            onInteractOutside={(event) => shape !== 'drawer' && event.preventDefault()}
            onOpenAutoFocus={opened}
            onCloseAutoFocus={() => returnFocus(opener)}
          >
            <div className={styles.header}>
              <Primitive.Title className={styles.title}>{title}</Primitive.Title>
              {description && <Primitive.Description>{description}</Primitive.Description>}
            </div>
            <MayAppear value={isUp}>{children}</MayAppear>
            <div className={styles.close}>
              <IconButton icon={X} label="Close" onClick={onClose} />
            </div>
          </Primitive.Content>
        </div>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

/**
 * The opener may have gone, or the dialog may have been opened by a link. The focus then goes to what lies
 * under the dialog.
 */
function returnFocus(opener: Element | null) {
  if (opener instanceof HTMLElement) opener.focus();
  if (document.activeElement !== document.body) return;
  const under = document.querySelector<HTMLElement>('[aria-modal]') ?? document.querySelector('main');
  under?.focus({ preventScroll: true });
}

function focusPanel(event: Event) {
  event.preventDefault();
  (event.target as HTMLElement).focus({ preventScroll: true });
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}
