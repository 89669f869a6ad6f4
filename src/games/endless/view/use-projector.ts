import { useEffect, useEffectEvent, useState } from 'react';
import { FlatSurface } from './surface/flat.ts';
import type { Surface } from './surface/picture.ts';
import { Projector } from './surface/projector.ts';

let webGl: boolean | undefined;

function hasWebGl(): boolean {
  if (webGl !== undefined) return webGl;
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  webGl = context !== null;
  return webGl;
}

async function openSurface(flat: boolean): Promise<Surface> {
  if (flat || !hasWebGl()) return new FlatSurface();
  return import('./surface/solid.ts')
    .then(({ SolidSurface }) => new SolidSurface())
    .catch(() => new FlatSurface());
}

/** Puts the board on screen: in 3D where WebGL works, and flat if it is missing or gets lost. */
export function useProjector(
  host: HTMLElement | null,
  wantsFlat: boolean | undefined,
  onFrame: (surface: Surface, settled: boolean) => void,
): Projector | undefined {
  const [projector, setProjector] = useState<Projector>();
  const [lost, setLost] = useState(false);
  const framed = useEffectEvent(onFrame);
  const flat = lost || wantsFlat;
  useEffect(() => {
    if (!host || flat === undefined) return undefined;
    let gone = false;
    let opened: Projector | undefined;
    void openSurface(flat).then((surface) => {
      if (gone) return surface.dispose();
      surface.canvas.addEventListener('webglcontextlost', () => gone || setLost(true));
      opened = new Projector(surface, host, (settled) => framed(surface, settled));
      setProjector(opened);
    });
    return () => {
      gone = true;
      opened?.dispose();
      setProjector(undefined);
    };
  }, [host, flat]);
  return projector;
}
