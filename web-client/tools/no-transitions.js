// Stands in for d3-transition, which d3-zoom imports only to stop animations. The client starts none.
import { selection } from "d3-selection";

export function interrupt() {}

selection.prototype.interrupt = function () {
  return this;
};
