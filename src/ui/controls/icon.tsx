const PATHS = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M6 6l12 12M18 6L6 18',
  back: 'M14 5l-7 7 7 7',
  forward: 'M10 5l7 7-7 7',
  first: 'M6 5v14M18 5l-7 7 7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  undo: 'M8 4L3 9l5 5M3 9h11a5.5 5.5 0 010 11h-4',
  redo: 'M16 4l5 5-5 5M21 9H10a5.5 5.5 0 000 11h4',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4',
  rules: 'M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1',
  sliders: 'M4 7h7m4 0h5M4 17h3m4 0h9M15 4v6M7 14v6',
  download: 'M12 4v11m-5-5l5 5 5-5M5 20h14',
  upload: 'M12 15V4M7 9l5-5 5 5M5 20h14',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  again: 'M20 4v5h-5M20 9a8.5 8.5 0 10.3 5',
  plus: 'M5 12h14M12 5v14',
  minus: 'M5 12h14',
  home: 'M3 11l9-8 9 8M6 9v11h12V9',
  link: 'M10 14l4-4M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1',
  chat: 'M4 5h16v11h-9l-5 4v-4H4z',
  flask: 'M9 3h6M10 3v6l-5.5 9.5A1.7 1.7 0 006 21h12a1.7 1.7 0 001.5-2.5L14 9V3M7.5 15h9',
  stop: 'M6 6h12v12H6z',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  centre: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 12h.1',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3',
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
