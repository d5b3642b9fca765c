import { svg } from "../core/dom.js";

// Strokes on a 24 × 24 grid.
const PATHS = {
  conversa: "M6 5h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7l-4 4v-4H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2z",
  pendencias: "M4 13l2.5-8h11l2.5 8v6H4zM4 13h5l1 2.5h4l1-2.5h5",
  medicos: "M9 5a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7zM3 19c1-5.5 11-5.5 12 0M16 5.5a3.2 3.2 0 0 1 0 6M18 15c1.6.6 2.7 2 3 4",
  conhecimento: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  consultas: "M5 7c0-4 14-4 14 0s-14 4-14 0v10c0 4 14 4 14 0V7M5 12c0 4 14 4 14 0",
  conceitos: "M4 4h5v5H4zM15 7h5v5h-5zM7 15h5v5H7zM9 7l6 2M7 9l2 6M16 12l-4 4",
  painel: "M4 20h16M7 16v-4M12 16V5M17 16V9",
  person: "M12 4a4 4 0 1 0 0 8a4 4 0 0 0 0-8zM5 20c1-6 13-6 14 0",
  check: "M5 12.5l4.5 4.5L19 7",
  cross: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  info: "M5 9h14M5 15h9",
  clock: "M12 4a8 8 0 1 0 0 16a8 8 0 0 0 0-16zM12 8v4l3 2",
  send: "M12 19V5M6 11l6-6l6 6",
  source: "M7 4h10v16l-5-4l-5 4z",
  download: "M12 4v11M7 11l5 4l5-4M5 20h14",
  alert: "M12 4l9 16H3zM12 10v4M12 17v.2",
};

export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
