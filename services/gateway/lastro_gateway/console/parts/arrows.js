// Arrow keys move among a table's controls, as they do in a spreadsheet.

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function moveByArrows(event) {
  const cell = event.target.closest("td, th");
  const step = STEPS[event.key];
  // With a modifier, an arrow is the browser's: Alt+← goes back.
  if (!cell || !step || event.altKey || event.ctrlKey || event.metaKey) return;
  const row = cell.closest("table").rows[cell.parentElement.rowIndex + step[0]];
  const control = row?.cells[cell.cellIndex + step[1]]?.querySelector("a, button");
  if (!control) return;
  event.preventDefault();
  control.focus();
}
