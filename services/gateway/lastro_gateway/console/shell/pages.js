// A page is a module whose default export takes { params, signal } and returns its content.
// The signal fires when the person leaves. A page opens for a key with any of its scopes.

import { session } from "../core/session.js";

export const PAGES = [
  { name: "conversa", scopes: ["chat"], load: () => import("../pages/chat/page.js") },
  { name: "pendencias", scopes: ["gestor"], load: () => import("../pages/queue/page.js") },
  { name: "medicos", scopes: ["gestor"], load: () => import("../pages/people/page.js") },
  { name: "conhecimento", scopes: ["gestor"], load: () => import("../pages/knowledge/page.js") },
  {
    name: "consultas",
    scopes: ["query", "gestor"],
    load: () => import("../pages/queries/page.js"),
  },
  { name: "conceitos", scopes: ["gestor"], load: () => import("../pages/concepts/page.js") },
  { name: "painel", scopes: ["gestor"], load: () => import("../pages/dashboard/page.js") },
];

export const isAllowed = (page) => page.scopes.some((scope) => session.may(scope));
