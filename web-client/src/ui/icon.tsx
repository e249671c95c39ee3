const eye = "M2 12s4-6.5 10-6.5S22 12 22 12s-4 6.5-10 6.5S2 12 2 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z";

const drawings = {
  desk: "M3 8h18v12H3zM3 13h18M9 8V5h6v3M12 12v4",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  house: "M3 9l9-5 9 5zM6 12v6M10 12v6M14 12v6M18 12v6M3 20h18",
  natives: "M5 21V3M5 4h14l-4 4 4 4H5",
  politics: "M12 4v16M7 20h10M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z",
  intelligence: "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM15 15l6 6",
  battles: "M4 4l15 15M20 4L5 19M14 19l5-5M5 14l5 5",
  forces: "M3 7h18v11H3zM3 7l18 11M21 7L3 18M12 3v4",
  treasury: "M5 7a7 3 0 1 0 14 0A7 3 0 1 0 5 7v10a7 3 0 0 0 14 0V7M5 12a7 3 0 0 0 14 0",
  gazette: "M4 4h16v16H4zM7 8h10M7 12h4M7 16h4M14 12h3v4h-3z",
  history: "M4 4v16h16M7 16l4-5 3 2 5-7",
  talk: "M3 6h18v13H3zM3 7l9 7 9-7",
  notebook: "M4 21L15 9M7 17C7 9 12 4 21 3c-1 8-5 13-14 14zM13 21h7",
  log: "M5 3h14v18H5zM9 3v18M12 8h4M12 12h4",
  club: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l4 2",
  help: "M8 9a4 4 0 1 1 6 3.4c-1.4.8-2 1.4-2 3.1M12 19v1",
  back: "M15 4l-8 8 8 8",
  more: "M4 7h16M4 12h16M4 17h16",
  eye,
  eye_shut: `${eye}M4 20L20 4`,
};

export const Icon = ({ name }: { name: keyof typeof drawings }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={drawings[name]} />
  </svg>
);
