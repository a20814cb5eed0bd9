import { inkColors } from '@chalkpost/contract';
import { Button, IconButton, Muted } from '@chalkpost/ui';
import { Eraser, Hand, Highlighter, PenLine, Type, Undo2, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './annotating.module.css';
import type { Viewing } from './page-view';
import { zooms, type Tools } from './tools';

const toolButtons = [
  ['scroll', 'Scroll', Hand],
  ['pen', 'Pen', PenLine],
  ['highlighter', 'Highlighter', Highlighter],
  ['note', 'Text', Type],
  ['eraser', 'Eraser', Eraser],
] as const;

const penColors = [
  ['red', 'Red'],
  ['blue', 'Blue'],
  ['green', 'Green'],
  ['black', 'Black'],
] as const;

const stateWords = { untouched: '', saving: 'Saving ink...', saved: 'Ink saved', failed: 'Ink not saved' };

interface ToolbarProps extends Viewing {
  onTools: (change: Partial<Tools>) => void;
  onZoom: (zoom: number) => void;
}

export function Toolbar({ editor, tools, zoom, editable, onTools, onZoom }: ToolbarProps): ReactNode {
  const zoomBy = (steps: number) => onZoom(zooms[zooms.indexOf(zoom) + steps] ?? zoom);
  return (
    <div className={styles.toolbar} role="group" aria-label={editable ? 'Ink and zoom' : 'Zoom'}>
      {editable && (
        <>
          <div>
            {toolButtons.map(([tool, label, icon]) => (
              <IconButton
                key={tool}
                {...{ label, icon }}
                aria-pressed={tools.tool === tool}
                onClick={() => onTools({ tool })}
              />
            ))}
          </div>
          <div>
            {penColors.map(([color, label]) => (
              <button
                key={color}
                type="button"
                className={styles.swatch}
                style={{ color: inkColors[color] }}
                aria-label={label}
                title={label}
                aria-pressed={tools.color === color}
                onClick={() => onTools({ color, tool: tools.tool === 'note' ? 'note' : 'pen' })}
              />
            ))}
          </div>
          <IconButton icon={Undo2} label="Undo ink" disabled={!editor.undo} onClick={editor.undo} />
        </>
      )}
      <div>
        <IconButton icon={ZoomOut} label="Zoom out" onClick={() => zoomBy(-1)} />
        <Button variant="ghost" size="small" title="Fit to the width" onClick={() => onZoom(1)}>
          {zoom * 100}%
        </Button>
        <IconButton icon={ZoomIn} label="Zoom in" onClick={() => zoomBy(1)} />
      </div>
      {editable && (
        <span className={styles.state} aria-live="polite">
          <Muted>{stateWords[editor.state]}</Muted>
        </span>
      )}
    </div>
  );
}
