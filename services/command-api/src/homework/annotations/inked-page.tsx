import {
  noteLayout,
  pageTransform,
  rotatedSize,
  strokeAttributes,
  type Ink,
  type PageSize,
} from '@chalkpost/contract';
import type { AnnotatedPage } from '@chalkpost/homework';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

/** The picture is inside the SVG, since one that is shown in an `img` may fetch nothing. */
export function inkedPageSvg({ ink, rotation }: AnnotatedPage, size: PageSize, jpeg: Buffer): string {
  const { width, height } = rotatedSize(size, rotation);
  return renderToStaticMarkup(
    <svg xmlns="http://www.w3.org/2000/svg" width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
      <g transform={pageTransform(size, rotation)}>
        <image
          width={size.width}
          height={size.height}
          preserveAspectRatio="none"
          href={`data:image/jpeg;base64,${jpeg.toString('base64')}`}
        />
        {ink.map((each) =>
          each.kind === 'note' ? (
            <Note key={each.id} note={each} size={size} />
          ) : (
            <path key={each.id} {...strokeAttributes(each)} />
          ),
        )}
      </g>
    </svg>,
  );
}

function Note({ note, size }: { note: Ink; size: PageSize }): ReactNode {
  const { attributes, lines } = noteLayout(note, size);
  return (
    <text {...attributes}>
      {lines.map(({ text, y }) => (
        <tspan key={y} x={0} y={y}>
          {text}
        </tspan>
      ))}
    </text>
  );
}
